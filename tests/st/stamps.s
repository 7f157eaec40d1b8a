/* Routines for the scenes that test_recorder.py writes into scenes.inc. In all of them a6 is the
 * buffer, whose rows have 160 bytes. */

        .equ    STAMP_GROUPS, 2
        .equ    STAMP_ROWS, 8

        .macro  show base
        move.l  #\base, d0
        set_video_base d0
        .endm

        .macro  next_frame
        stop    #INTERRUPTS_FROM_VBL
        .endm

        .macro  wait_for_middle_row
        move.w  #7500, d0
1:      dbf     d0, 1b
        .endm

        .text
        .globl  start

        at      0x1000
        .ascii  "STAMPS"

/* Clears the stamp's rectangle at x = d0, a multiple of 16, and y = d1. */
        at      0x1100
erase:  bsr.s   locate
1:      .rept   2 * STAMP_GROUPS
        clr.l   (a1)+
        .endr
        lea     ROW_BYTES - STAMP_GROUPS * GROUP_BYTES(a1), a1
        dbf     d1, 1b
        rts

locate: mulu    #ROW_BYTES, d1
        lsr.w   #1, d0
        lea     (a6, d1.l), a1
        add.w   d0, a1
        moveq   #STAMP_ROWS - 1, d1
        rts

/* Draws the picture at a0 there: for each group a mask, then four planes. a2 and d2 are only for
 * the profile. */
        at      0x1200
stamp:  bsr     locate
1:      .rept   STAMP_GROUPS
        move.w  (a0)+, d2
        .rept   4
        move.w  (a0)+, d3
        and.w   d2, (a1)
        or.w    d3, (a1)+
        .endr
        .endr
        lea     ROW_BYTES - STAMP_GROUPS * GROUP_BYTES(a1), a1
        dbf     d1, 1b
        rts

vertical_blank:
        rte

colors: .word   0x000, 0x777, 0x700, 0x070, 0x007, 0x770, 0x707, 0x077
        .word   0x444, 0x740, 0x470, 0x047, 0x704, 0x407, 0x074, 0x222

start:  lea     0x30000, sp
        copy_palette colors, PALETTE.w
        start_video vertical_blank
        next_frame
        .include "scenes.inc"
