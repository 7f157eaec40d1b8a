; From reset to main, with a blank screen on show and the NMI running. A program that exports its
; own __STARTUP__ replaces this.

        .include "ppu.inc"
        .export __STARTUP__ : absolute = 1
        .export _exit
        .import _main, copydata, initlib, donelib, nmi, irq
        .forceimport ines_header

APU_SAMPLE_CONTROL = $4010
APU_CHANNELS       = $4015
APU_FRAME_COUNTER  = $4017
NO_FRAME_IRQ       = $40
RAM_END            = $0800
MASK_ON            = $1e

; Reading the status can miss a vertical blank, so only start-up waits this way.
.macro AWAIT_VBLANK
:       bit PPU_STATUS
        bpl :-
.endmacro

        .segment "VECTORS"
        .addr nmi, reset, irq

        .segment "STARTUP"

.proc reset
        sei
        cld
        lda #NO_FRAME_IRQ
        sta APU_FRAME_COUNTER
        ldx #$ff
        txs
        inx
        stx PPU_CONTROL
        stx PPU_MASK
        stx APU_SAMPLE_CONTROL
        stx APU_CHANNELS
        bit PPU_STATUS
        AWAIT_VBLANK                    ; the PPU takes no writes until a second one
        txa
clear:
.repeat ::RAM_END / $100, page
        sta page * $100,x
.endrepeat
        inx
        bne clear
        lda #>RAM_END
        sta c_stack+1
        jsr copydata
        AWAIT_VBLANK
        jsr load_palettes
        jsr clear_name_tables
        AWAIT_VBLANK
        jsr loom_hide_sprites
        jsr loom_restore_view
        lda #MASK_ON
        sta PPU_MASK
        jsr initlib
        jsr _main
.endproc                                ; falls through

_exit:  jsr donelib
:       jmp :-                          ; the NMI goes on, so the last text and plan still show

.proc load_palettes
        lda #$3f
        sta PPU_ADDRESS
        ldx #0
        stx PPU_ADDRESS
:       lda palettes,x
        sta PPU_DATA
        inx
        cpx #32
        bne :-
        rts
.endproc

; $2400-$2BFF is both tables, whichever way they are mirrored.
.proc clear_name_tables
        lda #$24
        sta PPU_ADDRESS
        ldx #0
        stx PPU_ADDRESS
        txa
:
.repeat 8
        sta PPU_DATA
.endrepeat
        inx
        bne :-
        rts
.endproc

; The first two colours of each sprite palette are those that sprites_set_color knows by name.
palettes:
.repeat 4
        .byte $0f, $30, $10, $00
.endrepeat
        .byte $0f, $30, $2c, $00
        .byte $0f, $16, $14, $30
        .byte $0f, $2a, $28, $30
        .byte $0f, $12, $0f, $30
