/* Sprites that the blitter draws a plane at a time, sliding in at the top, over a wide backdrop
 * that scrolls both ways. A sprite is its height, then a mask and four planes of 48-pixel rows, of
 * which the last 16 are empty. */
        .equ    SCREENS, 0x58000
        .equ    BLITTER, 0xffff8a00
        .include "frame.inc"

        .macro  blit
        move.b  #0x80, 0x3c(a2)
7:      bset    #7, 0x3c(a2)
        nop
        bne.s   7b
        .endm

draw_backdrop:
        lea     BLITTER.w, a2
        lea     backdrop(pc), a0
        moveq   #63, d0
        and.w   time(pc), d0
        move.w  d0, d1
        mulu    #192, d0
        and.w   #0x18, d1
        add.w   d1, d0
        add.l   d0, a0
        move.l  #2 << 16 | 34, 0x20(a2)
        move.l  a0, 0x24(a2)
        move.l  #-1, 0x28(a2)
        move.w  #-1, 0x2c(a2)
        move.l  #2 << 16 | 2, 0x2e(a2)
        move.l  back(pc), 0x32(a2)
        move.l  #80 << 16 | BACKDROP_ROWS, 0x36(a2)
        move.w  #0x0203, 0x3a(a2)
        clr.b   0x3d(a2)
        move.b  #0xc0, 0x3c(a2)
        rts

draw_cast:
        moveq   #CAST - 1, d2
1:      place   d2, 2, 270, d6
        place   d2, 1, BACKDROP_ROWS - 6, d7
        sub.w   #24, d7
        shape   d2, d0
        lsl.w   #2, d0
        lea     sprites(pc), a4
        add.l   (a4, d0.w), a4
        bsr.s   draw_sprite
        dbf     d2, 1b
        rts

/* Draws the sprite at a4 at d6, d7. */
draw_sprite:
        move.w  (a4)+, d3
        move.w  d3, d4
        mulu    #6, d4
        tst.w   d7
        bpl.s   1f
        add.w   d7, d3
        ble.s   3f
        muls    #-6, d7
        add.l   d7, a4
        moveq   #0, d7
1:      move.l  back(pc), a1
        mulu    #160, d7
        add.l   d7, a1
        moveq   #15, d0
        and.w   d6, d0
        move.b  d0, 0x3d(a2)
        sub.w   d0, d6
        lsr.w   #1, d6
        add.w   d6, a1
        moveq   #-1, d1
        lsr.w   d0, d1
        move.w  d1, 0x28(a2)
        move.l  #2 << 16 | 2, 0x20(a2)
        move.l  #8 << 16 | 144, 0x2e(a2)
        move.l  a4, a3
        moveq   #3, d5
2:      move.l  a4, a0
        moveq   #4, d0                          /* destination AND NOT source */
        bsr.s   draw_plane
        add.l   d4, a3
        move.l  a3, a0
        moveq   #7, d0                          /* OR */
        bsr.s   draw_plane
        addq.l  #2, a1
        dbf     d5, 2b
3:      rts

draw_plane:
        move.l  a0, 0x24(a2)
        move.l  a1, 0x32(a2)
        move.w  #3, 0x36(a2)
        move.w  d3, 0x38(a2)
        move.b  d0, 0x3b(a2)
        blit
        rts

        .include "art.inc"
end:    .long   0
