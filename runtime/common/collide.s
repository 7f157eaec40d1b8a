; sprites_collide and sprites_hit. The boxes are described in boxes.h.

        .include "stage.inc"
        .import popa, incsp3
        .export _sprites_collide, _sprites_hit, _loom_box_depth
        .export _loom_box_left, _loom_box_right, _loom_box_top, _loom_box_bottom

REACH = 80                              ; as in collide.h
NONE  = 255

distance  = tmp1
sprite    = tmp2
remaining = tmp3
stride    = tmp4                        ; one less than the step
band_top  = ptr1                        ; the lines on which a sprite can be near enough
band_size = ptr1+1

        .data
_loom_box_left:   .res SPRITES_MAX, 0
_loom_box_right:  .res SPRITES_MAX, REACH + SPRITE_WIDTH
_loom_box_top:    .res SPRITES_MAX, 0
_loom_box_bottom: .res SPRITES_MAX, REACH + SPRITE_HEIGHT
_loom_box_depth:  .byte SPRITE_HEIGHT

        .code

; Takes A = the low byte of how far sprite X lies past sprite Y, and the carry as that subtraction
; left it. Goes to `apart` unless their boxes overlap along this axis.
.macro REQUIRE_OVERLAP starts, ends, apart
        .local before, near
        bcc before
        cmp #REACH
        bcs apart
        adc #REACH
        bcc near
before: adc #REACH
        bcc apart
        clc
near:   sta distance                    ; from 0 to twice the reach
        adc starts,x
        cmp ends,y
        bcs apart
        lda #2 * REACH + 1
        sbc distance
        clc
        adc starts,y
        cmp ends,x
        bcs apart
.endmacro

; Clears the carry if sprites X and Y collide. Keeps both.
.proc test_pair
        lda _loom_x,x
        sec
        sbc _loom_x,y
.if ::WIDE
        sta distance
        lda _loom_x_high,x
        sbc _loom_x_high,y
        beq :+
        cmp #$ff
        bne apart
        clc
:       lda distance
.endif
        REQUIRE_OVERLAP _loom_box_left, _loom_box_right, apart
        lda _loom_y,x
        sec
        sbc _loom_y,y
        REQUIRE_OVERLAP _loom_box_top, _loom_box_bottom, apart
        bcc touching
apart:  sec
        rts
touching:
        sty distance
        cpx distance
        beq apart
        REQUIRE_SHOWN x, apart
        REQUIRE_SHOWN y, apart
        rts
.endproc

.proc _sprites_collide
        tax
        jsr popa                        ; keeps X
        tay
        jsr test_pair
        ldx #0
        txa
        rol a
        eor #1
        rts
.endproc

; Most sprites are ruled out by their line alone, in 26 cycles.
.proc _sprites_hit
        tax
        dex
        stx stride
        ldy #2
        lda (arguments),y
        sta sprite
        tax
        lda _loom_y,x
        cmp #HIDDEN
        beq none
        clc
        sbc _loom_box_depth             ; and one more, as the loop's subtraction takes one more too
        sta band_top
        lda _loom_box_depth
        asl a
        sta band_size
        dey
        lda (arguments),y
        tax
        dey
        lda (arguments),y
        beq none
        tay
each:   lda _loom_y,x
        sbc band_top
        cmp band_size
        bcc near
go_on:  txa
        adc stride                      ; the carry is set
        bcs none
        tax
        dey
        bne each
none:   ldx #NONE
found:  txa
        ldx #0
        jmp incsp3

near:   sty remaining
        ldy sprite
        jsr test_pair
        bcc found
        ldy remaining
        bcs go_on
.endproc
