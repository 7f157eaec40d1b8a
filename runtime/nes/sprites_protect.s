; void sprites_protect(uint8_t first, uint8_t count): after each update, swaps those sprites into
; OAM's first block, which the PPU never leaves out.
;
; That costs some sprites of another group their turn there.
; So they use the block's two halves in turn, each for as long as the groups take to go round.

        .include "oam.inc"
        .include "protect.inc"
        .import loom_oam_built, loom_oam_turn
        .export _sprites_protect

BLOCK_SIZE = 8 * .sizeof(Entry)

sprite   = tmp1
target   = tmp2                         ; the entry of the first block that is this sprite's
left     = tmp3

        .bss
first:     .res 1
count:     .res 1
last_turn: .res 1
turns:     .res 1

        .code

.proc _sprites_protect
        STORE_PROTECTED first, count
        lda #<(move_to_front - 1)
        sta loom_oam_built
        lda #>(move_to_front - 1)
        sta loom_oam_built+1
        rts
.endproc

; Takes X = the group in the first block.
.proc move_to_front
        lda #HIDDEN                     ; the update does not write entries that it has no sprite for
.repeat 8 - ::GROUP_SIZE, spare
        sta _loom_oam + (GROUP_SIZE + spare) * .sizeof(Entry) + Entry::top
.endrepeat
        lda count
        beq done
        lda loom_oam_turn
        cmp last_turn
        beq :+
        sta last_turn
        inc turns
        ; One that is in the block already goes first, or another's swap might push it out.
:       txa
        sec
        sbc first
        and #GROUPS - 1
        cmp count
        bcs :+
        jsr swap
:       lda #GROUPS
        sta _loom_block_of,x            ; its tiles and attributes must be written again
        ldy count
each:   dey
        sty left
        tya
        jsr swap
        ldy left
        bne each
done:   rts
.endproc

; Swaps protected sprite number A, unless that has been done. Keeps X.
.proc swap
        tay
        clc
        adc first
        sta sprite
        lda turns
        lsr a
        and #GROUPS / 2
        sty target
        ora target
        asl a
        asl a
        sta target
        txa
        pha
        lda sprite
        and #GROUPS - 1
        tax
        ldy _loom_block_of,x
        cpy #GROUPS
        bcs done
        lda #GROUPS
        sta _loom_block_of,x
        lda sprite
        and #<-GROUPS
        lsr a                           ; its entry within the block
        ora block_starts,y
        tax
        ldy target
.repeat .sizeof(Entry), field
        lda _loom_oam + field,x
        sta sprite
        lda _loom_oam + field,y
        sta _loom_oam + field,x
        lda sprite
        sta _loom_oam + field,y
.endrepeat
done:   pla
        tax
        rts
.endproc

        .rodata
block_starts:
.repeat GROUPS, block
        .byte block * BLOCK_SIZE
.endrepeat
