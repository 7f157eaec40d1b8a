; uint8_t loom_may_borrow(const uint8_t *address), for the last byte of a VIC bank.

        .import __BSS_RUN__, __BSS_SIZE__, _main
        .export _loom_may_borrow

CPU_PORT  = $01
KERNAL_IN = $02

program_end = __BSS_RUN__ + __BSS_SIZE__

; No if it lies among the program's code and variables, or is the live interrupt vector.
.proc _loom_may_borrow
        cpx #$ff
        bne :+
        lda CPU_PORT
        and #KERNAL_IN
        ldx #0
        rts
:       lda #1
        cpx #>_main
        bcc done
        cpx #>program_end
        bcs done
        lda #0
done:   ldx #0
        rts
.endproc
