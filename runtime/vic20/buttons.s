; uint8_t loom_buttons(void): the joystick, and the keys. The stick's "right" is wired to one of the
; lines that select keys, and reads only while that is an input.

        .include "zeropage.inc"
        .export _loom_buttons

STICK         = $911f                   ; bits 2 to 5 are up, down, left and fire
KEY_SELECT    = $9120
KEY_ROWS      = $9121
KEY_DIRECTION = $9122
STICK_RIGHT   = $80
STOP_LINE     = $f7                     ; which the KERNAL leaves selected

        .include "keys.inc"

        DEFINE_READ_LINE

.proc read_stick
        lda STICK
        eor #$ff
        tax
        lsr a
        lsr a
        and #UP | DOWN | LEFT
        sta held
        KEY 5, FIRE
        php
        sei                             ; the KERNAL's scan would miss that line's keys
        ldy #$ff
        sty KEY_SELECT
        lda #<~STICK_RIGHT
        sta KEY_DIRECTION
        lda KEY_SELECT
        sty KEY_DIRECTION
        plp
        eor #$ff
        tax
        KEY 7, RIGHT
        rts
.endproc

.proc read_keys
        LINE %11111101
        KEY 1, UP                       ; W
        KEY 7, START                    ; Return
        LINE %11111011
        KEY 1, LEFT                     ; A
        KEY 2, RIGHT                    ; D
        LINE %11101111
        KEY 0, FIRE                     ; space
        LINE %11011111
        KEY 1, DOWN                     ; S
        LINE %10111111
        KEY 0, FIRE_2                   ; Q
        rts
.endproc

.proc _loom_buttons
        jsr read_stick
        FIND_TRUSTED_ROWS
        LINE 0
        beq :+
        jsr read_keys
:       lda #STOP_LINE
        sta KEY_SELECT
        ldx #0
        lda held
        rts
.endproc
