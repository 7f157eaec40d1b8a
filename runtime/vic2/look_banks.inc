; Shapes and colours change less often than positions, so plans share a copy of them: a bank. There
; are two banks, each known by its two bits in loom_look_stale.

SHAPES_A        = $01
COLORS_A        = $02
SHAPES_B        = $04
COLORS_B        = $08
BANK_A          = SHAPES_A | COLORS_A
BANK_B          = SHAPES_B | COLORS_B

        .global loom_shapes_a, loom_shapes_b, loom_colors_a, loom_colors_b
