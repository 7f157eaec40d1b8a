; uint8_t sprites_dropped(void): replays the PPU's choice over the last plan, first for one line in
; two and then for the others, which halves the counters.

        .include "oam.inc"
        .export _sprites_dropped

PER_LINE = 8
PAIRS    = 4                            ; of lines, in a sprite
COUNTERS = 124
HAS_ROOM = $7f - PER_LINE               ; a counter turns negative with the ninth sprite

parity  = tmp1
dropped = tmp2

        .bss
counters: .res COUNTERS
lost:     .res 8                        ; a bit for each entry of OAM

        .code

.proc _sprites_dropped
        lda #0
        sta dropped
        ldx _loom_drawn
        cpx #PER_LINE + 1
        bcc done
        ldx #7
:       sta lost,x
        dex
        bpl :-
        jsr count_lines
        lda #1
        jsr count_lines
done:   lda dropped
        ldx #0
        rts
.endproc

; A is 0 or 1.
.proc count_lines
        sta parity
        lda #HAS_ROOM
        ldx #COUNTERS / 4 - 1
:
.repeat 4, quarter
        sta counters + quarter * ::COUNTERS / 4,x
.endrepeat
        dex
        bpl :-
        ldy #0
entry:  lda _loom_oam + Entry::top,y
        cmp #OFF_SCREEN
        bcs next
        adc parity
        lsr
        tax
        lda #0
.repeat ::PAIRS, pair
        inc counters + pair,x
        ora counters + pair,x
.endrepeat
        bpl next
        jsr note_loss
next:   iny
        iny
        iny
        iny
        bne entry
        rts
.endproc

; Counts the entry at Y, unless it has been counted. Clobbers A and X.
.proc note_loss
        tya
        lsr
        lsr
        and #7
        tax
        lda bits,x
        pha
        tya
        rol
        rol
        rol
        rol
        and #7
        tax
        pla
        ora lost,x
        cmp lost,x
        beq :+
        sta lost,x
        inc dropped
:       rts
.endproc

        .rodata
bits:   .byte 1, 2, 4, 8, 16, 32, 64, 128
