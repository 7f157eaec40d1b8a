; Start-up: the KERNAL boots with 80 by 60 cells, where sprites would be half the size.

        .include "vera.inc"
        .export _loom_paper
        .import _loom_vera_seek, pushax
        .constructor set_mode

SCREEN_MODE  = $ff5f
MODE_40_X_30 = 3
FIRST_COLOR  = $b001

        .data                           ; not .bss, which cc65 clears after the constructors
_loom_paper:    .byte 0

        .segment "ONCE"

.proc set_mode
        lda #MODE_40_X_30
        clc
        jsr SCREEN_MODE
        lda #<FIRST_COLOR
        ldx #>FIRST_COLOR
        jsr pushax
        lda #STEP_8
        jsr _loom_vera_seek
        lda VERA_DATA0
        and #$f0
        sta _loom_paper
        rts
.endproc
