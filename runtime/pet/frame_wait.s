; void frame_wait(void)

        .include "machine.inc"
        .export _frame_wait

; The KERNAL's interrupt clears the flag, and on some models outlasts the retrace signal. So it is
; held off until the flag has been seen, and runs as this returns.
.proc _frame_wait
        php
        pla
        pha
        and #%100                       ; with interrupts off, nobody has cleared the last one
        beq :+
        bit RETRACE_CLEAR
:       sei
:       bit RETRACE_FLAG
        bpl :-
        plp
        rts
.endproc
