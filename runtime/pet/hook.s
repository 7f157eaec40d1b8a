; void frame_set_hook(void (*hook)(void))

        .include "machine.inc"
        .include "call_hook.inc"
        .export _frame_set_hook
        .destructor remove

HOOK_STACK = $033a                      ; the end of the first cassette buffer

        .data
call:   jmp $0000
kernal: jmp $0000                       ; the handler that was there; page 0 while ours is not

        .code

.proc _frame_set_hook
        pha
        txa
        pha
        jsr remove
        pla
        tax
        pla
        cpx #0
        beq done
        sta call+1
        stx call+2
        lda #<on_interrupt
        ldx #>on_interrupt
        jmp swap_handler
done:   rts
.endproc

.proc remove
        lda kernal+1
        ldx kernal+2
        beq done
        jsr swap_handler
        lda #0
        sta kernal+2
done:   rts
.endproc

; Puts AX in the vector, and what it held in `kernal`.
.proc swap_handler
vector = ptr1
        php
        sei
        pha
        lda #<IRQ_VECTOR
        ldy ROM_VERSION
        cpy #BASIC_1
        bne :+
        lda #<IRQ_VECTOR_BASIC_1
        ldy #>IRQ_VECTOR_BASIC_1
        bne :++
:       ldy #>IRQ_VECTOR
:       sta vector
        sty vector+1
        ldy #1
:       lda (vector),y
        sta kernal+1,y
        dey
        bpl :-
        iny
        pla
        sta (vector),y
        iny
        txa
        sta (vector),y
        plp
        rts
.endproc

.proc on_interrupt
        bit RETRACE_FLAG
        bpl done
        CALL_HOOK call, HOOK_STACK
done:   jmp kernal
.endproc
