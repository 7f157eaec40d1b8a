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
FIRST_RASTER = $3f                      ; in VIC_STANDARD: where the raster counter starts a frame
VIC_SPRITE_ADJUST = $d072
NTSC_ADJUST = 24                        ; lines the sprites up with the playfield
FIRST_Y     = 50                        ; of the playfield

        .data                           ; ONCE may share its memory with BSS
loom_line_shift: .byte 0                ; signed: a sprite's first raster line, less its y
old_standard:    .byte 0

        .segment "ONCE"

; The shift differs between PAL and NTSC, so it is read off the beam at the top of the playfield.
.proc loom_full_speed
        lda #FAST
        sta CPU_SPEED
        lda #$47
        sta VIC_KEY
        lda #$53
        sta VIC_KEY
        lda VIC_STANDARD
        sta old_standard
        and #<~FIRST_RASTER             ; the chip has 7 on NTSC, and the engine waits for line 0
        jsr set_standard
        bit VIC_STANDARD
        bpl :+
        lda #NTSC_ADJUST                ; the free ROM leaves PAL's
        sta VIC_SPRITE_ADJUST
:       ldx VIC_TOP_BORDER
        inx                             ; if it ends in the middle of a raster line, the next is first
        php
        sei
:       cpx VIC_FINE_RASTER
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

.proc set_standard
        sta VIC_STANDARD
        lda VIC_MEMORY                  ; has the borders worked out anew
        sta VIC_MEMORY
        rts
.endproc

.proc slow_down
        lda old_standard
        jsr set_standard
        lda #NORMAL
        sta CPU_SPEED
        sta VIC_KEY                     ; anything but the key hides the registers again
        rts
.endproc
