; uint8_t frame_rate(void). A PAL frame has 33,247 cycles, and an NTSC one 29,780.

        .export _frame_rate
        .import _frame_wait, loom_frames, loom_hook

TURN    = 12                            ; cycles
BETWEEN = 30200                         ; the vertical blank's work takes up to 2,300 of them

        .bss
rate:   .res 1

        .code

.proc _frame_rate
        lda rate
        bne done
        lda loom_hook+1                 ; a hook's time would count
        pha
        ldx #0
        stx loom_hook+1
        jsr _frame_wait
        ldy #0
        lda loom_frames
:       inx
        bne :+
        iny
:       cmp loom_frames
        beq :--
        pla
        sta loom_hook+1
        lda #60
        cpy #(BETWEEN / TURN) / 256 + 1
        bcc :+
        lda #50
:       sta rate
done:   ldx #0
        rts
.endproc
