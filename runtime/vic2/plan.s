; uint8_t sprites_update(void), sprites_plan(void), sprites_dropped(void)
;
; The straight path is for a plain frame. Everything else hides behind loom_unusual.

        .include "engine.inc"
        .include "timing.inc"
        .export _sprites_update, _sprites_plan, _sprites_dropped

ending  = sreg+1                        ; 0, or any of:
STYLE_IT = STYLED
HOLD_IT  = $01                          ; raster_commit will hand the plan over

        .bss
_loom_x:        .res SPRITES_MAX
_loom_x_high:   .res SPRITES_MAX        ; 0 or 1
_loom_y:        .res SPRITES_MAX
loom_shape:     .res SPRITES_MAX
loom_color:     .res SPRITES_MAX
.if !BORROWED
loom_order:     .res SPRITES_MAX
.endif
loom_count:     .res 1
loom_dropped:   .res 1
loom_look:      .res 1                  ; plan_look for the next plan
loom_look_stale: .res 1

        .code

; Takes A = HOLD_IT or 0.
unusual:
        tax
        bne :+
        sta loom_entry_count
:       ora loom_styled
        sta ending
        jsr loom_begin_plan
        lda loom_unusual
        lsr a                           ; NO_SPRITES
        bcs no_sprites
        lda loom_unusual
        and #LISTED
        ora loom_styled
        ora loom_look
        sta loom_look
.if MULTIPLEXED
        lda obstacle
        sec
        sbc #LATEST_END
        bit loom_styled
        bmi all_with_care
        bcs settle
all_with_care:
        lda #0
.endif
settle:
.if MULTIPLEXED
        sta limit
        jsr loom_review_drops
        lda loom_next_budget
        sta loom_swap_budget
        lda #SWAP_BUDGET
        sta loom_next_budget
.endif
        jmp limited

no_sprites:
        jmp empty

new_looks:
        jsr loom_refresh_looks
        lda loom_look
        jmp looks

_sprites_plan:
        lda #HOLD_IT
        bne unusual

unsettled:
        eor #UNSETTLED
        bne unusual_update
        sta ending
        lda #NO_ENTRY
        bne settle

unusual_update:
        lda #0
        beq unusual

_sprites_update:
        lda loom_front
        cmp loom_newest
        bne unusual_update
        eor #STRIDE
        sta base
        tay
        lda loom_unusual
        bne unsettled
        sta ending
        lda #SWAP_BUDGET
        sta loom_swap_budget
limited:
        lda loom_look
        bit loom_look_stale
        bne new_looks
looks:  sta plan_look,y
        tya
        bne :+
        jmp loom_sort_first
:       jmp loom_sort_second

loom_sorted:                            ; with Y = base
        ldx plan_full_end,y
        lda loom_last_y
        cmp plan_y-1,x
        bcc below_the_stage
trimmed:
        stx slots_end
        lda plan_y,y
        cmp #FIRST_Y_CLOSED
        bcc near_the_top
visible:
        tya
        adc #CHANNELS - 1               ; carry is set
        tay
.if MULTIPLEXED
        cpy slots_end
        bcs few
        jmp loom_schedule
.else
        sec
        bcs few
.endif

loom_scheduled:
        ldy slots_end
        lda #PLAN_END                   ; has STARTS_BATCH too
        sta plan_sprite,y
        sta plan_line,y
        ldx ending
        bne unusual_ending
hand_over:
        lda base
        sta loom_newest
count:  tya
        sec
        sbc base
        rts

unusual_ending:
        bpl :+
        jsr loom_style_plan
        ldy slots_end
:       ldx #0
        lsr ending
        bcc hand_over
        bcs count

few:    lda slots_end
        sbc base                        ; carry is set
        tax
        lda loom_first_lanes,x
        ldy base
        sta plan_enable,y
        lda plan_look,y
        ora #FEW | LISTED               ; so that top.s looks closer in every frame
        sta plan_look,y
        jmp loom_scheduled

below_the_stage:
        dex
        cmp plan_y-1,x                  ; there is a 0 above the first slot
        bcc below_the_stage
        cpx base
        bne trimmed
empty:  ldy base
        jsr loom_empty_plan
        lda #0
        beq unusual_ending              ; a plan without sprites needs no styles

near_the_top:
.if MULTIPLEXED
        lda #0                          ; the scheduler's quick sums would wrap
        sta limit
        lda loom_unusual
        ora #UNSETTLED
        sta loom_unusual
.endif
:       lda plan_y,y
        cmp loom_first_y
        bcs :+
        iny
        cpy slots_end
        bne :-
        beq empty
:       tya
        sbc base                        ; carry is set
        beq :+
        ldy base
        sty loom_batched
        jsr loom_remove
        ldy base
:       sec
        jmp visible

.proc _sprites_dropped
        lda loom_dropped
        ldx #0
        rts
.endproc
