; void frame_set_hook(void (*hook)(void))

        .include "engine.inc"
        .export _frame_set_hook

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
c_stack = sreg - 2

        .bss
saved:  .res zpsavespace
inside: .res 1                          ; 1 while the hook runs

        .data
call:   jmp $ffff

        .code

.proc _frame_set_hook
        ldy #0
        sty loom_hooked
        cpx #0
        beq done
        sta call+1
        stx call+2
        SET_JUMP loom_run_hook, run_hook
        inc loom_hooked
        jmp loom_start
done:   rts
.endproc

; Calls the hook with cc65's temporaries saved. A hook that outlasts a frame misses a call.
.proc run_hook
        lda inside
        beq :+
        rts
:       inc inside
        cld
.repeat ::zpsavespace, index
        lda c_stack + index
        sta saved + index
.endrepeat
        dec c_stack+1                   ; the program may be halfway through changing the pointer
        jsr call
.repeat ::zpsavespace, index
        lda saved + index
        sta c_stack + index
.endrepeat
        dec inside
        rts
.endproc
