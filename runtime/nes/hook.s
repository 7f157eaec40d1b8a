; void frame_set_hook(void (*hook)(void))

        .include "ppu.inc"
        .export _frame_set_hook
        .import loom_hook_function, loom_call_hook

        .bss
inside: .res 1                          ; 1 while the hook runs

        .code

.proc _frame_set_hook
        ldy #0
        sty loom_hook+1
        cpx #0
        beq done
        sta loom_hook_function
        stx loom_hook_function+1
        SET_VECTOR loom_hook, run_hook
done:   rts
.endproc

; A hook that outlasts a frame misses a call.
.proc run_hook
        lda inside
        beq :+
        rts
:       inc inside
        jsr loom_call_hook
        dec inside
        rts
.endproc
