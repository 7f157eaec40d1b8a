/* The clear, and the two ways to draw a line of 20 characters. All draw into the back buffer. */

        at      CLEAR_SCREEN
/* Clobbers d0-d7 and a0-a1. */
clear_screen:
        move.l  BACK_BUFFER.w, a0
        lea     SCREEN_BYTES(a0), a0
        movem.l zeros(pc), d1-d7/a1
        move.w  #SCREEN_HEIGHT - 1, d0
1:      .rept   ROW_BYTES / 32
        movem.l d1-d7/a1, -(a0)
        .endr
        dbf     d0, 1b
        rts

/* Reads a character at (a1)+. Returns its glyph in a5, or the N flag if it has none.
 * Clobbers d1-d2 and a2. */
        .macro  next_glyph
        lea     CHARSET, a2
        move.b  (a1)+, d2
        bsr     find_glyph
        muls    #GLYPH_BYTES, d1
        lea     FONT, a5
        add.w   d1, a5
        .endm

        at      FIND_GLYPH
/* Returns in d1 the place of character d2 in the set at a2, or -1. Clobbers a2. */
find_glyph:
        moveq   #-1, d1
1:      addq.w  #1, d1
        tst.b   (a2)
        beq.s   2f
        cmp.b   (a2)+, d2
        bne.s   1b
        rts
2:      moveq   #-1, d1
        rts

        at      DRAW_TEXT
/* Copies the glyphs of the string at a1 to the rows from TEXT_LINE - 8, and leaves a1 after it. */
draw_text:
        move.l  BACK_BUFFER.w, a0
        move.w  TEXT_LINE.w, d0
        subq.w  #FULL_SCALE / 2, d0
        muls    #ROW_BYTES, d0
        add.l   d0, a0
        moveq   #LINE_LENGTH - 1, d7
1:      next_glyph
        bmi.s   3f
        move.l  a0, a3
        moveq   #GLYPH_ROWS - 1, d6
2:      move.l  (a5)+, (a3)+
        move.l  (a5)+, (a3)
        lea     ROW_BYTES - 4(a3), a3
        dbf     d6, 2b
3:      addq.l  #GROUP_BYTES, a0
        dbf     d7, 1b
        rts

        at      DRAW_SCALED_TEXT
/* Draws the string at a1 at TEXT_SCALE sixteenths, centred across the screen. */
draw_scaled_text:
        move.w  TEXT_SCALE.w, d0
        cmp.w   #FULL_SCALE, d0
        bge.s   draw_text
        move.w  TEXT_LINE.w, d1
        add.w   d1, d1
        sub.w   d0, d1
        asr.w   #1, d1
        muls    #ROW_BYTES, d1
        move.l  BACK_BUFFER.w, a0
        lea     SCREEN_BYTES(a0), a6
        add.l   d1, a0
        muls    #-LINE_LENGTH / 2, d0
        add.w   #SCREEN_WIDTH / 2, d0
        moveq   #LINE_LENGTH - 1, d7
1:      next_glyph
        bmi.s   2f
        movem.l d0/d7/a0, -(sp)
        bsr.s   draw_scaled_glyph
        movem.l (sp)+, d0/d7/a0
2:      add.w   TEXT_SCALE.w, d0
        dbf     d7, 1b
        rts

/* Draws the glyph at a5 at x = d0 from the row at a0, stopping at a6. Clobbers d0-d7, a0, a2-a5. */
draw_scaled_glyph:
        moveq   #-16, d1
        and.w   d0, d1
        sub.w   d1, d0
        lsr.w   #1, d1
        add.w   d1, a0
        move.w  TEXT_SCALE.w, d1
        add.w   d1, d0
        neg.w   d0
        add.w   #32, d0                         /* d0: the shift that places a row in two groups */
        add.w   d1, d1
        lea     SCALE_MASKS, a2
        add.w   d1, a2
        move.w  (a2), d7                        /* d7: the row mask */
        lea     GLYPH_BYTES(a5), a4
1:      rol.w   #1, d7
        bcc.s   2f
        cmp.l   a6, a0
        bcc.s   3f
        bsr.s   pack_row
        bsr.s   put_row
        lea     ROW_BYTES(a0), a0
2:      addq.l  #GROUP_BYTES, a5
        cmp.l   a4, a5
        bne.s   1b
3:      rts

/* Packs the columns of the row at a5 that the mask at a2 keeps into the high words of d1-d4. */
pack_row:
        .irp    plane, 1, 2, 3, 4
        moveq   #0, d\plane
        move.w  2 * (\plane - 1)(a5), d\plane
        .endr
        move.w  (a2), d5
1:      add.w   d5, d5
        bcs.s   2f
        beq.s   3f
        .irp    plane, d1, d2, d3, d4
        add.w   \plane, \plane
        .endr
        bra.s   1b
2:      .irp    plane, d1, d2, d3, d4
        add.l   \plane, \plane
        .endr
        bra.s   1b
3:      rts

/* ORs the packed row into the group at a0. What spills over replaces the whole of the next group,
 * as in the game. */
put_row:
        move.l  a0, a3
        .irp    plane, d1, d2, d3, d4
        clr.w   \plane
        rol.l   d0, \plane
        or.w    \plane, (a3)+
        .endr
        cmp.w   #16, d0
        bcc.s   1f
        .irp    plane, d1, d2, d3, d4
        swap    \plane
        move.w  \plane, (a3)+
        .endr
1:      rts
