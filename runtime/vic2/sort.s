; Sorts loom_order by y, and writes the sorted y into the back plan. It is an insertion sort, as
; last frame's order is nearly right: 19 cycles for a sprite in its place, 29 for each step out.

        .include "engine.inc"

sprite  = ptr2
planted = ptr1

GROUP   = 8                             ; slots whose rare cases a branch can reach

        .data                           ; the code changes itself

; The rare case of each slot from `first` to `last`.
.macro LIFTS first, last
.repeat ::SPRITES_MAX, slot
.if slot >= first .and slot <= last
.ident(.sprintf("lift_%d", slot)):
        ldx #slot
        jsr lift
        jmp .ident(.sprintf("slot_%d", slot + 1))
.endif
.endrepeat
.endmacro

        LIFTS 1, GROUP - 1

; A step of plan.s. Takes and keeps Y = base.
loom_sort:
        ldx loom_order
        lda _loom_y,x
        sta plan_y,y
.repeat SPRITES_MAX - 1, before
.ident(.sprintf("slot_%d", before + 1)):
        ldx loom_order + before + 1
        lda _loom_y,x
        sta plan_y + before + 1,y
        cmp plan_y + before,y
        bcc .ident(.sprintf("lift_%d", before + 1))
.if (before + 1) .mod (2 * GROUP) = 0
        jmp .ident(.sprintf("slot_%d", before + 2))
        LIFTS before + 1 - GROUP, before + GROUP
.endif
.endrepeat
.ident(.sprintf("slot_%d", SPRITES_MAX)):
        jmp loom_gather
        LIFTS (SPRITES_MAX - 1) / (2 * GROUP) * 2 * GROUP + GROUP, SPRITES_MAX

        .code

.macro LIFT plan
:       lda plan_y + plan - 1,x
        sta plan_y + plan,x
        lda loom_order-1,x
        sta loom_order,x
        dex
        tya
        cmp plan_y + plan - 1,x         ; there is a 0 above the first slot
        bcc :-
        sta plan_y + plan,x
        lda sprite
        sta loom_order,x
        ldy #plan
        rts
.endmacro

; Moves the sprite at place X, whose y is A, up to where it belongs. Takes and keeps Y = base.
.proc lift
        cpy #STRIDE
        ldy loom_order,x
        sty sprite
        tay
        bcs second
        LIFT 0
second: LIFT STRIDE
.endproc

; Makes the sort end after loom_count sprites, by a jump in place of the next one's first
; instruction.
.proc loom_size_sort
        ldx #1
next:   cpx #SPRITES_MAX
        beq done
        lda slots_low-1,x
        sta planted
        lda slots_high-1,x
        sta planted+1
        ldy #2
:       lda jump,y
        sta (planted),y
        dey
        bpl :-
        cpx loom_count
        beq done
        iny
        lda #OPCODE_LDX
        sta (planted),y
        iny
        txa
        adc #<loom_order                ; carry is clear
        sta (planted),y
        iny
        lda #0
        adc #>loom_order
        sta (planted),y
        inx
        bne next
done:   rts
jump:   jmp loom_gather
.endproc

        .rodata
slots_low:
.repeat SPRITES_MAX - 1, before
        .byte <.ident(.sprintf("slot_%d", before + 1))
.endrepeat
slots_high:
.repeat SPRITES_MAX - 1, before
        .byte >.ident(.sprintf("slot_%d", before + 1))
.endrepeat
