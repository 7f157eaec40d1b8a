; void sprites_place(uint8_t n, uint16_t x, uint16_t y), as a function.

        .include "engine.inc"
        .import popa, popax
        .export _sprites_place

new_x = ptr1
new_y = tmp1

.proc _sprites_place
        cpx #0
        beq :+
        lda #HIDDEN
:       sta new_y
        jsr popax
        sta new_x
        stx new_x+1
        jsr popa
        REQUIRE_SPRITE
        tax
        lda #HIDDEN
        ldy new_x+1
        cpy #2
        bcs :+
        tya
        sta _loom_x_high,x
        lda new_x
        sta _loom_x,x
        lda new_y
:       sta _loom_y,x
        rts
.endproc
