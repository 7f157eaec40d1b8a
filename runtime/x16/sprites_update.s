; uint8_t sprites_update(void): stages the plan; see engine.h. As C, the loop for positions alone
; takes over 100 cycles a sprite, of the 78 that there are for everything.

        .include "vera.inc"
        .include "zeropage.inc"
        .import _loom_count, _loom_slots, _loom_changed, _loom_stage_page, _loom_next_group
        .import _loom_varied, _loom_reset, _loom_order_groups
        .import _loom_x, _loom_x_high, _loom_y
        .import _loom_shape_low, _loom_shape_high, _loom_size_and_color, _loom_depth
        .import loom_pending, loom_hand_over, loom_watch_crowding, loom_crowded
        .export _sprites_update, _sprites_plan

ORIGIN   = 16
STAGES   = 4

POSITION = 1 << ATTRIBUTE::X_LOW | 1 << ATTRIBUTE::X_HIGH | 1 << ATTRIBUTE::Y_LOW

start  = tmp1                           ; `first`, nearer to hand
hidden = tmp2
wanted = tmp3                           ; a bit for each attribute byte to upload

        .bss
first:  .res 1                          ; the sprite in slot 0
stage:  .res 1
above:  .res 1                          ; Y_HIGH's bit, if a sprite of the last plan crosses the top

        .code

; Moves Y on by a group of sprites, and sets Z once it has been round.
.macro NEXT_GROUP
        lda _loom_next_group,y
        tay
        cpy start
.endmacro

.macro STAGE_LOOK attribute, values
        .local loop, done
        lda wanted
        and #1 << attribute
        bne :+
        jmp done
:       lda _loom_stage_page
        ldx #attribute
        AIM 0
        ldy start
loop:
    .repeat ::GROUP, index
        lda values + index,y
        sta VERA_DATA0
    .endrepeat
        NEXT_GROUP
        bne loop
done:
.endmacro

_sprites_plan:
.proc _sprites_update
        ldx _loom_slots
        bne :+
        txa
        rts
:       cpx _loom_count                 ; the macro for placing does not know the count
        beq :+
        dex
        stz _loom_y,x
        bra :-

:       lda stage
        inc
        and #STAGES - 1
        sta stage
        asl
        asl
        ora #STAGE_PAGE
        sta _loom_stage_page

        ; A plan that is still waiting is replaced, so its changes become this one's.
        lda _loom_changed
        tsb _loom_varied
        ora _loom_reset
        ora loom_pending
        ora above
        ora #POSITION
        sta wanted
        stz _loom_changed
        stz _loom_reset
        stz above
        stz hidden

        jsr rotate
        jsr reorder
        jsr stage_x
        jsr stage_y
        jsr stage_looks
        lda wanted
        jsr loom_hand_over

        ldx stage
        lda hidden
        jsr loom_watch_crowding
        lda _loom_slots
        sec
        sbc hidden
        ldx #0
        rts
.endproc

.proc rotate
        lda loom_crowded
        beq :+
        lda first
        clc
        adc #GROUP
        cmp _loom_slots
        bcc :+
        lda #0
:       sta start
        cmp first
        beq done
        sta first
        lda _loom_varied
        tsb wanted
done:   rts
.endproc

; The routine is C, which leaves tmp2 and tmp3 alone.
.proc reorder
        lda _loom_order_groups+1
        beq done
        lda start
        jsr call
        sta start
done:   rts
call:   jmp (_loom_order_groups)
.endproc

; VERA takes ten bits. Adding -ORIGIN in ten bits never carries out of the high byte.
.proc stage_x
        lda _loom_stage_page
        ldx #ATTRIBUTE::X_HIGH
        AIM 1
        dex
        AIM 0
        ldy start
loop:   clc
.repeat ::GROUP, index
        lda _loom_x + index,y
        adc #<($400 - ORIGIN)
        sta VERA_DATA0
        lda _loom_x_high + index,y
        adc #>($400 - ORIGIN)
        sta VERA_DATA1
.endrepeat
        NEXT_GROUP
        beq done
        jmp loop
done:   rts
.endproc

; The high bytes are staged only while a sprite crosses the top, and once after.
.proc stage_y
        lda wanted
        and #1 << ATTRIBUTE::Y_HIGH
        beq :+
        jsr clear_y_high
:       lda _loom_stage_page
        ldx #ATTRIBUTE::Y_LOW
        AIM 0
        ldy start
        sec
loop:
.repeat ::GROUP, index
        lda _loom_y + index,y
        sbc #ORIGIN
        bcs :+
        jsr off_the_top
:       sta VERA_DATA0
.endrepeat
        NEXT_GROUP
        beq done
        sec
        jmp loop
done:   rts
.endproc

; A is the low byte of a negative line; it and Y are kept, and the carry is set. A hidden sprite
; goes below the picture, where it needs no high byte.
.proc off_the_top
        cmp #<-ORIGIN
        bne crosses
        inc hidden
        rts
crosses:
        pha
        lda #1 << ATTRIBUTE::Y_HIGH
        sta above
        bit wanted
        bne :+
        tsb wanted
        phy
        jsr clear_y_high
        ply
:       lda #STEP_0
        sta VERA_HIGH
        inc VERA_LOW
        lda #>($400 - ORIGIN)
        sta VERA_DATA0
        dec VERA_LOW
        lda #STEP_8
        sta VERA_HIGH
        pla
        sec
        rts
.endproc

.proc clear_y_high
        lda _loom_stage_page
        ldx #ATTRIBUTE::Y_HIGH
        AIM 1
        stz VERA_CONTROL
        ldx #128 / GROUP
:
.repeat ::GROUP
        stz VERA_DATA1
.endrepeat
        dex
        bne :-
        rts
.endproc

.proc stage_looks
        STAGE_LOOK ATTRIBUTE::SHAPE_LOW, _loom_shape_low
        STAGE_LOOK ATTRIBUTE::SHAPE_HIGH, _loom_shape_high
        STAGE_LOOK ATTRIBUTE::DEPTH, _loom_depth
        STAGE_LOOK ATTRIBUTE::SIZE_AND_COLOR, _loom_size_and_color
        rts
.endproc
