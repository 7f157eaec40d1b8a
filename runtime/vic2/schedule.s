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

; Tells in carry whether a batch of nth slots would be in time. A is the last y whose channel is free
; soon enough for the size that was tried before: a smaller one that fitted, or a larger that did not.
.macro TRY nth, tried
        .local nth_lead, tried_lead
nth_lead = LEAD_OF nth
tried_lead = LEAD_OF tried
.if nth_lead > tried_lead
        sbc #nth_lead - tried_lead
.elseif nth_lead < tried_lead
        adc #tried_lead - nth_lead
.endif
        cmp plan_y - CHANNELS + nth - 1,y
.endmacro

; Returns A = the line of a batch of so many slots, given the carry at this point.
.macro LINE_OF slots, carry
        lda plan_y - CHANNELS + slots - 1,y
        adc #HEIGHT - carry
.endmacro

.macro MARK marks
        lda plan_sprite,y
        ora #marks
        sta plan_sprite,y
.endmacro

.macro GO_ON
        cpy slots_end
        bcc next
        jmp loom_scheduled
.endmacro

; Takes a batch of so many slots. The common sizes have this each, for about 10 cycles.
.macro TAKE slots, carry
        .local busy
        LINE_OF slots, carry
        cmp ready
        bcc busy
        sta plan_line,y
        adc #slots + BATCH_LINES        ; carry is set: `ready` is one past the batch's end
        sta ready
        MARK STARTS_BATCH
.repeat slots
        iny
.endrepeat
        GO_ON
busy:   ldx #slots
        jmp delayed
.endmacro

; The same for X slots from line A, with carry set.
.macro TAKE_X marks
        adc spans-1,x
        sta ready
        MARK marks
        tya
        adc sizes-1,x
        tay
.endmacro

        .bss
loom_done:  .res 2 * STRIDE             ; for a tight or DELAYED batch: the line it is loaded by
loom_floor: .res 1                      ; an interrupt before this line would hold up an entry

        .data                           ; the code changes itself

; Everything lies around `next` so that branches reach.
not_free:
        lda plan_y-CHANNELS,y
        adc #HEIGHT + LEAD_1
        bcc no_batch
        lda #255
no_batch:
        jsr too_late
        jmp go_on

under_two:
        TRY 1, 2
        bcc not_free
        TAKE 1, 1
under_three:
        TRY 2, 3
        bcc under_two
        TAKE 2, 1
under_four:
        TRY 3, 4
        bcc under_three
        TAKE 3, 1

; A step of plan.s. Takes Y = the ninth slot, which the plan has, and carry clear. The last batch
; may be reckoned longer than it is, which does no harm.
loom_schedule:
        lda #0
        sta ready
        sta loom_floor
next:   lda plan_y,y
loom_limit = * + 1
        cmp #NO_ENTRY
        bcs care
        sbc #HEIGHT + LEAD_4 - 1
        TRY 4, 4
        bcc under_four
        TRY 5, 4
        bcs five_or_more
        TAKE 4, 0

care:   tya
        tax
        jsr careful_batch
        jmp go_on

five_or_more:
        TRY 6, 5
        bcs six_or_more
        LINE_OF 5, 0
        ldx #5
taken:  cmp ready
        bcc delayed
        sta plan_line,y
        TAKE_X STARTS_BATCH
go_on:  GO_ON

six_or_more:
        TRY 7, 6
        bcs seven_or_more
        LINE_OF 6, 0
        ldx #6
        bne taken
seven_or_more:
        TRY 8, 7
        bcs eight
        LINE_OF 7, 0
        ldx #7
        bne taken
eight:  LINE_OF 8, 1
        ldx #8
        bne taken

; The batch before may still be running: this one follows it at once if that is soon enough.
delayed:
        cmp loom_floor
        bcc care
        sta plan_line,y
        clc
in_time:
        lda ready
        adc loom_leads-1,x
        bcs care
        sbc #0                          ; carry is clear: the deadline from ready - 1
        sta loom_done,y
        sbc #1
        cmp plan_y,y
        bcs fewer
        lda ready
        sec
        TAKE_X STARTS_BATCH | DELAYED
        bcc go_on                       ; always
fewer:  clc
        dex
        bne in_time
        lda ready
        adc #LEAD_1 - 1
        jmp no_batch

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
        lda ready
        sta loom_floor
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

; No plain batch can show slot Y, nor any y less than A: makes a tight one, or drops. Returns Y = the
; slot to go on from.
.proc too_late
        sta trial
        bit loom_styled
        bmi give_up
        lda plan_y-CHANNELS,y
        clc
        adc #HEIGHT + 1
        bcs give_up
        cmp plan_y,y
        bcs not_free
        jsr loom_tighten
        bcc give_up
        rts

not_free:
        tax
        inx
        beq give_up
        stx trial
give_up:
        tya
        tax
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
        adc loom_leads-1,y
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
loom_leads:
.repeat CHANNELS, less
        .byte LEAD_OF {less + 1}
.endrepeat
sizes:  .byte 1, 2, 3, 4, 5, 6, 7, 8
spans = sizes + BATCH_LINES
.repeat BATCH_LINES, more
        .byte CHANNELS + 1 + more
.endrepeat
