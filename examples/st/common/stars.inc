/* The flythrough. A star is three words: x, y and z. */

        at      FLY_STARS
/* Moves every star nearer, and plots it if the screen is empty there. Clobbers d0-d3, d7, a0-a1. */
fly_stars:
        lea     STARS, a0
        moveq   #STAR_COUNT - 1, d7
1:      move.w  4(a0), d2
        bclr    #STAR_HIDDEN_BIT, d2
        sub.w   #STAR_STEP, d2
        cmp.w   #STAR_STEP, d2
        bgt.s   3f
2:      jsr     random
        move.w  d0, 2(a0)
        jsr     random
        move.w  d0, (a0)
        move.w  #STAR_FARTHEST, d2
3:      movem.w (a0), d0-d1
        .irp    axis, d0, d1
        asl.l   #4, \axis
        divs    d2, \axis
        .endr
        add.w   #SCREEN_WIDTH / 2, d0
        add.w   #SCREEN_HEIGHT / 2, d1
        cmp.w   #SCREEN_WIDTH, d0
        bcc.s   2b
        cmp.w   #SCREEN_HEIGHT, d1
        bcc.s   2b
        bsr.s   plot_star
        move.w  d2, 4(a0)
        addq.l  #6, a0
        dbf     d7, 1b
        rts

/* Plots a star of depth d2 at (d0, d1), or marks d2 as hidden. Clobbers d0-d1, d3 and a1. */
plot_star:
        move.l  BACK_BUFFER.w, a1
        mulu    #ROW_BYTES, d1
        add.l   d1, a1
        moveq   #-16, d1
        and.w   d0, d1
        sub.w   d1, d0
        lsr.w   #1, d1
        add.w   d1, a1
        move.w  #0x8000, d1
        lsr.w   d0, d1
        move.l  (a1), d0
        or.l    4(a1), d0
        move.w  d0, d3
        swap    d0
        or.w    d3, d0
        and.w   d1, d0
        beq.s   1f
        bset    #STAR_HIDDEN_BIT, d2
        rts
1:      move.w  d2, d0
        rol.w   #6, d0
        and.w   #7, d0
        move.b  star_colors(pc, d0.w), d0
        moveq   #3, d3
2:      lsr.b   #1, d0
        bcc.s   3f
        or.w    d1, (a1)
3:      addq.l  #2, a1
        dbf     d3, 2b
        rts

        at      STAR_COLORS
star_colors:                                    /* nearest first */
        .byte   7, 7, 8, 8, 6, 5, 4, 9

scatter_stars:
        lea     STARS, a0
        moveq   #STAR_COUNT - 1, d7
1:      .rept   3
        jsr     random
        move.w  d0, (a0)+
        .endr
        and.w   #STAR_FARTHEST, -2(a0)
        dbf     d7, 1b
        rts
