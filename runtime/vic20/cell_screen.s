; Finding the screen, which moves with the memory that is fitted and with the program's wishes.

        .include "machine.inc"
        .export _loom_cell_screen, _loom_mixed_case_set
        .constructor ink_screen

        .data
_loom_mixed_case_set: .byte 2

        .code

; uint8_t *loom_cell_screen(void)
.proc _loom_cell_screen
        lda VIC_MEMORY
        and #$70
        lsr a
        lsr a
        bit VIC_COLUMNS
        bpl :+
        ora #$02
:       tax
        lda #0
        rts
.endproc

        .segment "ONCE"

; The KERNAL leaves blank cells white on white, where text that keeps its cell's colour would not show.
.proc ink_screen
        lda CURSOR_COLOR
        ldx #0
:
.repeat 4, page
        sta COLOR_RAM + page * 256,x
.endrepeat
        inx
        bne :-
        rts
.endproc
