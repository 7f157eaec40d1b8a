/* The capture workload: each frame clears the back buffer, then draws 60 masked sprites and 48
 * points. blits.lua is its profile. */

        .equ    FIRST_BUFFER, 0x60000
        .equ    BUFFER_GAP, 0x8000
        .equ    SPRITE_COUNT, 60
        .equ    POINT_COUNT, 48
        .equ    SPRITE_ROWS, 8
        .equ    SPRITE_BYTES, SPRITE_ROWS * 12
        .equ    SHAPE_COUNT, 8

        .text
        .globl  start

        at      0x1000
        .ascii  "BLITS AND PLOTS"

/* In all three routines a6 is the back buffer. */
        at      0x1100
clear:  lea     SCREEN_BYTES(a6), a0
        movem.l zeros, d0-d5/a1-a4
        moveq   #SCREEN_BYTES / 400 - 1, d7
1:      .rept   10
        movem.l d0-d5/a1-a4, -(a0)
        .endr
        dbf     d7, 1b
        rts

/* Draws the sprite at a0 at x = d0, a multiple of 16, and y = d1. */
        at      0x1200
blit:   mulu    #ROW_BYTES, d1
        lsr.w   #1, d0
        add.w   d0, d1
        lea     (a6, d1.w), a1
        .rept   SPRITE_ROWS
        move.l  (a0)+, d2
        .rept   2
        move.l  (a1), d3
        and.l   d2, d3
        or.l    (a0)+, d3
        move.l  d3, (a1)+
        .endr
        lea     ROW_BYTES - GROUP_BYTES(a1), a1
        .endr
        rts

/* ORs colour 1 into x = d0, y = d1. */
        at      0x1400
plot:   mulu    #ROW_BYTES, d1
        move.w  #0x8000, d2
        moveq   #15, d3
        and.w   d0, d3
        lsr.w   d3, d2
        sub.w   d3, d0
        lsr.w   #1, d0
        add.w   d0, d1
        or.w    d2, (a6, d1.w)
        rts

start:  lea     FIRST_BUFFER, sp
        move.l  sp, a6
        copy_palette colors, PALETTE.w
        start_video vertical_blank
        moveq   #0, d6

frame:  bsr     clear
        moveq   #SPRITE_COUNT - 1, d7
        move.w  d6, d5
sprite: add.w   #1237, d5
        moveq   #SHAPE_COUNT - 1, d0
        and.w   d7, d0
        mulu    #SPRITE_BYTES, d0
        lea     shapes, a0
        add.w   d0, a0
        move.w  d5, d0
        lsr.w   #4, d0
        and.w   #0xf0, d0
        moveq   #127, d1
        and.w   d5, d1
        add.w   d7, d1
        bsr     blit
        dbf     d7, sprite

        moveq   #POINT_COUNT - 1, d7
point:  add.w   #93, d5
        move.w  d5, d0
        and.w   #255, d0
        add.w   d7, d0
        move.w  d7, d1
        lsl.w   #2, d1
        bsr     plot
        dbf     d7, point

        move.l  a6, d0
        move.l  a6, d1
        set_video_base d0
        eor.w   #BUFFER_GAP, d1
        move.l  d1, a6
        addq.w  #1, d6
        stop    #INTERRUPTS_FROM_VBL
        bra     frame

vertical_blank:
        rte

zeros:  .fill   10, 4, 0
colors: .word   0x000, 0x777, 0x700, 0x070, 0x007, 0x770, 0x707, 0x077
        .word   0x444, 0x740, 0x470, 0x047, 0x704, 0x407, 0x074, 0x222

/* Each row is its mask twice, then four planes. */
        at      0x2000
shapes: .set    seed, 1
        .rept   SHAPE_COUNT * SPRITE_ROWS
        .set    solid, 0x0ff0 | (seed & 0x700e)
        .word   solid ^ 0xffff, solid ^ 0xffff
        .rept   4
        .set    seed, (seed * 75 + 74) % 65537
        .word   seed & solid
        .endr
        .endr
