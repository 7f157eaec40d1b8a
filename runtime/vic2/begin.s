; void sprites_begin(uint8_t count), sprites_end(void)

        .include "engine.inc"
        .include "look_banks.inc"
        .import _loom_solid_shape, _sprites_plan
        .export _sprites_begin, _sprites_end

WHITE = 1

.proc _sprites_begin
        cmp #SPRITES_MAX
        bcc :+
        lda #SPRITES_MAX
:       tax
        bne :+
        inx                             ; one hidden sprite is as good as none
:       stx loom_count
        stx plan_full_end
        txa
        clc
        adc #STRIDE
        sta plan_full_end+STRIDE
        lda loom_unusual
        and #LISTED
.if ::MULTIPLEXED
        ora #UNSETTLED
.endif
        sta loom_unusual
        jsr loom_size_sort
        jsr loom_borrow_zero_page
        jsr _loom_solid_shape
        tay
        ldx #SPRITES_MAX - 1
:       tya
        sta loom_shape,x
        txa
        sta loom_order,x
        lda #HIDDEN
        sta _loom_y,x
        lda VIC_BACKGROUND
        and #$0f
        eor #WHITE                      ; black, if the background is white
        beq @black
        lda #WHITE
@black: sta loom_color,x
        dex
        bpl :-
        lda #BANK_A | BANK_B
        sta loom_look_stale
        sta loom_look
        inx
        stx loom_dropped
        SET_JUMP loom_planner, _sprites_plan
        jsr loom_style_reset
        jmp loom_start
.endproc

.proc _sprites_end
        lda loom_unusual
        ora #NO_SPRITES
        sta loom_unusual
        SET_JUMP loom_planner, loom_plan_no_sprites
        jsr loom_style_reset
        jsr loom_close_border
        jsr loom_stop
        jmp loom_return_zero_page
.endproc
