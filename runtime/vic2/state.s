; The two plans, and the jumps into optional modules.

        .include "engine.inc"

        .bss
.if BORROWED <= 1 + SPRITES_MAX
                .res 1
loom_plan_y:    .res 2 * STRIDE
.endif
loom_plan_x:    .res 2 * STRIDE
loom_plan_sprite: .res 2 * STRIDE
loom_plan_line: .res 2 * STRIDE
loom_plan_x_high: .res 2 * STRIDE

loom_entry_count: .res 1        ; in the raster list that the program is writing
loom_entry_index: .res 1        ; how much of the front list the beam has passed
loom_styled:    .res 1          ; STYLED once the program has set a style
_loom_extended: .res 1          ; 1 while the border is open

        .data
loom_unusual:   .byte NO_SPRITES
loom_obstacle:  .byte NO_ENTRY
loom_first_y:   .byte FIRST_Y_CLOSED
loom_last_y:    .byte LAST_Y_CLOSED

loom_planner:       jmp loom_plan_no_sprites
loom_list_prepare:  jmp no_list
loom_list_pass:     jmp nothing
loom_list_turn:     jmp nothing
loom_style_height:  jmp nothing
loom_style_plan:    jmp nothing
loom_style_show:    jmp nothing
loom_style_reset:   jmp nothing
loom_close_border:  jmp nothing

        .code

; Takes the back plan for building, and gives it the raster list. Returns Y = base.
.proc loom_begin_plan
        lda loom_waited
        ora loom_busy                   ; first without sei, which would delay a batch
        bne withdraw
        php
        sei
        lda loom_busy
        bne :+
        lda loom_newest                 ; else a tight loop of updates would never show one
        sta loom_front
:       plp
withdraw:
        lda loom_front
        sta loom_newest
        cmp loom_front
        bne withdraw
        eor #STRIDE
        sta base
        jsr loom_list_prepare
        ldy base
        sta plan_entry_line,y
        sta obstacle
        rts
.endproc

.proc no_list
        lda #NO_ENTRY
.endproc
nothing:
        rts

; The planner of a program that has a raster list and no sprites.
.proc loom_plan_no_sprites
        jsr loom_begin_plan
.endproc
        ; falls through

; Makes the plan at Y show no sprite: it loads one slot and enables no channel.
.proc loom_empty_plan
        lda #0
        sta plan_enable,y
        lda loom_shown_look
        ora #FEW | LISTED
        sta plan_look,y
        lda #PLAN_END           ; has STARTS_BATCH too
        sta plan_sprite+1,y
        sta plan_line+1,y
        rts
.endproc
