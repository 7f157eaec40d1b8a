/* A bare GEMDOS program that plays 440 Hz for ever: the sound chip's 125 kHz over 284. */

        .equ    SOUND_SELECT, 0xffff8800
        .equ    SOUND_DATA, 0xffff8802

        .macro  sound register, value
        move.b  #\register, SOUND_SELECT.w
        move.b  #\value, SOUND_DATA.w
        .endm

        .word   0x601a
        .long   end - text, 0, 0, 0, 0, 0
        .word   0

text:   clr.l   -(sp)
        move.w  #0x20, -(sp)                    /* Super */
        trap    #1
        move.w  #0x2700, sr
        sound   0, 0x1c
        sound   1, 0x01
        sound   7, 0xfe                         /* channel A's tone alone */
        sound   8, 15
1:      bra.s   1b
end:    .long   0
