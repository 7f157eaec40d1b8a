; The vertical blank, which takes over a finished plan, and the display-list interrupts that move
; players down the screen.

        .include "engine.inc"

INTERRUPT_BIT = $80

        .bss
loom_back:      .res 1                  ; the plan that is not on show
loom_pending:   .res 1                  ; whether it is finished
; The display-list instructions that interrupt, up to the index in loom_mark_end.
loom_mark_low:  .res 2 * SECOND_PLAN
loom_mark_high: .res 2 * SECOND_PLAN
loom_mark_end = loom_mark_low + SPRITES_MAX
loom_first_x:   .res SECOND_PLAN + PLAYERS
loom_first_color: .res SECOND_PLAN + PLAYERS
resume:         .res 2                  ; the next reload, less one
owed:           .res 1                  ; interrupts that came during the running one; -1 if none runs

        .data
loom_next_vertical_blank:
        jmp SYSVBV

; A plan's values go into the operands, because a reload has 24 cycles; see REUSE_LINES.
.macro RELOADS name
        .res RELOAD_SIZE - RELOAD_EXIT  ; where the exit of a reload before the first would be
name:
.repeat ::SPRITES_MAX, slot
.if slot >= PLAYERS
        lda #0                          ; the last VCOUNT at which the player is in use
:       cmp VCOUNT
        bcs :-
        lda #0
        sta HPOSP0 + slot .mod PLAYERS
        lda #0
        sta COLPM0 + slot .mod PLAYERS
        jsr leave
.endif
.endrepeat
:       jsr leave                       ; for interrupts that are not the plan's
        jmp :-
.endmacro

        RELOADS loom_reloads_a
        RELOADS loom_reloads_b

        .code

; A scrolled screen can bring an interrupt while the one before it still waits.
.proc loom_reload_interrupt
        inc owed
        bne return
        pha
run:    lda resume+1
        pha
        lda resume
        pha
        rts
::leave:
        pla
        sta resume
        pla
        sta resume+1
        dec owed
        bpl run
        pla
return: rti
.endproc

; Runs before the operating system's own vertical blank, which has saved the registers.
.proc loom_vertical_blank
        lda loom_pending
        beq start_frame
        lda #0
        sta loom_pending
        jsr loom_mark_shown
        lda loom_back
        eor #SECOND_PLAN
        sta loom_back
        lda #INTERRUPT_BIT
        jsr loom_mark_shown
start_frame:
        lda loom_back
        beq second
        lda #>(loom_players_a - $400)
        sta PMBASE
        lda #<(loom_reloads_a - 1)
        ldy #>(loom_reloads_a - 1)
        ldx #0
        beq load
second: lda #>(loom_players_b - $400)
        sta PMBASE
        lda #<(loom_reloads_b - 1)
        ldy #>(loom_reloads_b - 1)
        ldx #SECOND_PLAN
load:   sta resume
        sty resume+1
        ; The system copies the colours' shadows only when it has not interrupted critical code.
.repeat ::PLAYERS, player
        lda loom_first_x + player,x
        sta HPOSP0 + player
        lda loom_first_color + player,x
        sta COLPM0 + player
        sta PCOLR0 + player
.endrepeat
        ; Setting up a screen, by hand or through the system, turns these two off.
        lda SDMCTL
        ora #PLAYER_DMA
        sta SDMCTL
        lda #BLANK_NMI | LIST_NMI
        sta NMIEN
        ldx #<-1
        stx owed
        inx
        stx ATRACT                      ; which would change the colours of the first four alone
        jmp loom_next_vertical_blank
.endproc

; Gives the interrupting instructions of the plan on show the top bit of A. Keeps cc65's variables.
.proc loom_mark_shown
        sta set+1
        lda loom_back
        eor #SECOND_PLAN
        sta test+1
        tax
        lda loom_mark_end,x
        tax
        bpl test
each:   dex
        lda loom_mark_low,x
        sta get+1
        sta put+1
        lda loom_mark_high,x
        sta get+2
        sta put+2
get:    lda $ffff
        and #<~INTERRUPT_BIT
set:    ora #0
put:    sta $ffff
test:   cpx #0
        beq done
        bcs each
done:   rts
.endproc
