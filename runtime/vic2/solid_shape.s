; The shape that sprites start with.

        .include "engine.inc"
        .include "system.inc"
        .import _loom_may_borrow
        .export _loom_solid_shape

BLOCK_SIZE  = 64
SOLID       = $ff
BLANK_RUN   = 8                         ; memory that nobody has written repeats after so many bytes

block       = ptr1
choice      = tmp1

        .rodata
; In the other banks they lie high up, but clear of the page of the processor's vectors.
blocks: .byte SPARE_BLOCKS
high:   .byte 248, 249, 250, 251

        .code

; Returns the number of a solid block in the VIC's bank. It fills the first of four blocks that holds
; no picture of the program's, or leaves all as they are.
.proc _loom_solid_shape
        ldx #3
        lda VIC_BANK
        and #$03
        cmp #$03                        ; the bank's number is inverted
        beq try
        ldx #high - blocks + 3
try:    stx choice
        lda blocks,x
        sta block+1
        lda #0
        sta block
        lda VIC_BANK
        eor #$03
        ldy #2
:       lsr a
        ror block+1
        ror block
        dey
        bne :-
        ldx block+1
        jsr _loom_may_borrow
        tax
        beq taken
        php
        sei
        lda MEMORY_MAP
        pha
        lda #ALL_RAM
        ldx block+1
        bpl :+                          ; there is no ROM to look under
        sta MEMORY_MAP
:       jsr fill_if_blank
        pla
        sta MEMORY_MAP
        plp
        tya
        bmi done
taken:  ldx choice
        txa
        dex
        and #3
        bne try
done:   ldx choice
        lda blocks,x
        rts
.endproc

; Returns Y negative if it has filled the block.
.proc fill_if_blank
        ldy #BLOCK_SIZE - 2
check:  lda (block),y
        beq :+
        cmp #SOLID
        bne done
:       tax
        sty tmp2
        tya
        and #BLANK_RUN - 1
        tay
        txa
        cmp (block),y
        bne done
        ldy tmp2
        dey
        bpl check
        ldy #BLOCK_SIZE - 2
        lda #SOLID
:       sta (block),y
        dey
        bpl :-
done:   rts
.endproc
