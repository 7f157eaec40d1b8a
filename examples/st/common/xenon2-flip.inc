/* Double buffering at the game's addresses and pace. */

        at      FLIP
/* Shows the back buffer from the next picture on. Returns as the last picture of the old buffer
 * ends, which is before the vertical blank. Clobbers d0-d1. */
flip:
1:      move.w  VBL_COUNT.w, d0
        sub.w   FLIP_STAMP.w, d0
        cmp.w   FRAME_VBLS.w, d0
        bcs.s   1b
        move.l  FRONT_BUFFER.w, d1
        move.l  BACK_BUFFER.w, d0
        move.l  d0, FRONT_BUFFER.w
        move.l  d1, BACK_BUFFER.w
        add.w   #SCREEN_BYTES, d1
        lsr.w   #8, d1
1:      cmp.b   VIDEO_COUNTER_MID.w, d1         /* too late for this picture? Let it pass */
        beq.s   1b
2:      cmp.b   VIDEO_COUNTER_MID.w, d1
        bne.s   2b
        set_video_base d0
        move.w  VBL_COUNT.w, FLIP_STAMP.w
        rts

count_vbl:
        addq.w  #1, VBL_COUNT.w
        rte

/* Starts the display, with both buffers clear. Clobbers d0-d7 and a0-a1. */
start_frames:
        move.l  #BUFFER_A, BACK_BUFFER.w
        jsr     CLEAR_SCREEN.w
        move.l  #BUFFER_B, BACK_BUFFER.w
        jsr     CLEAR_SCREEN.w
        move.l  #BUFFER_A, d0
        set_video_base d0
        start_video count_vbl
        rts

/* Returns 16 random bits in d0, sign-extended. */
random: move.w  seed + 2(pc), d0                /* multiply with carry: the high word is the carry */
        mulu    #36969, d0
        move.l  d0, -(sp)
        moveq   #0, d0
        move.w  seed(pc), d0
        add.l   (sp)+, d0
        move.l  d0, seed
        ext.l   d0
        rts
seed:   .long   0x15eed
