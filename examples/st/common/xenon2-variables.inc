/* The variables of xenon2-flip.inc. Include it first: it begins at 0x404. */

        at      FLIP_STAMP
        .word   0
        at      BACK_BUFFER
        .long   BUFFER_B
        at      FRONT_BUFFER
        .long   BUFFER_A
        at      FRAME_VBLS
        .word   3
        at      VBL_COUNT
        .word   0
