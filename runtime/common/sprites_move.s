; uint8_t sprites_move(void). A sprite has 75 cycles, of which the four additions take 52.

        .include "stage.inc"
        .import _loom_dx, _loom_dx_fraction, _loom_x_fraction
        .import _loom_dy, _loom_dy_fraction, _loom_y_fraction
        .export _sprites_move, _sprites_gone

TOP_SPEED = 16
; From a y below this, a move cannot pass 255, and one that passes 0 ends at or above it.
PLAIN_Y = .min(256 - TOP_SPEED, STAGE_BOTTOM)

gone  = tmp1
old_y = tmp2

        .bss
_sprites_gone: .res SPRITES_MAX

        .code

; Takes the carry clear and Y = the old y. Leaves A = the new one.
.macro ADD_DY
        lda _loom_y_fraction,x
        adc _loom_dy_fraction,x
        sta _loom_y_fraction,x
        tya
        adc _loom_dy,x
        sta _loom_y,x
.endmacro

.if HIDDEN
low:    cpy #HIDDEN
        beq next
        ADD_DY
.endif
near_an_edge:
        sty old_y
        lda _loom_y,x
        cmp old_y
        beq stays
        ldy _loom_dy,x
        bmi rising
        bcc leaves
.if STAGE_BOTTOM < 256
        cmp #STAGE_BOTTOM
        bcs leaves
.endif
stays:  clc
        bcc across
rising:
.if HIDDEN = 0
        tay
        beq leaves
.endif
        bcc across
leaves: lda #HIDDEN
        sta _loom_y,x
        ldy gone
        inc gone
        txa
        sta _sprites_gone,y
        clc
        bcc next

leftwards:
        adc _loom_x,x
        sta _loom_x,x
.if WIDE
        bcc previous_page
.else
        bcc leaves
.endif
.if HIDDEN = 0
        clc
.endif
next:   dex
        bmi done
.if HIDDEN
each:   ldy _loom_y,x
        cpy #PLAIN_Y
        bcs low
        ADD_DY
        cmp #PLAIN_Y
.else
each:   ldy _loom_y,x
        beq next
        ADD_DY
        sbc #TOP_SPEED                  ; or one more
        cmp #PLAIN_Y - TOP_SPEED - 1
.endif
        bcs near_an_edge
across: lda _loom_x_fraction,x
        adc _loom_dx_fraction,x
        sta _loom_x_fraction,x
        lda _loom_dx,x
        bmi leftwards
        adc _loom_x,x
        sta _loom_x,x
.if WIDE
        bcs next_page
.else
        bcs leaves
.endif
.if <STAGE_RIGHT
        bvs half_page
.endif
        dex
        bpl each
done:   lda gone
        ldx #0
        rts

_sprites_move:
        ldx #0
        stx gone
        ldx sprite_count
.if HIDDEN
        jmp next
.else
        clc
        bcc next
.endif

.if WIDE
previous_page:
        lda _loom_x_high,x
        beq leaves_sideways
        dec _loom_x_high,x
        bcc next

half_page:
next_page:
        lda _loom_x_high,x
        bvs :+
        cmp #LAST_X_HIGH
        bcs leaves_sideways
        inc _loom_x_high,x
:       cmp #LAST_X_HIGH
        bcc next
leaves_sideways:
        jmp leaves
.endif
