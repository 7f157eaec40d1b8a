; void frame_set_hook(void (*hook)(void))

        .include "ppu.inc"
        .include "call_hook.inc"
        .export _frame_set_hook

.ifndef FRAME_HOOK_STACK
FRAME_HOOK_STACK = 48
.endif

        .bss
inside: .res 1                          ; 1 while the hook runs
stack:  .res FRAME_HOOK_STACK

        .data
call:   jmp $ffff

        .code

.proc _frame_set_hook
        ldy #0
        sty loom_hook+1
        cpx #0
        beq done
        sta call+1
        stx call+2
        SET_VECTOR loom_hook, run_hook
done:   rts
.endproc

; A hook that outlasts a frame misses a call.
.proc run_hook
        lda inside
        beq :+
        rts
:       inc inside
        CALL_HOOK call, stack + ::FRAME_HOOK_STACK
        dec inside
        rts
.endproc
