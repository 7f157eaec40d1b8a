; uint8_t sprites_update(void), sprites_plan(void), sprites_dropped(void)

        .include "engine.inc"
        .import loom_overflowed, loom_thinned_to, loom_low_bits
        .export _sprites_update, _sprites_plan, _sprites_dropped

        .bss
_loom_x:        .res SPRITES_MAX
_loom_x_high:   .res SPRITES_MAX        ; 0 or 1
_loom_y:        .res SPRITES_MAX
loom_shape:     .res SPRITES_MAX
loom_color:     .res SPRITES_MAX
loom_order:     .res SPRITES_MAX        ; sprite numbers by y, as of the last plan
loom_count:     .res 1                  ; 0 outside sprites_begin and sprites_end
loom_dropped:   .res 1
loom_look:      .res 1                  ; the newest bank; see look_banks.inc
loom_look_stale: .res 1

        .code

.proc _sprites_update
        lda #0
        sta loom_entry_count
        jsr _sprites_plan
        inc loom_pending
        rts
.endproc

.proc _sprites_plan
        ldx loom_count
        bne :+
        jsr loom_planner
        lda #0
        tax
        rts
:       jsr loom_begin_plan
        lda loom_look
        and loom_look_stale
        beq :+
        jsr loom_refresh_looks
:       lda loom_look
        ora loom_styled
        sta plan_look,y
        jsr loom_sort
        jsr loom_gather

        lda loom_dropped
        sta loom_overflowed
        lda #0
        sta loom_dropped
        sta loom_thinned_to

        lda base
        clc
        adc loom_count
        tax
        lda loom_last_y
:       cmp plan_y-1,x                  ; there is a 0 above the first slot
        bcs :+
        dex
        bcc :-
:       stx slots_end
        ldy base
        cpx base
        beq empty
        lda plan_y,y
        cmp loom_first_y
        bcc above_the_stage

visible:
        tya
        clc
        adc #CHANNELS
        tay
        cpy slots_end
        bcs :+
        jsr loom_schedule
:       ldy slots_end
        lda #PLAN_END                   ; has STARTS_BATCH too
        sta plan_sprite,y
        sta plan_line,y
        bit loom_styled
        bpl :+
        jsr loom_style_plan
:       lda slots_end
        sec
        sbc base
        tax
        cpx #CHANNELS
        bcc :+
        ldx #CHANNELS
:       ldy base
        pha
        lda loom_low_bits,x
        sta plan_enable,y
        pla
        ldx #0
        rts

above_the_stage:
        iny
        cpy slots_end
        beq empty
        lda plan_y,y
        cmp loom_first_y
        bcc above_the_stage
        tya
        sbc base                        ; carry is set
        ldy base
        jsr loom_remove
        ldy base
        jmp visible

empty:  ldy base
        jsr loom_empty_plan
        lda #0
        tax
        rts
.endproc

.proc _sprites_dropped
        lda loom_dropped
        ldx #0
        rts
.endproc
