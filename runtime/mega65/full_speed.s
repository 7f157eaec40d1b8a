; Start-up: 40 MHz, the VIC-IV's registers, and where in the frame its sprites lie.

        .include "engine.inc"
        .export loom_full_speed
        .constructor loom_full_speed
        .destructor slow_down, 9        ; after the interrupts are given back

CPU_SPEED   = $00
FAST        = 65
NORMAL      = 64
VIC_KEY     = $d02f
VIC_STANDARD = $d06f                    ; bit 7 is set on NTSC
VIC_SPRITE_ADJUST = $d072
NTSC_ADJUST = 24                        ; its value where the top border ends at NTSC_BORDER
NTSC_BORDER = 42
FIRST_Y     = 50                        ; of the playfield

        .data                           ; ONCE may share its memory with BSS
loom_line_shift: .byte 0                ; signed: a sprite's first raster line, less its y

        .segment "ONCE"

; The shift differs between PAL and NTSC, so it is read off the beam at the top of the playfield.
.proc loom_full_speed
        lda #FAST
        sta CPU_SPEED
        lda #$47
        sta VIC_KEY
        lda #$53
        sta VIC_KEY
        bit VIC_STANDARD
        bpl :+
        lda VIC_TOP_BORDER              ; not every ROM lines the sprites up with it on NTSC
        lsr a
        eor #$ff
        sec
        adc #NTSC_ADJUST + NTSC_BORDER / 2
        sta VIC_SPRITE_ADJUST
:       php
        sei
:       lda VIC_FINE_RASTER
        cmp VIC_TOP_BORDER
        bne :-
        lda VIC_FINE_RASTER+1
        and #$07
        bne :-
        lda VIC_RASTER
        plp
        sec
        sbc #FIRST_Y
        sta loom_line_shift
        rts
.endproc

        .code

.proc slow_down
        lda #NORMAL
        sta CPU_SPEED
        sta VIC_KEY                     ; anything but the key hides the registers again
        rts
.endproc
