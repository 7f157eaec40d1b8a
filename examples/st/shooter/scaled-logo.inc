        at      DRAW_SCALED_LOGO
/* Draws the logo at s = TEXT_SCALE sixteenths, from (160 - 7s, 100 - 5s). Clobbers everything. */
        export  draw_scaled_logo
        move.w  TEXT_SCALE.w, d0
        cmp.w   #FULL_SCALE, d0
        bge     draw_logo
        lea     SCALE_MASKS, a2
        add.w   d0, a2
        add.w   d0, a2
        move.w  (a2), d7                        /* d7: the row mask */
        muls    #-5 * ROW_BYTES, d0
        move.l  BACK_BUFFER.w, a4
        lea     SCREEN_HEIGHT / 2 * ROW_BYTES(a4), a4
        add.l   d0, a4                          /* a4: the screen row */
        lea     LOGO, a5
1:      lea     LOGO_GROUPS * GROUP_BYTES(a5), a6
        rol.w   #1, d7
        bcc.s   3f
        move.w  TEXT_SCALE.w, d6
        muls    #-7, d6
        add.w   #SCREEN_WIDTH / 2, d6           /* d6: x */
2:      bsr     pack_row
        moveq   #-16, d0
        and.w   d6, d0
        move.w  d0, d5
        lsr.w   #1, d5
        lea     (a4, d5.w), a0
        add.w   TEXT_SCALE.w, d6
        sub.w   d6, d0
        add.w   #32, d0
        bsr     put_row
        addq.l  #GROUP_BYTES, a5
        cmp.l   a6, a5
        bne.s   2b
        lea     ROW_BYTES(a4), a4
3:      move.l  a6, a5
        cmp.l   #LOGO + LOGO_ROWS * LOGO_GROUPS * GROUP_BYTES, a5
        bne.s   1b
        rts
