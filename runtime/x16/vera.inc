; VERA's registers, as on the production board.

VERA_LOW        = $9f20                 ; these three belong to the port that VERA_CONTROL selects
VERA_MIDDLE     = $9f21
VERA_HIGH       = $9f22
VERA_DATA0      = $9f23
VERA_DATA1      = $9f24
VERA_CONTROL    = $9f25
VERA_INTERRUPTS = $9f27

STEP_0          = $01                   ; for VERA_HIGH: above $10000, and standing still
STEP_8          = $41                   ; or moving on by one sprite

ATTRIBUTES_PAGE = $fc
STAGE_PAGE      = $a0                   ; four copies of the attribute table, of four pages each
GROUP           = 16                    ; slots are taken, copied and rotated so many at a time

; The bytes of a sprite's attributes.
.enum ATTRIBUTE
        SHAPE_LOW
        SHAPE_HIGH
        X_LOW
        X_HIGH
        Y_LOW
        Y_HIGH
        DEPTH
        SIZE_AND_COLOR
.endenum

; Points a port at byte X of the first sprite in the table at page A. Leaves that port selected.
.macro AIM port
    .if port
        ldy #1
        sty VERA_CONTROL
    .else
        stz VERA_CONTROL
    .endif
        sta VERA_MIDDLE
        stx VERA_LOW
        ldy #STEP_8
        sty VERA_HIGH
.endmacro
