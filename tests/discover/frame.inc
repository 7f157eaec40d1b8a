/* What the two programs share: a GEMDOS header, code that runs at any address, two screens and a
 * cast that drifts by the last key. A program defines draw_backdrop and draw_cast. */

        .equ    CAST, 7
        .equ    BACKDROP_ROWS, 120

        .word   0x601a
        .long   end - text, 0, 0x10200, 0, 0, 0
        .word   0
text:   .fill   PADDING / 2, 2, 0x4e71          /* moves all that follows */
        clr.l   -(sp)
        move.w  #0x20, -(sp)                    /* Super */
        trap    #1
        move.w  #0x2700, sr
        clr.b   0xfffffa07.w
        clr.b   0xfffffa09.w
        lea     vertical_blank(pc), a0
        move.l  a0, 0x70.w
        clr.b   0xffff8260.w
        movem.l colors(pc), d0-d7
        movem.l d0-d7, 0xffff8240.w
        lea     state(pc), a6
        lea     SCREENS + 0x10000, sp
        lea     SCREENS, a0
        move.l  a0, front - state(a6)
        move.l  #SCREENS + 0x7e00, back - state(a6)
        move.w  #0xfb00 / 4 - 1, d0
1:      clr.l   (a0)+
        dbf     d0, 1b
2:      bsr     flip
        bsr     draw_backdrop
        bsr     draw_cast
        addq.w  #1, time - state(a6)
        btst    #0, 0xfffffc00.w
        beq.s   2b
        moveq   #0, d0
        move.b  0xfffffc02.w, d0
        bmi.s   2b
        move.w  d0, key - state(a6)
        bra.s   2b

flip:   movem.l front(pc), d0-d1
        exg     d0, d1
        movem.l d0-d1, front - state(a6)
        lsr.l   #8, d0
        move.b  d0, 0xffff8203.w
        lsr.w   #8, d0
        move.b  d0, 0xffff8201.w
        stop    #0x2300
        rts

vertical_blank:
        rte

/* Sets \result to the place of member \member of the cast along one axis, below \range. */
        .macro  place member, speed, range, result
        move.w  \member, \result
        add.w   key(pc), \result
        and.w   #3, \result
        add.w   #\speed, \result
        mulu    time(pc), \result
        .rept   29 + 8 * \speed
        add.w   \member, \result
        .endr
        divu    #\range, \result
        swap    \result
        .endm

/* The same for its shape. Some shapes only appear once a key has been pressed. */
        .macro  shape member, result
        moveq   #0, \result
        move.w  time(pc), \result
        lsr.w   #3, \result
        add.w   \member, \result
        tst.w   key - state(a6)
        bne.s   8f
        divu    #SHAPES - 2, \result
        bra.s   9f
8:      divu    #SHAPES, \result
9:      swap    \result
        .endm

colors: .word   0x000, 0x777, 0x700, 0x070, 0x007, 0x770, 0x707, 0x077
        .word   0x444, 0x740, 0x470, 0x047, 0x704, 0x407, 0x074, 0x222
state:
front:  .long   0
back:   .long   0
time:   .word   0
key:    .word   0
