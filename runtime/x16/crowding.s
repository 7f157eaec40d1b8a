; Decides whether the slots must rotate. Rotating always would make overlapping sprites shimmer.
;
; Every fourth plan is counted into bands of eight lines, a part in each update, while it is still
; staged. A sprite lies within three bands, so the sum of three bounds the load of any line.

        .include "vera.inc"
        .import _loom_slots
        .export loom_watch_crowding, loom_crowded

BANDS       = 32
HIDDEN_BAND = 240 / 8
SURE_TO_FIT = 28                        ; 30, less the clocks that the layers' fetches may take
PART        = 48                        ; slots counted in each of three updates; the fourth judges

        .bss
loom_crowded:   .res 1
bands:          .res BANDS + 2

        .code

; X is the number of the stage just written, and A how many of its slots are hidden.
.proc loom_watch_crowding
        cpx #3
        bne :+
        jmp judge
:       cpx #0
        bne :+
        eor #$ff
        inc
        sta bands + HIDDEN_BAND
:       stz VERA_CONTROL
        lda part_low,x
        sta VERA_LOW
        lda part_page,x
        sta VERA_MIDDLE                 ; the update has left STEP_8 on both ports
        lda _loom_slots
        sec
        sbc part_start,x
        bcc done
        beq done
        cmp #PART
        bcc :+
        lda #PART
:       lsr
        lsr
        lsr
        tay
count:
.repeat 8
        lda VERA_DATA0
        lsr
        lsr
        lsr
        tax
        inc bands,x
.endrepeat
        dey
        bne count
done:   rts
.endproc

; Sprites that cross the top are in the last bands, so the bands form a ring. Clears them.
.proc judge
        lda bands
        sta bands + BANDS
        lda bands + 1
        sta bands + BANDS + 1
        ldx #BANDS - 1
        clc
loop:   lda bands,x
        adc bands + 1,x
        adc bands + 2,x
        cmp #SURE_TO_FIT + 1
        bcs done
        dex
        bpl loop
        lda #0
done:   sta loom_crowded
.repeat ::BANDS, band
        stz bands + band
.endrepeat
        rts
.endproc

        .rodata
part_start:     .byte 0, PART, 2 * PART
part_low:       .lobytes ATTRIBUTE::Y_LOW, ATTRIBUTE::Y_LOW + 8 * PART, ATTRIBUTE::Y_LOW + 16 * PART
part_page:      .byte STAGE_PAGE, STAGE_PAGE + >(8 * PART), STAGE_PAGE + >(16 * PART)
