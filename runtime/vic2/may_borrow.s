; uint8_t loom_may_borrow(const uint8_t *address), for the last byte of a VIC bank or a block in it.

        .include "engine.inc"
        .include "system.inc"
        .import __BSS_RUN__, __BSS_SIZE__, _exit
        .export _loom_may_borrow

program_last = __BSS_RUN__ + __BSS_SIZE__ - 1

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
c_stack = sreg - 2
STACK_PAGES = 8

; No if it lies among the program's code, variables or stack, or is the live interrupt vector.
.proc _loom_may_borrow
        cpx #$ff
        bne :+
        IF_KERNAL_OUT no
:       cpx #>_exit                     ; in the start-up code
        bcc yes
        cpx #>program_last
        bcc no
        beq no
        txa
        sbc c_stack+1                   ; carry is set
        clc
        adc #STACK_PAGES
        cmp #2 * STACK_PAGES
        bcc no
yes:    lda #1
        ldx #0
        rts
no:     lda #0
        tax
        rts
.endproc
