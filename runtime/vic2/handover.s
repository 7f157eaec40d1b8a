; Swapping the two plans, which is safe only while the beam has no more use for the front one.
;
; A program that calls frame_wait has its plans swapped there, so that their delay does not depend
; on how long a frame's work takes. For any other the swap is at the top of the frame.

        .include "engine.inc"

        .bss
loom_front:     .res 1          ; the base of the front plan
loom_pending:   .res 1          ; 1 if the back plan is complete and newer
loom_busy:      .res 1          ; not 0 from the top of the frame to the end of the front plan
loom_waited:    .res 1          ; not 0 if frame_wait has returned since the top of the frame
loom_turn:      .res 1          ; steps with each plan shown; thin.s rotates the loss by it

        .code

; Swaps a pending plan in, unless the front one is still in use. Clobbers A.
.proc loom_hand_over
        lda loom_busy           ; first without sei, which would delay a batch
        bne done
        php
        sei
        lda loom_busy
        bne :+
        jsr loom_swap_plans
:       plp
done:   rts
.endproc

; Swaps a pending plan in. Interrupts are off. Clobbers A.
.proc loom_swap_plans
        lsr loom_pending
        bcc done
        lda loom_front
        eor #STRIDE
        sta loom_front
        inc loom_turn
done:   rts
.endproc
