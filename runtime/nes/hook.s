; void frame_set_hook(void (*hook)(void))

        .include "ppu.inc"
        .export _frame_set_hook

; The hook has a C stack of its own, since the program may be halfway through moving the pointer.
.ifndef FRAME_HOOK_STACK
FRAME_HOOK_STACK = 48
.endif

        .bss
saved:  .res zpsavespace
inside: .res 1                          ; 1 while the hook runs
        .res FRAME_HOOK_STACK
stack:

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

; Calls the hook with cc65's temporaries saved. A hook that outlasts a frame misses a call.
.proc run_hook
        lda inside
        beq :+
        rts
:       inc inside
.repeat ::zpsavespace, index
        lda c_stack + index
        sta saved + index
.endrepeat
        lda #<stack
        sta c_stack
        lda #>stack
        sta c_stack+1
        jsr call
.repeat ::zpsavespace, index
        lda saved + index
        sta c_stack + index
.endrepeat
        dec inside
        rts
.endproc
