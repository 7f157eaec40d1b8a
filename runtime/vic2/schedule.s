; Cuts the back plan into batches and gives each its line, dropping what cannot be loaded in time.
; A batch takes as many slots as it can and starts as early as it can. See timing.inc.

        .include "engine.inc"
        .include "timing.inc"

start   = ptr1
size    = ptr1+1
first   = ptr2
extra   = ptr2+1                        ; lines that styles add
waited  = ptr3                          ; 1 if the batch waits for the one before
trial   = ptr3+1
first_y = ptr4
span    = ptr4+1

; Tells in carry whether the channel of the batch's nth slot is free by line A + HEIGHT.
.macro TRY nth
        cmp plan_y - CHANNELS + nth - 1,y
.endmacro

; Takes a batch of so many slots, given the carry at this point: A = its line, X = its size.
.macro TAKE slots, carry
        lda plan_y - CHANNELS + slots - 1,y
        adc #HEIGHT - carry
        ldx #slots
.endmacro

        .data                           ; the code changes itself

; A step of plan.s. Takes Y = the ninth slot, which the plan has, and carry clear. The sums follow BATCH_LEADS. The
; last batch may be reckoned longer than it is, which does no harm.
.proc loom_schedule
        lda #0
        sta ready
next:   lda plan_y,y
under:  cmp #NO_ENTRY
        bcs care
        sbc #HEIGHT + 6 + SLOW_ENTRY - 1
        TRY 4
        bcc under_four
        sbc #1
        TRY 6
        bcs six_or_more
        adc #1
        TRY 5
        bcs five
        TAKE 4, 0
taken:  cmp ready
        bcc delayed
        sta plan_line,y
place:  adc spans-1,x                   ; carry is set: `ready` is one past the batch's end
        sta ready
        lda plan_sprite,y
        ora #STARTS_BATCH
        sta plan_sprite,y
        tya
        adc sizes-1,x
        tay
go_on:  cpy slots_end
        bcc next
        jmp loom_scheduled

care:   tya
        tax
        jsr careful_batch
        jmp go_on

five:   TAKE 5, 1
        bne taken
six_or_more:
        TRY 8
        bcs eight
        TRY 7
        bcs seven
        TAKE 6, 0
        bne taken
seven:  TAKE 7, 1
        bne taken
eight:  TAKE 8, 1
        bne taken

under_four:
        adc #1
        TRY 3
        bcc under_three
        TAKE 3, 1
        bne taken

; The batch before is still running: this one may follow it at once if that is soon enough.
delayed:
        lda ready
        adc leads-1,x
        bcs care
        sbc #1                          ; carry is clear: the deadline from ready - 1, less one
        cmp plan_y,y
        bcs fewer
        lda ready
        sbc #0
        sta plan_line,y
        lda ready
        bcs place                       ; always
fewer:  clc
        dex
        bne delayed
        lda ready
        adc #FIRST_LEAD - 1
        jmp no_batch

under_three:
        adc #1
        TRY 2
        bcc under_two
        TAKE 2, 1
to_taken:
        jmp taken
under_two:
        adc #1
        TRY 1
        bcc not_free
        TAKE 1, 1
        bne to_taken
not_free:
        lda plan_y-CHANNELS,y
        adc #HEIGHT + FIRST_LEAD
        bcc no_batch
        lda #255
no_batch:
        jsr too_late
        jmp go_on
.endproc

loom_limit = loom_schedule::under + 1

        .code

; Makes a batch from slot X where time is short, the raster list is near or styles are in use, or
; else drops sprites. Returns Y = the slot to go on from.
.proc careful_batch
        stx first
        lda plan_y,x
        sta first_y
        lda loom_styled
        beq :+
        lda #STYLE_LINES
:       sta extra
find_start:
        ldy #0
        jsr free_line
        cmp ready
        bcs :+
        lda ready
        sbc #0                          ; carry is clear: one less
        iny
:       sta start
        sty waited
        ldy #1
        jsr clears_list
        bcs :+
        jsr loom_list_pass              ; moves `ready` and `obstacle` on
        lda limit
        beq find_start
        lda obstacle
        sec
        sbc #LATEST_END
        bcs @limit
        lda #1
@limit: sta limit
        jmp find_start
:       lda start
        jsr deadline
        cmp first_y
        beq grow
        bcc grow
        ldy first
        bcs too_late                    ; always

grow:   sty size
        inx
        iny
        cpy #CHANNELS + 1
        beq place
        cpx slots_end
        beq place
        jsr free_line
        cmp start
        bcs :+
        lda start
:       sta trial
        jsr clears_list
        bcc place
        lda trial
        jsr deadline
        cmp first_y
        beq :+
        bcs place
:       lda trial
        sta start
        jmp grow

place:  ldy size
        lda start
        jsr end_line
        adc #1
        bcc :+
        lda #255
:       sta ready
        lda start
        ldx first
        sta plan_line,x
        lda plan_sprite,x
        ora #STARTS_BATCH
        sta plan_sprite,x
        txa
        clc
        adc size
        tay
        rts
.endproc

; No batch can show slot Y, nor any y less than A: pinches it in, or drops those. Returns Y = the
; slot to go on from.
.proc too_late
        sta trial
        tya
        tax
        lda plan_y,x
        sec
        sbc plan_y-CHANNELS,x
        cmp #HEIGHT + 2
        bne drop
        lda obstacle
        eor #NO_ENTRY
        ora loom_styled
        bne drop
        lda plan_y,x
        sbc #2 + PINCH_EARLY - 1        ; carry is set
        cmp ready
        bcc drop
        adc #PINCH_EARLY + 3            ; to three lines after the sprite's
        bcs drop
        sta ready
        lda #PINCH
        sta plan_line,y
        lda plan_sprite,y
        ora #STARTS_BATCH
        sta plan_sprite,y
        iny
        rts

drop:   inx
        cpx slots_end
        beq :+
        lda plan_y,x
        cmp trial
        bcc drop
:       jmp loom_thin
.endproc

; Returns A = the line in which the channel of slot X is free, at most 255. Keeps X and Y.
.proc free_line
        lda #HEIGHT
        bit loom_styled
        bpl :+
        jsr loom_style_height
:       clc
        adc plan_y-CHANNELS,x
        bcs saturated
        rts
.endproc

; Returns A = the least y that a batch of Y slots from line A can show. Keeps X and Y.
.proc deadline
        clc
        adc extra
        bcs saturated
        adc leads-1,y
        bcs saturated
        rts
.endproc

saturated:
        lda #255
        clc
        rts

; Returns A = the line at which a batch of Y slots from line A is over, carry clear. Keeps X and Y.
.proc end_line
        sta span
        tya
        clc
        adc #BATCH_LINES
        adc extra
        adc waited
        adc span
        bcs saturated
        rts
.endproc

; Sets carry if a batch of Y slots from line A is over before the raster list interrupts.
.proc clears_list
        jsr end_line
        sta span
        lda obstacle
        cmp #NO_ENTRY
        beq :+
        cmp span
:       rts
.endproc

        .rodata
.macro LEADS n1, n2, n3, n4, n5, n6, n7, n8
.ifnblank n1
        .byte n1 + SLOW_ENTRY
        LEADS n2, n3, n4, n5, n6, n7, n8
.endif
.endmacro
leads:  LEADS BATCH_LEADS
sizes:  .byte 1, 2, 3, 4, 5, 6, 7, 8
spans = sizes + BATCH_LINES
.repeat BATCH_LINES, more
        .byte CHANNELS + 1 + more
.endrepeat
