; sprites_set_shape, sprites_set_color and sprites_hide.

        .include "engine.inc"
        .import popa, _loom_tune_color
        .export _sprites_set_shape, _sprites_set_color, _sprites_hide

.macro SET array
        tax
        jsr popa                        ; keeps X
        REQUIRE_SPRITE
        tay
        txa
        sta array,y
        rts
.endmacro

.proc _sprites_set_shape
        SET loom_shape
.endproc

.proc _sprites_set_color
        tax
        lsr                             ; colour names are odd
        txa
        bcc set
        jsr _loom_tune_color
set:    SET loom_color
.endproc

.proc _sprites_hide
        REQUIRE_SPRITE
        tay
        lda #HIDDEN
        sta _loom_y,y
        rts
.endproc
