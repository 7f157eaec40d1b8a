; The shape that sprites start with.

        .export _loom_solid_shape
        .importzp ptr1

BLOCK_SIZE = 64
SOLID      = $ff

        .rodata
; Below the screen: the cassette buffer's three blocks, and the unused one at $02C0.
spare_blocks:
        .byte 13, 14, 15, 11

        .code

; Returns the number of a solid block in the first VIC bank. It fills the first spare block that
; holds no picture of the program's, or leaves all as they are.
.proc _loom_solid_shape
        ldx #3
try:    lda #0
        sta ptr1
        lda spare_blocks,x
        lsr a
        ror ptr1
        lsr a
        ror ptr1
        sta ptr1+1
        ldy #BLOCK_SIZE - 2
        lda (ptr1),y
        beq same
        cmp #SOLID
        bne taken
same:   cmp (ptr1),y
        bne taken
        dey
        bpl same
        ldy #BLOCK_SIZE - 2
        lda #SOLID
:       sta (ptr1),y
        dey
        bpl :-
        bmi done
taken:  dex
        bpl try
        inx
done:   lda spare_blocks,x
        rts
.endproc
