; The shape that sprites start with.

        .export _loom_solid_tile

        .segment "SOLID"
solid:  .res 8, $ff
        .res 16, 0
        .res 8, $ff
        .assert solid .mod 16 = 0, lderror, "the CHARS segment must hold whole tiles of 16 bytes"
        .assert * <= $1000, lderror, "CHARS holds more than 254 tiles; see SPRITELOOM_OWN_CHR"

        .rodata
_loom_solid_tile: .byte <(solid / 16)
