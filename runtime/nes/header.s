; The iNES header. A program that exports its own ines_header replaces this one.

        .export ines_header

PRG_BANKS = 2
CHR_BANKS = 1
SIDE_BY_SIDE = 1                        ; vertical mirroring, for scrolling sideways

        .segment "HEADER"

ines_header:
        .byte "NES", $1a, PRG_BANKS, CHR_BANKS, SIDE_BY_SIDE
        .res 9, 0
