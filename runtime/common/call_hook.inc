; Calling a C function from an interrupt.

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
hook_c_stack = sreg - 2

; Calls `function` with cc65's temporaries saved, on the C stack that ends at `stack`: the program
; may be halfway through changing the pointer to its own.
.macro CALL_HOOK function, stack
        .local save, restore
        cld
        ldx #zpsavespace - 1
save:   lda hook_c_stack,x
        pha
        dex
        bpl save
        lda #<(stack)
        sta hook_c_stack
        lda #>(stack)
        sta hook_c_stack+1
        jsr function
        ldx #0
restore:
        pla
        sta hook_c_stack,x
        inx
        cpx #zpsavespace
        bne restore
.endmacro
