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
        php
        sei
        sta call+1
        stx call+2
        SET_JUMP loom_after_top, loom_system_frame
        txa
        beq done
        SET_JUMP loom_after_top, run_hook
        plp
        jmp loom_start
done:   plp
        rts
.endproc

; Calls the hook with cc65's temporaries saved. A hook that outlasts a frame misses a call.
.proc run_hook
        lda inside
        beq :+
        jmp loom_system_frame
:       inc inside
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
        jmp loom_system_frame
.endproc
