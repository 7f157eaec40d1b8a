; uint8_t loom_buttons(void): the keys. The 80-column models have the business keyboard.

        .include "machine.inc"
        .export _loom_buttons

KEY_SELECT = $e810                      ; a line's number; the other four pins are inputs
KEY_ROWS   = $e812

        .include "keys.inc"

        DEFINE_READ_LINE

.proc _loom_buttons
        lda KEY_SELECT
        pha
        ldx #$ff
        stx trusted
        inx
        stx held
.if ::TEXT_COLUMNS = 80
        LINE 2
        KEY 1, DOWN                     ; S
        LINE 3
        KEY 0, LEFT                     ; A
        KEY 1, RIGHT                    ; D
        KEY 4, START                    ; Return
        LINE 4
        KEY 1, UP                       ; W
        LINE 5
        KEY 0, FIRE_2                   ; Q
        LINE 8
        KEY 2, FIRE                     ; space
.else
        LINE 2
        KEY 0, FIRE_2                   ; Q
        LINE 3
        KEY 0, UP                       ; W
        LINE 4
        KEY 0, LEFT                     ; A
        KEY 1, RIGHT                    ; D
        LINE 5
        KEY 0, DOWN                     ; S
        LINE 6
        KEY 5, START                    ; Return
        LINE 9
        KEY 2, FIRE                     ; space
.endif
        pla
        sta KEY_SELECT
        ldx #0
        lda held
        rts
.endproc
