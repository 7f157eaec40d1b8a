; Calls the frame hook from an interrupt, with cc65's temporaries saved so that it may be written in
; C. The machine's frame_set_hook stores the function's address in loom_hook_function.

        .include "zeropage.inc"
        .export loom_call_hook, loom_hook_function

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
c_stack = sreg - 2

        .bss
saved:  .res zpsavespace
inside: .res 1                          ; 1 while the hook runs
loom_hook_function: .res 2

        .code

; A hook that outlasts a frame misses a call. Clobbers A, X and Y.
.proc loom_call_hook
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
        lda loom_hook_function
        sta ptr1
        lda loom_hook_function+1
        sta ptr1+1
        jsr call
.repeat ::zpsavespace, index
        lda saved + index
        sta c_stack + index
.endrepeat
        dec inside
        rts
call:   jmp (ptr1)
.endproc
