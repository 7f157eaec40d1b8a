; The banks of shapes and colours, as the beam reads them.

        .include "engine.inc"
        .include "look_banks.inc"

; The two copies of an array start in one page, so that switching is one byte for each channel. The
; linker may not be asked to align, so there is room to step over a page boundary.
        .bss
room:   .res 5 * SPRITES_MAX

.define STRADDLES(first) (>(first) <> >(first + SPRITES_MAX))
loom_shapes_a   = room + SPRITES_MAX * STRADDLES {room}
loom_shapes_b   = loom_shapes_a + SPRITES_MAX
after_shapes    = loom_shapes_b + SPRITES_MAX
loom_colors_a   = after_shapes + SPRITES_MAX * STRADDLES {after_shapes}
loom_colors_b   = loom_colors_a + SPRITES_MAX

        .code

; Makes the loads read the bank of look A. Keeps Y.
.proc loom_aim_at_looks
        ldx #<loom_shapes_a
        and #BANK_A
        beq bank_b
        lda #<loom_colors_a
        jmp aim
bank_b: ldx #<loom_shapes_b
        lda #<loom_colors_b
aim:
.repeat ::CHANNELS, lane
        stx LOAD_SHAPE_FROM + LOAD_OF lane
        sta LOAD_COLOR_FROM + LOAD_OF lane
.endrepeat
        jmp loom_style_show
.endproc
