/* void blit_column(const uint16_t *source, Group *left, Group *right, int plane_bytes, int shift,
 *                  int rows)
 * Draws one 16-pixel column of a masked sprite, shifted right across two columns of the screen. */
        export  blit_column
        movem.l d2-d7/a2-a4, -(sp)
        movem.l 40(sp), a0-a2
        movem.w 52(sp), d5-d7
        move.w  d5, a3                          /* a3: from one plane to the next */
        lsl.w   #2, d5
        move.w  d5, a4                          /* a4: from plane 0 to the mask */
        bra.s   2f
1:      moveq   #-1, d4
        move.w  (a0, a4.w), d4
        ror.l   d6, d4
        .irp    plane, d0, d1, d2, d3
        moveq   #0, \plane
        move.w  (a0), \plane
        add.l   a3, a0
        ror.l   d6, \plane
        move.w  (a1), d5
        and.w   d4, d5
        or.w    \plane, d5
        move.w  d5, (a1)+
        .endr
        swap    d4
        .irp    plane, d0, d1, d2, d3
        swap    \plane
        move.w  (a2), d5
        and.w   d4, d5
        or.w    \plane, d5
        move.w  d5, (a2)+
        .endr
        add.l   a3, a0
        lea     ROW_BYTES - GROUP_BYTES(a1), a1
        lea     ROW_BYTES - GROUP_BYTES(a2), a2
2:      dbf     d7, 1b
        movem.l (sp)+, d2-d7/a2-a4
        rts
