; Sorts loom_order by y, and writes the sorted y into the back plan. It is an insertion sort, as
; last frame's order is nearly right: 20 cycles for a sprite in its place, 35 for each step out.

        .include "engine.inc"

here    = ptr1                          ; the back plan's y
above   = ptr2                          ; the same, one slot up
key     = ptr3
planted = ptr1

SLOT_SIZE = 19

        .data                           ; the code changes itself

; Takes and keeps Y = base.
.proc loom_sort
        tya
        clc
        adc #<(plan_y - 1)
        sta above
        ldx #>(plan_y - 1)
        bcc :+
        inx
        clc
:       stx above+1
        adc #1
        sta here
        bcc :+
        inx
:       stx here+1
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
        ldy #before + 1
        jsr lift
:
.endrepeat
        .assert * - second_slot = (SPRITES_MAX - 1) * SLOT_SIZE, error
last:   rts
.endproc

        .code

; Moves sprite X, whose y is A, up from place Y to where it belongs. Returns Y = base.
.proc lift
        sta key
:       lda (above),y
        sta (here),y
        lda loom_order-1,y
        sta loom_order,y
        dey
        lda key
        cmp (above),y                   ; there is a 0 above the first slot
        bcc :-
        sta (here),y
        txa
        sta loom_order,y
        ldy base
        rts
.endproc

; Makes the sort stop after loom_count sprites.
.proc loom_size_sort
        lda #<loom_sort::second_slot
        sta planted
        lda #>loom_sort::second_slot
        sta planted+1
        ldx #1
        ldy #0
next:   cpx #SPRITES_MAX
        beq done
        lda #OPCODE_LDX
        cpx loom_count
        bcc :+
        lda #OPCODE_RTS
:       sta (planted),y
        inx
        lda planted
        clc
        adc #SLOT_SIZE
        sta planted
        bcc next
        inc planted+1
        bne next
done:   rts
.endproc
