/* Compiled sprites, a routine for each shape and fourth shift, over a backdrop that scrolls down. */
        .equ    SCREENS, 0xa0000
        .include "frame.inc"

draw_backdrop:
        lea     backdrop(pc), a0
        moveq   #63, d0
        and.w   time(pc), d0
        mulu    #160, d0
        add.l   d0, a0
        .ifdef  FROM_SCREEN                     /* then the cast leaves trails */
        move.l  front(pc), a0
        lea     160(a0), a0
        .endif
        move.l  back(pc), a1
        move.w  #BACKDROP_ROWS * 4 - 1, d0
1:      movem.l (a0)+, d1-d7/a2-a4
        movem.l d1-d7/a2-a4, (a1)
        lea     40(a1), a1
        dbf     d0, 1b
        rts

draw_cast:
        moveq   #CAST - 1, d7
1:      place   d7, 2, 270, d4
        place   d7, 1, BACKDROP_ROWS - 30, d5
        shape   d7, d6
        move.l  back(pc), a5
        mulu    #160, d5
        add.l   d5, a5
        moveq   #15, d0
        and.w   d4, d0
        sub.w   d0, d4
        lsr.w   #1, d4
        add.w   d4, a5
        lsl.w   #4, d6
        and.w   #12, d0
        add.w   d0, d6
        lea     routines(pc), a3
        add.l   (a3, d6.w), a3
        jsr     (a3)
        dbf     d7, 1b
        rts

        .include "art.inc"
end:    .long   0
