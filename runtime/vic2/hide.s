; void sprites_hide(uint8_t n)

        .include "engine.inc"
        .export _sprites_hide

.proc _sprites_hide
        REQUIRE_SPRITE
        tax
        lda #HIDDEN
        sta _loom_y,x
        rts
.endproc
