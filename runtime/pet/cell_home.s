; uint8_t *loom_cell_home(uint8_t column, uint8_t row)
;
; Where a cell's own content is: on the screen, or kept by the lowest object that covers it, which
; the next update then draws again. This runs for each character of text; in C, the search would
; take several times as long as the rest of text_print.

        .include "objects.inc"
        .import popa
        .export _loom_cell_home

column = tmp1
row    = tmp2
down   = tmp3
across = tmp4
needs  = ptr1

.proc _loom_cell_home
        sta row
        jsr popa
        sta column
        ldx _loom_count
next:   dex
        bmi uncovered
        lda row
        sec
        sbc loom_row,x
        cmp #3
        bcs next
        sta down
        tay
        lda column
        sec
        sbc loom_column,x
        cmp #3
        bcs next
        sta across
        lda row_needs,y
        ldy across
        ora column_needs,y
        sta needs
        and loom_size,x
        cmp needs
        bne next

        lda #STALE
        sta _loom_drawn_y,x
        tya
        adc down                        ; the carry adds one, which the tables allow for
        adc down
        adc down
        tay
        txa
        adc under_low - 1,y
        ldx under_high - 1,y
        bcs carry
        rts

uncovered:
        ldy row
        lda column
        clc
        adc loom_row_low,y
        ldx loom_row_high,y
        bcc done
carry:  inx
done:   rts
.endproc

        .rodata
column_needs: .byte 0, SECOND_COLUMN, THIRD_COLUMN
row_needs:    .byte 0, SECOND_ROW, THIRD_ROW
under_low:
.repeat 9, number
        .byte <(_loom_under + number * SPRITES_MAX)
.endrepeat
under_high:
.repeat 9, number
        .byte >(_loom_under + number * SPRITES_MAX)
.endrepeat
