/* A bare GEMDOS program that logs, at LOG, each byte from the keyboard chip with the low byte of a
 * count of its own idle loops. On the space bar it reads the first sector of drive A to SECTOR, and
 * logs that sector's first word. On Return it does so for drive B. It shows its log. */

        .equ    LOG, 0x30000
        .equ    SECTOR, 0x40000
        .equ    KEYBOARD_STATUS, 0xfffffc00
        .equ    KEYBOARD_DATA, 0xfffffc02
        .equ    DISK_DATA, 0xffff8604
        .equ    DISK_MODE, 0xffff8606
        .equ    SOUND_SELECT, 0xffff8800
        .equ    SOUND_DATA, 0xffff8802
        .equ    MFP_PINS, 0xfffffa01

        .word   0x601a
        .long   end - text, 0, 0, 0, 0, 0
        .word   0

text:   clr.l   -(sp)
        move.w  #0x20, -(sp)                    /* Super */
        trap    #1
        move.w  #0x2700, sr
        move.b  #LOG >> 16, 0xffff8201.w
        clr.b   0xffff8203.w
        move.b  #2, 0xffff820a.w                /* 50 Hz */
        move.w  #0x777, 0xffff8242.w
        lea     LOG, a1
idle:   addq.b  #1, d7
        btst    #0, KEYBOARD_STATUS.w
        beq.s   idle
        move.b  KEYBOARD_DATA.w, d0
        move.b  d0, (a1)+
        move.b  d7, (a1)+
        moveq   #5, d1                          /* drive A, side 0 */
        cmp.b   #0x39, d0
        beq.s   read
        moveq   #3, d1
        cmp.b   #0x1c, d0
        bne.s   idle

read:   move.b  #7, SOUND_SELECT.w
        move.b  #0xff, SOUND_DATA.w
        move.b  #14, SOUND_SELECT.w
        move.b  d1, SOUND_DATA.w
        clr.b   0xffff860d.w
        clr.b   0xffff860b.w
        move.b  #SECTOR >> 16, 0xffff8609.w
        move.w  #0x190, DISK_MODE.w             /* empties the DMA chip */
        move.w  #0x90, DISK_MODE.w
        move.w  #1, DISK_DATA.w                 /* one sector */
        move.w  #0x84, DISK_MODE.w
        move.w  #1, DISK_DATA.w                 /* number 1 */
        move.w  #0x80, DISK_MODE.w
        move.w  #0x88, DISK_DATA.w              /* read, with no wait for the motor */
1:      btst    #5, MFP_PINS.w
        bne.s   1b
        move.w  SECTOR, (a1)+
        bra.s   idle
end:    .long   0
