; uint8_t sprites_update(void), sprites_plan(void)
;
; Objects are moved one at a time, from the bottom of the pile, so that each is off the screen only
; for a moment. This is assembly because an object may cost 650 cycles, and has up to nine cells to
; restore, save and draw: cc65 spends about 30 cycles on one indexed copy through a pointer.

        .include "objects.inc"
        .export _sprites_update, _sprites_plan

cell    = ptr1                          ; the top left one of a box
pattern = ptr2
size    = tmp3
object  = tmp4
merged  = tmp1
row_before = ptr3
row_count  = ptr3+1

        .bss
new_column: .res SPRITES_MAX
new_row:    .res SPRITES_MAX

        .rodata
; Pairs of a size and where its pattern starts, by bit 2 of x and, above it, bit 2 of y.
FULL = SECOND_COLUMN | SECOND_ROW
sizes:  .byte FULL
pattern_offsets:
        .byte 0
        .byte FULL | THIRD_COLUMN, 2
        .byte FULL | THIRD_ROW, 5
        .byte FULL | THIRD_COLUMN | THIRD_ROW, 7

; With `size` in A too, runs a macro on each cell of a box, with the cell's number in the box, and its offset
; in Y. The macro must keep X, and the flags C and V, which say how wide the box is.
.macro EACH_CELL action, done
        .local upper_rows
        lsr
        bit size
        bpl upper_rows
        EACH_IN_ROW action, 2
upper_rows:
        EACH_IN_ROW action, 0
        lda #SECOND_ROW
        bit size
        beq done
        EACH_IN_ROW action, 1
.endmacro

.macro EACH_IN_ROW action, row
        .local done
        ldy #row * TEXT_COLUMNS
        action 3 * row
        bcc done
        iny
        action 3 * row + 1
        bvc done
        iny
        action 3 * row + 2
done:
.endmacro

.macro RESTORE number
        lda _loom_under + (number) * SPRITES_MAX,x
        sta (cell),y
.endmacro

.macro COVER number
        .local blank, done
        lda (cell),y
        sta _loom_under + (number) * SPRITES_MAX,x
        eor #SPACE
        beq blank
        jsr merge
        bpl done                        ; always
blank:  lda (pattern),y
        sta (cell),y
done:
.endmacro

; An immediate operand that is also a variable, for the search's inner loop.
.macro WITH_OPERAND instruction, variable
variable := * + 1
        instruction #0
.endmacro

; Branches unless object Y is within two cells of a place, along one axis.
.macro BRANCH_IF_FAR own, place, far
        lda own,y
        sec
        sbc place,x
        clc
        adc #2
        cmp #5
        bcs far
.endmacro

; Along one axis, `count` is how many places there are from which a box may reach object X's old or
; new one. `start` lies `margin` before the lesser of those two: the first such place is 2 before.
.macro FIND_WINDOW start, count, old, new, margin
        .local forwards, done
        lda new,x
        sec
        sbc old,x
        bcs forwards
        eor #$ff
        adc #5 + 1
        sta count
        lda new,x
        bcc done                        ; always
forwards:
        adc #5 - 1
        sta count
        lda old,x
done:   sbc #margin - 1
        sta start
.endmacro

        .code

_sprites_plan:
.proc _sprites_update
        ldx _loom_count
        bne next
        beq done
check:  lda _loom_y,x
        and #<~3
        cmp _loom_drawn_y,x
        bne changed
        lda _loom_x,x
        eor loom_drawn_x,x
        and #<~3
        bne moved
        lda _loom_x_high,x
        cmp loom_drawn_x_high,x
        bne moved
next:   dex
        bpl check
done:   lda loom_shown
        ldx #0
        rts

at_edge:
        cmp #NOWHERE
        beq next
        jsr clip
        bcc clipped                     ; always

changed:
        ldy _loom_drawn_y,x
        sta _loom_drawn_y,x
        cpy #LIFTED
        beq draw
moved:  jsr lift

draw:   lda _loom_x_high,x
        sta loom_drawn_x_high,x
        lda _loom_x,x
        sta loom_drawn_x,x
        lsr
        eor _loom_y,x
        and #2
        eor _loom_y,x
        and #6
        tay
        lda sizes,y
        sta size
        lda pattern_offsets,y
        ldy _loom_shape,x
        clc
        adc _loom_shape_low,y
        sta pattern
        lda _loom_shape_high,y
        adc #0
        sta pattern+1

        lda new_row,x
        sta loom_row,x
        tay
        lda new_column,x
        sta loom_column,x
        cmp #TEXT_COLUMNS - 2
        bcs at_edge
        cpy #TEXT_ROWS - 2
        bcs at_edge
clipped:
        adc loom_row_low,y
        sta cell
        sta loom_cell_low,x
        lda loom_row_high,y
        adc #0
        sta cell+1
        sta loom_cell_high,x
        lda size
        sta loom_size,x
        EACH_CELL COVER, drawn
drawn:  jmp next
.endproc

; Cuts `size` down to the screen for a box at column A and row Y. Keeps them, and clears the carry.
.proc clip
        tay
        lda size
        cpy #TEXT_COLUMNS - 2
        bcc :+
        and column_limits - (TEXT_COLUMNS - 2),y
:       ldy loom_row,x
        cpy #TEXT_ROWS - 2
        bcc :+
        and row_limits - (TEXT_ROWS - 2),y
:       sta size
        lda loom_column,x
        clc
        rts

column_limits:
        .byte <~THIRD_COLUMN, <~(THIRD_COLUMN | SECOND_COLUMN)
row_limits:
        .byte <~THIRD_ROW, <~(THIRD_ROW | SECOND_ROW)
.endproc

; Draws the pattern's cell Y over a code that is A exclusive-or SPACE. Block graphics merge with it;
; text gives way, unless the pattern is empty there. Keeps X, Y, C and V, and clears N.
.proc merge
        stx object
        tax
        lda loom_quadrants,x
        beq text
        sta merged
        lda (pattern),y
        eor #SPACE
        tax
        lda loom_quadrants,x
        ora merged
        tax
        lda _loom_quadrant_codes,x
        sta (cell),y
        ldx object
        rts
text:   lda (pattern),y
        eor #SPACE
        beq done
        eor #SPACE
        sta (cell),y
done:   ldx object
        rts
.endproc

; Takes object X off the screen, after every object above it that is near where it is or where it
; is going, and counts it in or out of those shown. Keeps X.
.proc lift
        lda _loom_y,x
        cmp #8 * TEXT_ROWS
        bcs off_stage
        lsr
        lsr
        lsr
        sta new_row,x
        lda _loom_x,x
        lsr
        lsr
        lsr
        ldy _loom_x_high,x
        beq located
        cpy #3
        bcs off_stage
        ora page_columns - 1,y
        cmp #TEXT_COLUMNS
        bcc located
off_stage:
        dec loom_shown
        lda #NOWHERE
located:
        sta new_column,x
        txa
        tay

search: dey
        bmi erase
        FIND_WINDOW first_column, column_count, loom_column, new_column, 2
        FIND_WINDOW row_before, row_count, loom_row, new_row, 3
        sec
        bcs try

in_columns:
        lda loom_row,y
        sbc row_before                  ; the carry is clear
        cmp row_count
        bcs miss
        jmp candidate
try:    lda loom_column,y
        WITH_OPERAND sbc, first_column
        WITH_OPERAND cmp, column_count
        bcc in_columns
miss:   dey
        bpl try

erase:  lda loom_column,x
        bmi appears
        lda loom_cell_low,x
        sta cell
        lda loom_cell_high,x
        sta cell+1
        lda loom_size,x
        sta size
        EACH_CELL RESTORE, restored
restored:
        rts
appears:
        inc loom_shown
        rts

candidate:
        lda column_count
        ora row_count
        cmp #8
        bcc in_the_way
        ; After a jump, the windows also hold objects that are near neither end of it.
        BRANCH_IF_FAR loom_row, loom_row, not_here
        BRANCH_IF_FAR loom_column, loom_column, not_here
        bcc in_the_way
not_here:
        BRANCH_IF_FAR loom_row, new_row, far
        BRANCH_IF_FAR loom_column, new_column, far
in_the_way:
        lda loom_column,y
        cmp #NOWHERE
        beq far
        txa
        pha
        tya
        tax
        lda #LIFTED
        sta _loom_drawn_y,x
        jsr lift
        lda #NOWHERE
        sta loom_column,x
        txa
        tay
        pla
        tax
        jmp search
far:    sec
        jmp miss

page_columns:
        .byte 32, 64
.endproc
