; Sorts loom_order by y, and writes the sorted y into the back plan. It is an insertion sort, as
; last frame's order is nearly right: 20 cycles for a sprite in its place, 29 for each step out.

        .include "engine.inc"

sprite  = ptr2
planted = ptr1

SLOT_SIZE = 19

        .data                           ; the code changes itself

; A step of plan.s. Takes and keeps Y = base.
.proc loom_sort
        ldx loom_order
        lda _loom_y,x
        sta plan_y,y
second_slot:
.repeat ::SPRITES_MAX - 1, before
        ldx loom_order + before + 1
        lda _loom_y,x
        sta plan_y + before + 1,y
        cmp plan_y + before,y
        bcs :+
        ldx #before + 1
        jsr lift
:
.endrepeat
        .assert * - second_slot = (SPRITES_MAX - 1) * SLOT_SIZE, error
        jmp loom_gather
.endproc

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
        lda #<loom_sort::second_slot
        sta planted
        lda #>loom_sort::second_slot
        sta planted+1
        ldx #1
next:   cpx #SPRITES_MAX
        beq done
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
        lda planted
        adc #SLOT_SIZE
        sta planted
        bcc next
        inc planted+1
        bne next
done:   rts
jump:   jmp loom_gather
.endproc
