/* A boot sector. It shows red, and reads sector 2 of drive A through the ROM until that begins with
 * a colour. It shows that colour, and goes on reading. */

        bra.s   boot
        .org    0x1e                            /* past the disk's geometry */
boot:   move.w  #0x700, 0xffff8240.w
again:  move.w  #1, -(sp)                       /* one sector, on side 0 of track 0 */
        clr.l   -(sp)
        move.w  #2, -(sp)
        clr.w   -(sp)                           /* drive A */
        clr.l   -(sp)
        pea     0x40000
        move.w  #8, -(sp)                       /* Floprd */
        trap    #14
        lea     20(sp), sp
        move.w  0x40000, d0
        beq.s   again
        move.w  d0, 0xffff8240.w
        bra.s   again
