; uint8_t loom_buttons(void): the joystick in port 2, and the keys.
;
; Port 1 is wired to the keyboard's rows, and port 2 to the lines that select. So either joystick can
; hold a row low that looks like a key in every line.

        .include "zeropage.inc"
        .export _loom_buttons

KEY_SELECT = $dc00
KEY_ROWS   = $dc01
STICK_BITS = $1f                        ; in the order of the buttons
STOP_LINE  = $7f                        ; which the KERNAL leaves selected

        .include "keys.inc"

        DEFINE_READ_LINE

.proc read_stick
        ldy #$ff
:       sty KEY_SELECT
        lda KEY_SELECT
        sty KEY_SELECT
        cmp KEY_SELECT
        bne :-
        eor #$ff
        and #STICK_BITS
        sta held
        rts
.endproc

.proc read_keys
        LINE %11111110
        KEY 1, START                    ; Return
        LINE %11111101
        KEY 1, UP                       ; W
        KEY 2, LEFT                     ; A
        KEY 5, DOWN                     ; S
        LINE %11111011
        KEY 2, RIGHT                    ; D
        LINE %01111111
        KEY 4, FIRE                     ; space
        KEY 6, FIRE_2                   ; Q
        rts
.endproc

.proc _loom_buttons
        jsr read_stick
        FIND_TRUSTED_ROWS
        LINE 0
        beq done
        jsr read_keys
        LINE $ff
        bne _loom_buttons               ; a joystick has moved meanwhile
done:   lda #STOP_LINE
        sta KEY_SELECT
        ldx #0
        lda held
        rts
.endproc
