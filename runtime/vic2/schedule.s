; Cuts the back plan into batches and gives each its line, dropping what cannot be loaded in time.
; A batch takes as many slots as it can and starts as early as it can. See timing.inc.

        .include "engine.inc"
        .include "timing.inc"

limit   = sreg                          ; a batch that ends before this line needs no care
span    = sreg+1
start   = ptr1
size    = ptr1+1
first   = ptr2
extra   = ptr2+1                        ; lines that styles add
waited  = ptr3                          ; 1 if the batch waits for the one before
trial   = ptr3+1
first_y = ptr4

; Leaves for `label` unless slot Y's channel is free by line A + HEIGHT, and moves on to it.
.macro TAKE_SLOT label
        iny
        cmp plan_y-CHANNELS,y
        bcc label
.endmacro

.macro BATCH_OF slots
        lda #slots + BATCH_LINES
        bne sized
.endmacro

; Makes slots X to Y - 1 a batch, and leaves the next `ready` in A.
.macro PLACE_BATCH
        lda plan_y-CHANNELS-1,y
        adc #HEIGHT
        cmp ready
        bcc care
        sta plan_line,x
        adc span                        ; carry is set: `ready` is the line after the busy ones
        bcs care
        cmp limit
        bcs care
        sta ready
        lda plan_sprite,x
        ora #STARTS_BATCH
        sta plan_sprite,x
.endmacro

; Takes Y = the ninth slot, which the plan has.
.proc loom_schedule
        lda #0
        sta ready
        ldx plan_y,y
        cpx #HEIGHT + 7                 ; else the subtractions below would wrap
        bcc :+
        bit loom_styled
        bmi :+
        lda obstacle
:       sta limit
        clc
        bcc next

eight:  iny
        clc
        BATCH_OF 8
seven:  BATCH_OF 7
six:    BATCH_OF 6
five:   BATCH_OF 5
four:   BATCH_OF 4
three:  BATCH_OF 3
one:    adc #1
        cmp plan_y-CHANNELS-1,y
        bcc care
        clc
        BATCH_OF 1
two:    lda #2 + BATCH_LINES
sized:  sta span
        cpy slots_end
        bcs last
        PLACE_BATCH

; Takes Y = the batch's first slot, carry clear. The subtractions follow BATCH_LEADS.
next:   tya
        tax
        lda plan_y,y
        sbc #HEIGHT + 4 - 1
        TAKE_SLOT one
        sbc #1
        TAKE_SLOT two
        TAKE_SLOT three
        sbc #1
        TAKE_SLOT four
        sbc #1
        TAKE_SLOT five
        TAKE_SLOT to_six
        TAKE_SLOT to_seven
        jmp eight
to_six: jmp six
to_seven:
        jmp seven

care:   jsr careful_batch
        cpy slots_end
        bcc next
        rts

last:   ldy slots_end
        clc
        PLACE_BATCH
        rts
.endproc

; Makes a batch from slot X where time is short, the raster list is near or styles are in use, or
; else drops sprites. Returns Y = the slot to go on from.
.proc careful_batch
        stx first
        lda plan_y,x
        sta first_y
        lda loom_styled
        asl a
        rol a
        sta extra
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
        sta limit
        jmp find_start
:       lda start
        jsr deadline
        cmp first_y
        beq grow
        bcs too_late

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
mark:   ldx first
        sta plan_line,x
        lda plan_sprite,x
        ora #STARTS_BATCH
        sta plan_sprite,x
        txa
        clc
        adc size
        tay
        rts

too_late:
        sta trial
        lda obstacle
        eor #NO_ENTRY
        ora extra
        bne drop
        lda first_y
        sbc plan_y-CHANNELS,x           ; carry is set
        cmp #HEIGHT + 2
        bne drop
        lda first_y
        sbc #2 + PINCH_EARLY - 1
        cmp ready
        bcc drop
        adc #PINCH_EARLY + 3            ; to three lines after the sprite's
        bcs drop
        sta ready
        sty size
        lda #PINCH
        bne mark

drop:   inx
        cpx slots_end
        beq :+
        lda plan_y,x
        cmp trial
        bcc drop
:       ldy first
        jmp loom_thin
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
leads:  .byte BATCH_LEADS
