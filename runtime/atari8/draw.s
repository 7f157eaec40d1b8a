; Draws the slots into the hidden plan's player memory. There is a copy of the code for each player
; of each plan: a row then costs 9 cycles, against 12 through a pointer.

        .include "engine.inc"

; A sprite that has moved this little covers the rest of its old rows itself.
NEAR = 4

slot = tmp1

        .bss
; What each plan's memory holds: the top of each slot, and how many there are.
old_top:   .res 2 * SECOND_PLAN
old_slots = old_top + SPRITES_MAX

        .code

.macro ERASE_ROWS page, first, count
.repeat count, row
        sta page + first + row,y
.endrepeat
.endmacro

.macro NEXT_SLOT
        txa
        clc
        adc #PLAYERS
        tax
.endmacro

; All of a player's old slots go before any new one is drawn, since they may overlap.
.macro REDRAW_PLAYER plan, player, page
        .local erase, whole, upper, lower, erased, more_old, draw, more_new
        ldx #player
        bpl more_old
erase:  ldy old_top + plan,x
        cpx loom_slots
        bcs whole
        tya
        sbc loom_slot_top,x             ; carry is clear: one less than how far it has risen
        bcs :+
        cmp #<-(NEAR + 1)
        bcc whole
        lda #0
        beq upper
:       cmp #NEAR
        bcs whole
        lda #0
        ERASE_ROWS page, ::SPRITES_HEIGHT - NEAR, ::NEAR
        beq erased
whole:  lda #0
        ERASE_ROWS page, NEAR, ::SPRITES_HEIGHT - ::NEAR
upper:  ERASE_ROWS page, 0, ::NEAR
erased: NEXT_SLOT
more_old:
        cpx old_slots + plan
        bcc erase

        ldx #player
        bpl more_new
draw:   stx slot
        ldy loom_slot_sprite,x
        lda loom_slot_top,x
        sta old_top + plan,x
        ldx loom_shape,y
        tay
.repeat ::SPRITES_HEIGHT, row
        lda _loom_shape_rows + row * SPRITES_SHAPES,x
        sta page + row,y
.endrepeat
        lda slot
        adc #PLAYERS                    ; carry is still clear
        tax
more_new:
        cpx loom_slots
        bcc draw
.endmacro

.macro REDRAW plan, players
.repeat ::PLAYERS, player
        REDRAW_PLAYER plan, player, players + player * $100
.endrepeat
        lda loom_slots
        sta old_slots + plan
        rts
.endmacro

.proc loom_draw
        lda loom_back
        beq first
        jmp second
first:  REDRAW 0, loom_players_a
second: REDRAW SECOND_PLAN, loom_players_b
.endproc
