; void frame_wait(void). The KERNAL advances its clock in each vertical blank's interrupt.

        .export _frame_wait
        .importzp tmp1

READ_CLOCK = $ffde                      ; the low byte in A

.proc _frame_wait
        jsr READ_CLOCK
        sta tmp1
:       jsr READ_CLOCK
        cmp tmp1
        beq :-
        rts
.endproc
