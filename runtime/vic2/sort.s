; Sorts loom_order by y and copies the sprites into the back plan, in one pass.
;
; Last frame's order is nearly right. A sprite in its place costs 33 cycles; one that is not trades
; places with the one before, which is then done again, for 60. Each plan has its own copy of the
; code, so that no index is spent on it and A is free to collect the ninth bits.

        .include "engine.inc"

; Each round of eight slots has its swaps inside this one, within reach of all their branches.
MIDDLE = 3

; X is the sprite in `slot`.
.macro SWAP plan, slot
.ident(.sprintf("swap_%d", slot)):
        ldy loom_order + slot - 1
        sty loom_order + slot
        stx loom_order + slot - 1
.if (slot) .mod ::CHANNELS = 0
        lda plan_x_high + plan + slot - ::CHANNELS
.endif
        lsr a
.if (slot) .mod ::CHANNELS = ::MIDDLE && ::MULTIPLEXED
        dec loom_swap_budget
        bpl .ident(.sprintf("slot_%d", slot - 1))
        jmp loom_scrambled
.elseif (slot) .mod ::CHANNELS = 0 || ::BORROWED = 0    ; too far for a branch
        jmp .ident(.sprintf("slot_%d", slot - 1))
.else
        bpl .ident(.sprintf("slot_%d", slot - 1))     ; always
.endif
.endmacro

.macro SLOT plan, slot
.ident(.sprintf("slot_%d", slot)):
        ldx loom_order + slot
        ldy _loom_y,x
.if slot > 0
        cpy plan_y + plan + slot - 1
.if slot = .min(slot / ::CHANNELS * ::CHANNELS + ::MIDDLE, ::SPRITES_MAX - 1)
        bcs :+
        SWAP plan, slot
.repeat .min(::CHANNELS, ::SPRITES_MAX - slot / ::CHANNELS * ::CHANNELS), lane
.if lane <> slot .mod ::CHANNELS && (lane > 0 || slot >= ::CHANNELS)
        SWAP plan, (slot / ::CHANNELS * ::CHANNELS + lane)
.endif
.endrepeat
:
.else
        bcc .ident(.sprintf("swap_%d", slot))
.endif
.endif
        sty plan_y + plan + slot
        stx plan_sprite + plan + slot
        ldy _loom_x,x
        sty plan_x + plan + slot
.if slot .mod ::CHANNELS = 0
        lda _loom_x_high,x
.else
        asl a
        ora _loom_x_high,x
.endif
.if slot .mod ::CHANNELS = ::CHANNELS - 1
        sta plan_x_high + plan + slot - (::CHANNELS - 1)
.endif
.endmacro

.macro SORT plan
.repeat ::SPRITES_MAX, slot
        SLOT plan, slot
.endrepeat
.ident(.sprintf("slot_%d", ::SPRITES_MAX)):
        ldy #plan
        jmp loom_sorted
.endmacro

        .data                           ; the code changes itself

; Steps of plan.s, which go on to loom_sorted with Y = base.
.proc loom_sort_first
        SORT 0
.endproc

.proc loom_sort_second
        SORT ::STRIDE
.endproc

        .code

; Ends a pass early, or within a round. A holds the ninth bits of the last round, which may be short.
.proc cut_short
        ldx loom_count
        ldy missing
        beq store
:       asl a
        inx
        dey
        bne :-
store:  pha
        txa
        clc
        adc base
        tax
        pla
        sta plan_x_high-CHANNELS,x
        ldy base
        jmp loom_sorted
.endproc

; Makes the passes end after loom_count sprites, by a jump in place of the next one's code.
.proc loom_size_sort
        jsr trade_jumps                 ; takes the last ones out
        lda #0
        sec
        sbc loom_count
        and #CHANNELS - 1
        sta missing
        ldx loom_count
.if ::SPRITES_MAX .mod ::CHANNELS = 0
        cpx #SPRITES_MAX
        bne :+
        ldx #0
:
.endif
        stx cut_at
.endproc
        ; falls through

; Exchanges `jumps` with the code of slot `cut_at`, unless that is 0.
.proc trade_jumps
code = ptr1
        ldx cut_at
        beq done
        lda slots_low-1,x
        ldy slots_high-1,x
        ldx #0
        jsr trade
        lda code
        clc
        adc #<(loom_sort_second - loom_sort_first)
        pha
        lda code+1
        adc #>(loom_sort_second - loom_sort_first)
        tay
        pla
trade:  sta code
        sty code+1
        ldy #0
:       lda (code),y
        pha
        lda jumps,x
        sta (code),y
        pla
        sta jumps,x
        inx
        iny
        cpy #3
        bne :-
done:   rts
.endproc

        .data
jumps:  jmp cut_short
        jmp cut_short

        .bss
cut_at:  .res 1
missing: .res 1                         ; slots that the last round lacks

        .rodata
slots_low:
.repeat SPRITES_MAX, slot
        .byte <loom_sort_first::.ident(.sprintf("slot_%d", slot + 1))
.endrepeat
slots_high:
.repeat SPRITES_MAX, slot
        .byte >loom_sort_first::.ident(.sprintf("slot_%d", slot + 1))
.endrepeat
