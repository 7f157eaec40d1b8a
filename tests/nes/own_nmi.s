; A program's own NMI, and a header for another mapper: CNROM.

        .import spriteloom_vblank
        .export nmi, ines_header, _nmis

        .segment "HEADER"
ines_header:
        .byte "NES", $1a, 2, 1, $31
        .res 9, 0

        .segment "CHARS"                ; all of it, with only the top row of tile 0 drawn
        .byte $ff
        .res $1fff, 0

        .bss
_nmis:  .res 1

        .code
nmi:    pha
        txa
        pha
        tya
        pha
        jsr spriteloom_vblank
        inc _nmis
        pla
        tay
        pla
        tax
        pla
        rti
