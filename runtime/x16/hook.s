; void frame_set_hook(void (*hook)(void))

        .include "zeropage.inc"
        .include "call_hook.inc"
        .import loom_start
        .export _frame_set_hook

HOOK_JOB   = 2
STACK_SIZE = 256

        .bss
hook:   .res 2
stack:  .res STACK_SIZE

        .code

.proc _frame_set_hook
        stz hook+1
        sta hook
        stx hook+1
        lda #<run_hook
        ldx #>run_hook
        ldy #HOOK_JOB
        jmp loom_start
.endproc

.proc run_hook
        lda hook+1
        beq done
        CALL_HOOK call, stack + STACK_SIZE
done:   rts
call:   jmp (hook)
.endproc
