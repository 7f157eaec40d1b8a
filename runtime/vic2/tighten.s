; Saves a slot that no plain batch can show by making a tight one: see pinch.s. That needs time to
; prepare, so it may have to take over the batches just before, one after another.

        .include "engine.inc"
        .include "timing.inc"

late    = ptr1                          ; the slot to be saved
from    = ptr1+1                        ; where the tight batch would start
before  = ptr2                          ; where the batch before that starts, or 0
done    = ptr2+1                        ; the line in which that is loaded at the latest
bound   = ptr3                          ; the same for the tight batch, for the raster list's sake
time    = ptr4
soonest = ptr4+1

        .code

; Takes Y = the slot, which starts two lines or more after its channel is free. Sets the carry and
; returns Y = the slot to go on from, or else keeps Y.
.proc loom_tighten
        sty late
        ldx obstacle
        dex
        dex
        stx bound
try:    sty from
        ldx #<-1
:       inx
        dey
        lda plan_sprite,y
        bmi found
        cpy base
        bne :-
        lda #0
        tay
        beq known
found:  cmp #STARTS_BATCH | DELAYED
        bcs noted
        lda plan_line,y
        cmp #PINCH
        bcs noted
        adc loom_leads,x
        bcc known                       ; always
noted:  lda loom_done,y
known:  sty before
        sta done
        clc
        adc #CHAIN_AFTER                ; a row needs longer still
        bcs earlier
        ldy from
        cmp plan_y,y
        bcs earlier
        ldx late
        lda plan_y,y
        sbc plan_y-CHANNELS,x           ; carry is clear: one less
        bcc no_row
        cmp #HEIGHT + ROW_LEAD - 1
        bcc no_row
        jsr try_row
        bcs mark
        jsr try_chain
        bcs mark
        bcc earlier
no_row: jsr try_chain
        bcs mark
        ldy from                        ; starting sooner helps only a chain that started late
        lda plan_y-CHANNELS,y
        adc #HEIGHT + 1 - CHAIN_AFTER   ; carry is clear
        cmp done
        bcs give_up
earlier:
        ldy before
        beq give_up
        tya
        clc
        adc #TIGHT_REACH
        cmp late
        bcc give_up
        jmp try
give_up:
        ldy late
        clc
        rts

mark:   stx before
        ldx from
        sta loom_done,x
        adc #TIGHT_LINES - 1            ; carry is set
        sta ready
        lda plan_sprite,x
        and #SPRITE_BITS
        ora before
        sta plan_sprite,x
        lda #PINCH
        sta plan_line,x
        bne :++                         ; always
:       lda plan_sprite,x
        and #SPRITE_BITS
        sta plan_sprite,x
:       inx
        cpx late
        bcc :--
        rts
.endproc

; These two set the carry if a batch from `from` gets past `late`. They then return Y = its end,
; X = its marks, and A = the line in which it is loaded at the latest.

.proc try_chain
        ldy from
        lda plan_y-CHANNELS,y
        clc
        adc #HEIGHT + 1 - CHAIN_EARLY
        cmp loom_floor
        bcc ended
        lda done
        adc #CHAIN_AFTER - 1            ; carry is set
        ldx #0
link:   sta soonest
        lda plan_y-CHANNELS,y
        clc
        adc #HEIGHT + 1
        bcs ended
        cmp soonest
        bcs waits
        lda soonest
        bcc timed
waits:  cpx #1                          ; then the next has no half line to catch up
        bne timed
        ldx #LAST_STEP
timed:  cmp plan_y,y
        bcs ended
        cmp bound
        bcs ended
        sta time
        iny
        cpy slots_end
        beq ended
        cpy late
        bcc step
        beq step
        lda plan_y-CHANNELS,y           ; go on while a plain batch would have to wait
        adc #HEIGHT - 2 - TIGHT_LINES   ; carry is set
        bcs ended
        cmp time
        bcs ended
step:   lda plan_y-CHANNELS,y           ; its y is written at once, so the old sprite must have begun
        sec
        sbc plan_y-CHANNELS-1,y
        cmp #HEIGHT + 1
        bcs ended
        lda time
        adc steps,x
        bcs ended
        cpx #LAST_STEP
        beq link
        inx
        bne link                        ; always
ended:  ldx time
        inx
        txa
        ldx #STARTS_BATCH
        dey
        cpy late
        iny
        rts
.endproc

.proc try_row
        ldy from
        lda plan_y,y
        cmp bound
        bcc :+
        lda bound
:       sec
        sbc #HEIGHT + ROW_LEAD
        bcc return
        ldx #CHANNELS
:       cmp plan_y-CHANNELS,y
        bcc ended
        iny
        cpy slots_end
        beq ended
        dex
        bne :-
ended:  dey
        cpy late
        bcc return
        cpy from                        ; its line is kept in its second slot
        clc
        beq return
        lda plan_y-CHANNELS,y
        cmp done
        bcc return
        adc #HEIGHT - ROW_EARLY - 1     ; carry is set
        cmp loom_floor
        bcc return
        ldx from
        sta plan_line+1,x
        adc #ROW_EARLY + ROW_LEAD - 1
        iny
        ldx #STARTS_BATCH | AS_ROW
        sec
return: rts
.endproc

        .rodata
steps:  .byte CHAIN_STEPS
LAST_STEP = * - steps - 1
