; Reading single keys from a Commodore's matrix. The includer defines KEY_SELECT and KEY_ROWS, the
; two ports, and has a line of the matrix read with LINE before it asks for that line's KEYs.

; As in spriteloom/input.h.
UP     = $01
DOWN   = $02
LEFT   = $04
RIGHT  = $08
FIRE   = $10
FIRE_2 = $20
START  = $80

held    = tmp1
trusted = tmp2                          ; the rows that no joystick holds low

; Returns A and X = a bit for each key that is down in the line that Y selects. Interrupts stay on,
; for the sprites' sake, and the KERNAL's scan selects other lines: so two readings must agree.
.macro DEFINE_READ_LINE
.proc read_line
        sty KEY_SELECT
        lda KEY_ROWS
        sty KEY_SELECT
        cmp KEY_ROWS
        bne read_line
        eor #$ff
        and trusted
        tax
        rts
.endproc
.endmacro

.macro LINE select
        ldy #select
        jsr read_line
.endmacro

.macro KEY row, button
        .local up
        txa
        and #1 << row
        beq up
        lda held
        ora #button
        sta held
up:
.endmacro

; Selects no line, and stops trusting the rows that are low even so.
.macro FIND_TRUSTED_ROWS
        lda #$ff
        sta trusted
        LINE $ff
        eor #$ff
        sta trusted
.endmacro
