; void frame_wait(void)

        .include "atari.inc"
        .export _frame_wait

; The system counts vertical blanks, and ANTIC's playfield may reach right down to one.
.proc _frame_wait
        lda RTCLOK+2
:       cmp RTCLOK+2
        beq :-
        rts
.endproc
