/* A second program with Xenon 2's layout that shares no drawing code with the example. Its entry
 * points only jump elsewhere, it scales a pixel at a time, its scaled routine enters the unscaled
 * one past the entry, and it swaps the buffer pointer before the flip. variant.py supplies the
 * font, masks, colours and scenes. */
        .include "xenon2.inc"

        at      BACK_BUFFER
        .long   BUFFER_B
        at      FRONT_BUFFER
        .long   BUFFER_A
        at      FLIP
        jmp     show_front_buffer
        at      CLEAR_SCREEN
        jmp     clear
        at      DRAW_TEXT
        jmp     copy_line
        at      DRAW_SCALED_TEXT
        jmp     scale_line
        at      FLY_STARS
        jmp     move_and_plot_stars
        at      STAR_COLORS
        .incbin "star-colors.bin"
        at      TEXT_PALETTE
        .word   0x001, 0x700, 0x070, 0x007, 0x770, 0x707, 0x077, 0x777
        .word   0x333, 0x400, 0x040, 0x114, 0x440, 0x404, 0x044, 0x555
        at      CHARSET
        .asciz  "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:><0123456789+"
        at      SCALE_MASKS
        .incbin "masks.bin"
        at      FONT
        .incbin "font.bin"
        at      FONT_END

        .macro  text routine, scale, line, characters:vararg
        move.w  #\scale, TEXT_SCALE.w
        move.w  #\line, TEXT_LINE.w
        lea     1f(pc), a1
        bra.s   2f
1:      .byte   \characters
2:      jsr     \routine
        .endm

start:  lea     STACK_TOP, sp
        lea     first_stars, a0
        lea     STARS, a1
        move.w  #STAR_COUNT * 3 - 1, d0
1:      move.w  (a0)+, (a1)+
        dbf     d0, 1b
        copy_palette TEXT_PALETTE, PALETTE.w
        start_video end_of_picture
        .include "scenes.inc"
1:      stop    #INTERRUPTS_FROM_VBL
        bra.s   1b

end_of_picture:
        rte

swap_and_flip:
        move.l  FRONT_BUFFER.w, d0
        move.l  BACK_BUFFER.w, FRONT_BUFFER.w
        move.l  d0, BACK_BUFFER.w
        jmp     FLIP.w

/* The new base is taken up shortly before a vertical blank, so the second one is safe. */
show_front_buffer:
        move.l  FRONT_BUFFER.w, d0
        set_video_base d0
        stop    #INTERRUPTS_FROM_VBL
        stop    #INTERRUPTS_FROM_VBL
        rts

clear:  move.l  BACK_BUFFER.w, a0
        moveq   #0, d1
        move.w  #SCREEN_BYTES / 32 - 1, d0
1:      .rept   8
        move.l  d1, (a0)+
        .endr
        dbf     d0, 1b
        rts

/* Returns in a5 the glyph of the character at (a1)+, or the Z flag if it has none. */
look_up:
        move.b  (a1)+, d0
        lea     CHARSET, a2
        lea     FONT - GLYPH_BYTES, a5
1:      lea     GLYPH_BYTES(a5), a5
        move.b  (a2)+, d1
        beq.s   2f
        cmp.b   d0, d1
        bne.s   1b
        moveq   #1, d0
2:      rts

/* Returns in a0 the group of the back buffer that holds (d4, d5). Clobbers d0. */
find_group:
        move.l  BACK_BUFFER.w, a0
        move.w  d5, d0
        muls    #ROW_BYTES, d0
        add.l   d0, a0
        move.w  d4, d0
        lsr.w   #4, d0
        lsl.w   #3, d0
        add.w   d0, a0
        rts

/* Returns in d2 the bit of column d4 within its group. Clobbers d0. */
find_bit:
        moveq   #15, d0
        and.w   d4, d0
        move.w  #0x8000, d2
        lsr.w   d0, d2
        rts

copy_line:
        moveq   #0, d4
1:      bsr.s   look_up
        beq.s   3f
        move.w  TEXT_LINE.w, d5
        subq.w  #8, d5
        bsr.s   find_group
        moveq   #GLYPH_ROWS - 1, d6
2:      move.l  (a5)+, (a0)
        move.l  (a5)+, 4(a0)
        lea     ROW_BYTES(a0), a0
        dbf     d6, 2b
3:      add.w   #16, d4
        cmp.w   #SCREEN_WIDTH, d4
        bne.s   1b
        rts

/* d3: the glyph's left edge; d4, d5: the screen pixel; d6: the source row; a3: the mask. */
scale_line:
        move.w  TEXT_SCALE.w, d3
        cmp.w   #FULL_SCALE, d3
        bge.s   copy_line
        lea     SCALE_MASKS, a3
        add.w   d3, a3
        add.w   d3, a3
        muls    #-10, d3
        add.w   #160, d3
        lea     LINE_LENGTH(a1), a4
1:      bsr     look_up
        beq.s   4f
        move.w  TEXT_LINE.w, d5
        add.w   d5, d5
        sub.w   TEXT_SCALE.w, d5
        asr.w   #1, d5
        moveq   #0, d6
2:      move.w  (a3), d0
        rol.w   d6, d0
        bpl.s   3f
        bsr.s   scale_row
        addq.w  #1, d5
3:      addq.l  #GROUP_BYTES, a5
        addq.w  #1, d6
        cmp.w   #GLYPH_ROWS, d6
        bne.s   2b
4:      add.w   TEXT_SCALE.w, d3
        cmp.l   a4, a1
        bne.s   1b
        rts

scale_row:
        cmp.w   #SCREEN_HEIGHT, d5
        bcc.s   5f
        move.w  d3, d4
        bsr     find_group
        bsr     find_bit
        move.w  #0x8000, d1
1:      move.w  (a3), d0
        and.w   d1, d0
        beq.s   4f
        tst.w   d2
        bne.s   2f
        addq.l  #GROUP_BYTES, a0                /* the glyph runs on into the next group */
        clr.l   (a0)
        clr.l   4(a0)
        move.w  #0x8000, d2
2:      .irp    plane, 0, 2, 4, 6
        move.w  \plane(a5), d0
        and.w   d1, d0
        beq.s   3f
        or.w    d2, \plane(a0)
3:
        .endr
        lsr.w   #1, d2
4:      lsr.w   #1, d1
        bne.s   1b
5:      rts

/* Projects the star at a1 to (d4, d5). Returns the carry flag if that is on the screen. */
project:
        movem.w (a1), d4-d5
        muls    #16, d4
        muls    #16, d5
        divs    4(a1), d4
        divs    4(a1), d5
        add.w   #160, d4
        add.w   #100, d5
        cmp.w   #SCREEN_WIDTH, d4
        bcc.s   1f
        cmp.w   #SCREEN_HEIGHT, d5
1:      rts

/* Moves all the stars, then plots them all. */
move_and_plot_stars:
        lea     STARS, a1
        moveq   #STAR_COUNT - 1, d7
1:      and.w   #0x7fff, 4(a1)
        sub.w   #STAR_STEP, 4(a1)
        cmp.w   #STAR_STEP, 4(a1)
        ble.s   2f
        bsr.s   project
        bcs.s   3f
2:      move.l  (a1), d0                        /* the old position seeds the new one */
        rol.l   #7, d0
        add.l   #0x9e3779b9, d0
        move.l  d0, (a1)
        move.w  #STAR_FARTHEST, 4(a1)
3:      addq.l  #6, a1
        dbf     d7, 1b

        lea     STARS, a1
        lea     STAR_COLORS, a2
        moveq   #STAR_COUNT - 1, d7
1:      bsr.s   project
        bsr     find_group
        bsr     find_bit
        move.w  (a0), d0
        .irp    plane, 2, 4, 6
        or.w    \plane(a0), d0
        .endr
        and.w   d2, d0
        beq.s   2f
        or.w    #0x8000, 4(a1)
        bra.s   4f
2:      move.w  4(a1), d0
        ext.l   d0
        divu    #1024, d0
        move.b  (a2, d0.w), d0
        .irp    plane, 0, 1, 2, 3
        btst    #\plane, d0
        beq.s   3f
        or.w    d2, 2 * \plane(a0)
3:
        .endr
4:      addq.l  #6, a1
        dbf     d7, 1b
        rts

first_stars:
        .incbin "stars.bin"
