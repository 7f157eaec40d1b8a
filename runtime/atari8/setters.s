; sprites_set_shape, sprites_set_color and sprites_hide, and the rare case of the sprites_place macro.

        .include "engine.inc"
        .import popa
        .export _sprites_set_shape, _sprites_set_color, _sprites_hide, _loom_hide_placed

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
        SET loom_color
.endproc

_loom_hide_placed:
        lda _loom_placing
.proc _sprites_hide
        REQUIRE_SPRITE
        tay
        lda #HIDDEN
        sta _loom_y,y
        rts
.endproc
