; void sprites_protect(uint8_t first, uint8_t count): gives sprites the claim that always wins.

        .include "engine.inc"
        .include "protect.inc"
        .export _sprites_protect

first = tmp1
count = tmp2

.proc _sprites_protect
        STORE_PROTECTED first, count
        ldx #SPRITES_MAX - 1
each:   ldy #0
        txa
        sec
        sbc first
        cmp count
        bcs :+
        ldy #PROTECTED
:       tya
        cmp loom_claim,x
        bcs set
        ldy loom_claim,x
        cpy #PROTECTED
        bne next                        ; the others keep their turns
set:    sta loom_claim,x
next:   dex
        bpl each
        rts
.endproc
