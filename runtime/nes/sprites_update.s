; Builds OAM. Unrolled, because placing 64 sprites leaves 2,200 cycles of 5,600 for this, and
; even a bare loop of indexed copies takes 2,600.
;
; The PPU shows the first eight sprites of a line, so the groups change blocks from frame to frame.
; Only four of the eight move each time, which saves copying the others' tiles and attributes.

        .include "oam.inc"
        .export _sprites_update, _sprites_plan, _loom_oam_start, _loom_oam_stop
        .export loom_oam_built, loom_oam_turn := turn
        .exportzp _loom_placing

TURNS   = 24
WAITING = 1                             ; in loom_oam_fate: there has been no blank since the update

        .segment "OAM"
_loom_oam: .res 256
        .assert <_loom_oam = 0 && >_loom_oam > WAITING, lderror, "OAM must start a page, from $0200"

        .segment "LOOM_ZP": zeropage
_loom_placing: .res 1

        .bss
_loom_y:         .res ROOM
_loom_x:         .res ROOM
_loom_tile:      .res ROOM
_loom_attribute: .res ROOM
_loom_block_of:  .res GROUPS
_loom_count:     .res 1
_loom_drawn:     .res 1
turn:            .res 1
loom_oam_built:  .res 2                 ; 0, or a routine less one; see sprites_protect.s

        .rodata

.macro SWAP first, second
        swapped .set .ident(.sprintf("group%d", first))
        .ident(.sprintf("group%d", first)) .set .ident(.sprintf("group%d", second))
        .ident(.sprintf("group%d", second)) .set swapped
.endmacro

; For each turn, the group in each block. A group goes round in 8 turns: block 0 for one, the back
; half for two, blocks 1-3 for three, and the back half for two. So every sprite is shown at least
; once in 8 frames, and of 16 neighbours on a line none is out for more than two.
.repeat GROUPS, block
        .ident(.sprintf("group%d", block)) .set block
.endrepeat
orders:
.repeat 2 * TURNS, step
    .if step >= TURNS                   ; by now the order has settled into its cycle
        .byte group0, group1, group2, group3, group4, group5, group6, group7
    .endif
        SWAP 0, 4 + step .mod 2
        SWAP 1 + step .mod 3, 7 - step .mod 2
        SWAP 4 + step .mod 2, 7 - step .mod 2
.endrepeat

        .code

; Copies one field of group X to a block. Clobbers Y.
.macro COPY array, block, member, field
        ldy array + member * GROUPS,x
        sty _loom_oam + (block * 8 + member) * .sizeof(Entry) + field
.endmacro

_sprites_plan:
.proc _sprites_update
        lda loom_oam_page
        bne :+
        tax                             ; sprites_begin has not been called
        rts
:       lda loom_oam_fate
        bne :+
        jsr _frame_wait                 ; the last blank fell in an update; two in a row must not
:       ldx #WAITING
        cpx loom_oam_fate
        beq same_turn                   ; the last order has not been seen yet
        stx loom_oam_fate
        lda turn
        sec
        sbc #GROUPS
        bcs :+
        lda #(TURNS - 1) * GROUPS
:       sta turn
same_turn:
        lda #0
        sta loom_oam_page

        lda #HIDDEN                     ; the macro stores positions for any index below SPRITES_MAX
        ldx _loom_count
        bpl check
spare:  sta _loom_y,x
        inx
check:  cpx #ROOM
        bcc spare

        lda #0                          ; counts the sprites that are off the screen
.repeat ::GROUPS, block
        ldy turn
        ldx orders + block,y
        ldy _loom_block_of,x
        cpy #block
        beq :+
        tay
        lda #block
        sta _loom_block_of,x
        tya
    .repeat ::GROUP_SIZE, member
        COPY _loom_tile, block, member, Entry::tile
        COPY _loom_attribute, block, member, Entry::attribute
    .endrepeat
:
    .repeat ::GROUP_SIZE, member
        COPY _loom_x, block, member, Entry::left
        COPY _loom_y, block, member, Entry::top
        cpy #OFF_SCREEN
        adc #0
    .endrepeat
.endrepeat

        ldx loom_oam_built+1
        beq :+
        pha
        jsr finish
        pla
:       ldx #>_loom_oam
        stx loom_oam_page
        eor #$ff
        sec
        adc #ROOM
        sta _loom_drawn
        ldx #0
        rts
.endproc

.proc finish
        ldy turn
        ldx orders,y
        lda loom_oam_built+1            ; an indirect jump would fail at the end of a page
        pha
        lda loom_oam_built
        pha
        rts
.endproc

.proc _loom_oam_start
        lda loom_oam_page
        bne :+
        jsr clear
        lda #>_loom_oam
        sta loom_oam_page
        sta loom_oam_fate
:       rts
.endproc

.proc _loom_oam_stop
        lda loom_oam_page
        beq :+
        jsr _frame_wait                 ; so that no blank falls in the clearing
        jsr clear
        jsr _frame_wait
        lda #0
        sta loom_oam_page
:       rts
.endproc

.proc clear
        ldx #0
        stx _loom_drawn
        lda #HIDDEN
:       sta _loom_oam,x
        inx
        bne :-
        rts
.endproc
