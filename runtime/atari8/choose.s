; Sorts the sprites, and fills the plan's slots with those that have room. With schedule.s this
; takes 3,400 cycles for 16 sprites, of the 17,670 that an NTSC frame leaves: no room for C.

        .include "engine.inc"

; A claim counts up from here for each update in a row that drops its sprite, and down for each
; crowded one that shows it. The weakest claim loses, so the loss goes round.
EVEN_CLAIM = 128

STAGE_WIDTH = 512

next = tmp1                             ; in loom_order
sprite = tmp2
top = tmp3
slots = ptr1
loser = ptr1+1                          ; its slot

; An insertion sort, since the last update's order is nearly right.
.proc sort
        ldx #0
rising: ldy loom_order,x
        lda _loom_y,y
        inx
        cpx loom_count
        bcs done
        ldy loom_order,x
        cmp _loom_y,y
        bcc rising
        beq rising
        stx next
        sty sprite
        lda _loom_y,y
        sta top
        ldy loom_order-1,x
shift:  tya
        sta loom_order,x
        dex
        beq insert
        ldy loom_order-1,x
        lda top
        cmp _loom_y,y
        bcc shift
insert: lda sprite
        sta loom_order,x
        ldx next
        bne rising
done:   rts
.endproc

.proc loom_choose
        jsr sort
        ldx #0                          ; slots filled
        stx loom_dropped
        stx next
        ldy #0
        beq test
each:   lda loom_order,y
        sta loom_slot_sprite,x
        tay
        lda _loom_x_high,y
        cmp #>STAGE_WIDTH
        bcs skip
        lda _loom_y,y
        cmp #END_LINE
        bcs done
        sta loom_slot_top,x
        cpx #PLAYERS
        bcc fits
        sbc loom_slot_top-PLAYERS,x
        cmp #SPRITES_HEIGHT + REUSE_LINES
        bcs fits
        jsr drop_one
fits:   inx
skip:   inc next
        ldy next
test:   cpy loom_count
        bcc each
done:   stx loom_slots
        lda loom_dropped
        bne weaken_shown
        rts
.endproc

; X is the number of slots.
.proc weaken_shown
each:   ldy loom_slot_sprite-1,x
        lda loom_claim,y
        beq skip
        bpl :+
        cmp #PROTECTED
        beq skip
        lda #EVEN_CLAIM
:       sec
        sbc #1
        sta loom_claim,y
skip:   dex
        bne each
        rts
.endproc

; Slot X, which holds sprite Y, shares a line with the four before it. Closes up over the weakest of
; the five, and leaves X at the last slot.
.proc drop_one
        inc loom_dropped
        stx slots
        stx loser
        lda loom_claim,y
.repeat ::PLAYERS
        dex
        ldy loom_slot_sprite,x
        cmp loom_claim,y
        bcc :+
        beq :+
        lda loom_claim,y
        stx loser
:
.endrepeat
        ldx loser
        ldy loom_slot_sprite,x
        cmp #EVEN_CLAIM
        bcs :+
        lda #EVEN_CLAIM
        sec
:       adc #0
        cmp #PROTECTED
        beq test
        sta loom_claim,y
        bne test
close:  lda loom_slot_sprite+1,x
        sta loom_slot_sprite,x
        lda loom_slot_top+1,x
        sta loom_slot_top,x
        inx
test:   cpx slots
        bcc close
        dex
        rts
.endproc
