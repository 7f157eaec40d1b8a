/* Scribbles over the visible screen and the palette at scattered moments, for ever.
 * Symbols: SYNC and SHIFT are the video modes. With MIXED, the resolution also changes at random.
 * With STEADY, the colours are set only once. */

        .equ    SCREEN, 0x40000

        .macro  next_random
        add.l   d0, d0
        bcc.s   1f
        eor.l   #0x04c11db7, d0
1:      move.l  d0, d1
        mulu    #40503, d1
        lsr.l   #5, d1
        .endm

        .text
        .globl  start
start:  lea     SCREEN, a0
        move.l  a0, sp
        move.l  a0, d0
        set_video_base d0
        move.b  #SHIFT, RESOLUTION.w
        move.b  #SYNC, SYNC_MODE.w
        lea     PALETTE.w, a1
        move.l  #0x1234abcd, d0

        moveq   #15, d2
colors: next_random
        move.w  d1, (a1)+
        dbf     d2, colors
        lea     PALETTE.w, a1

scribble:
        next_random
        move.w  d1, d2
        and.w   #0x7ff0, d2
        movem.l d0-d3, (a0, d2.w)
        move.w  d1, d3
        and.w   #0x1c, d3
        .ifndef STEADY
        move.l  d0, (a1, d3.w)
        .endif
        .ifdef  MIXED
        tst.b   d1
        bne.s   scribble
        bchg    #0, RESOLUTION.w
        .endif
        bra.s   scribble
