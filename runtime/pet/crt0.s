; Start-up for every PET. cc65's own reads the top of memory where BASIC 1 does not keep it.

        .include "machine.inc"
        .import initlib, donelib, zerobss, callmain
        .export _exit
        .export __STARTUP__ : absolute = 1

MEMORY_TOP         = $34
MEMORY_TOP_BASIC_1 = $86
NAME_LENGTH        = $d1                ; of the program's file, which printing may overwrite
STATUS             = $96
CLOSE_ROWS         = 142

        .segment "INIT"
saved_zero_page: .res zpspace

        .bss
saved_stack:     .res 1

        .segment "STARTUP"

        ldx #zpspace - 1
:       lda c_stack,x
        sta saved_zero_page,x
        dex
        bpl :-

        lda ROM_VERSION
        cmp #BASIC_4
        bne :+
        lda NAME_LENGTH
        pha
        lda #CLOSE_ROWS                 ; a CRT controller leaves gaps between rows of text
        jsr CHROUT
        pla
        sta NAME_LENGTH
:       lda VIA_CONTROL
        ora #MIXED_CASE
        sta VIA_CONTROL

        ldx #MEMORY_TOP
        lda ROM_VERSION
        cmp #BASIC_1
        bne :+
        ldx #MEMORY_TOP_BASIC_1
:       lda 0,x
        sta c_stack
        lda 1,x
        sta c_stack+1

        jsr zerobss
        tsx
        stx saved_stack
        jsr initlib
        jsr callmain

_exit:  ldx ROM_VERSION
        cpx #BASIC_1
        beq :+
        sta STATUS
:       jsr donelib
        ldx #zpspace - 1
:       lda saved_zero_page,x
        sta c_stack,x
        dex
        bpl :-
        ldx saved_stack
        txs
        rts
