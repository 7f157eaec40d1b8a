; Copies the staged plan into VERA's attribute table. The vertical blank lasts 11,400 cycles, and
; all seven bytes of 128 sprites take 8,000.

        .include "vera.inc"
        .import _loom_slots, _loom_stage_page, loom_start
        .export _loom_start_uploads, loom_hand_over, loom_pending

UPLOAD_JOB = 0

        .bss
loom_pending:   .res 1                  ; a bit for each attribute byte that waits to be copied
page:           .res 1
groups:         .res 1

        .code

.proc _loom_start_uploads
        stz loom_pending
        stz _loom_stage_page
        lda #<upload
        ldx #>upload
        ldy #UPLOAD_JOB
        jmp loom_start
.endproc

; A has the bits of the attribute bytes that were staged.
.proc loom_hand_over
        php
        sei
        sta loom_pending
        lda _loom_stage_page
        sta page
        lda _loom_slots
        lsr
        lsr
        lsr
        lsr
        sta groups
        plp
        rts
.endproc

.proc upload
        ldx #$ff
skip:   lda loom_pending
        bne :+
        rts
:       inx
        lsr loom_pending
        bcc :-
        lda #ATTRIBUTES_PAGE
        AIM 1
        lda page
        AIM 0
        ldy groups
copy:
.repeat ::GROUP
        lda VERA_DATA0
        sta VERA_DATA1
.endrepeat
        dey
        bne copy
        jmp skip
.endproc
