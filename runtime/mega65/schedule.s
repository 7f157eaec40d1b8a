; Cuts the back plan into batches, in place of vic2/schedule.s. At 40 MHz all eight channels load in
; a fifth of a line and nothing holds the processor up, so a channel needs one blank line between two
; sprites, whatever the styles and the raster list.

        .include "engine.inc"

free_y  = ptr4                          ; the y just below the channel's last sprite

        .bss
loom_limit: .res 1                      ; plan.s writes it for the C64's quick sums

        .code

; A step of plan.s. Takes Y = the ninth slot, which the plan has.
.proc loom_schedule
        lda #0
        sta ready                       ; the line of the last batch
next:   tya
        tax
        lda #HEIGHT
        bit loom_styled
        bpl :+
        jsr loom_style_height
:       clc
        adc plan_y-CHANNELS,x
        bcs no_room
        sta free_y
        cmp plan_y,x
        bcs drop
        adc loom_line_shift
        bit loom_line_shift
        bmi :+
        bcs no_room
:       cmp #PINCH
        bcs no_room
        cmp ready
        bcc joins                       ; after a tall sprite's batch, which is soon enough
        beq joins
        sta ready
        sta plan_line,y
        lda plan_sprite,y
        ora #STARTS_BATCH
        sta plan_sprite,y
joins:  iny
go_on:  cpy slots_end
        bcc next
        jmp loom_scheduled

no_room:
        lda #255
        sta free_y
drop:   inx
        cpx slots_end
        beq :+
        lda free_y
        cmp plan_y,x
        bcs drop
:       jsr loom_thin
        jmp go_on
.endproc
