; uint8_t loom_buttons(void): the first pad. Playing a sample can make a reading skip a button, so
; two must agree; that is 16 turns of the loop a frame.

        .include "zeropage.inc"
        .export _loom_buttons

PAD    = $4016
SELECT = $40

reading = tmp1

; Returns A, B, Select, Start, up, down, left and right in A, from bit 0 up.
.proc read_pad
        ldx #1
        stx PAD
        dex
        stx PAD
        lda #$80                        ; falls out after eight buttons
        sta reading
:       lda PAD
        and #%11                        ; a Famicom's extra pad is on the second line
        cmp #1
        ror reading
        bcc :-
        lda reading
        rts
.endproc

.proc _loom_buttons
        jsr read_pad
:       tay
        jsr read_pad
        cpy reading
        bne :-
.repeat 4                               ; swaps the halves
        cmp #$80
        rol a
.endrepeat
        and #<~SELECT
        rts
.endproc
