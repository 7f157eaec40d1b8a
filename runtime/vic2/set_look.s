; void sprites_set_shape(uint8_t n, uint8_t shape), sprites_set_color(uint8_t n, uint8_t color)

        .include "engine.inc"
        .include "look_banks.inc"
        .import popa
        .export _sprites_set_shape, _sprites_set_color

.macro SET array, copies
        tax
        jsr popa                        ; keeps X
        REQUIRE_SPRITE
        tay
        txa
        cmp array,y
        beq :+
        sta array,y
        lda loom_look_stale
        ora #copies
        sta loom_look_stale
:       rts
.endmacro

.proc _sprites_set_shape
        SET loom_shape, SHAPES_A | SHAPES_B
.endproc

.proc _sprites_set_color
        SET loom_color, COLORS_A | COLORS_B
.endproc
