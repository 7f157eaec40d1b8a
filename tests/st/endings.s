/* A bare GEMDOS program that runs for some frames and then, by the symbol ENDING: 0 exits,
 * 1 meets an illegal instruction, 2 halts the CPU, 3 runs on. */

        .equ    GEMDOS_SUPER, 0x20

        .word   0x601a
        .long   end - text, 0, 0, 0, 0, 0
        .word   0

text:   bra.s   run
        .ascii  "ENDINGS!"
run:    move.l  #50000, d0
wait:   subq.l  #1, d0
        bne.s   wait

        .if     ENDING == 0
        clr.w   -(sp)
        trap    #1
        .elseif ENDING == 1
        illegal
        .elseif ENDING == 2
        clr.l   -(sp)
        move.w  #GEMDOS_SUPER, -(sp)
        trap    #1
        move.w  #1, sp
        illegal
        .endif
        bra.s   run
end:    .long   0
