; uint8_t frame_rate(void). Only PAL has a line 264.

        .export _frame_rate

VIC_CONTROL = $d011
VIC_RASTER  = $d012

        .bss
rate:   .res 1

        .code

.proc _frame_rate
        lda rate
        bne done
:       bit VIC_CONTROL
        bmi :-
:       bit VIC_CONTROL
        bpl :-
        ldx #60
watch:  lda VIC_RASTER
        bit VIC_CONTROL
        bpl ended
        cmp #<264
        bcc watch
        ldx #50
ended:  stx rate
        txa
done:   ldx #0
        rts
.endproc
