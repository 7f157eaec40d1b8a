; The raster interrupt: loads a batch of slots into their channels and arms the next.
;
; timing.inc counts the cycles of this code. Change the two together.

        .include "engine.inc"
        .include "look_banks.inc"

; Loads slot Y, which holds sprite X, and fetches the next. x and colour come late because the
; channel's last sprite may show until the end of the interrupt's first line.
.macro LOAD lane
.ident(.sprintf("loom_load_%d", lane)):
        lda plan_y,y
        sta VIC_Y + 2 * (7 - lane)
        lda loom_shapes_a,x             ; looks.s sets the bank
        sta $ff00 + <SHAPE_POINTERS + 7 - lane   ; top.s sets the page
        lda plan_x,y
        sta VIC_X + 2 * (7 - lane)
        lda loom_colors_a,x
        sta VIC_COLOR + 7 - lane
        iny
        ldx plan_sprite,y
.if lane < CHANNELS - 1
        bmi .ident(.sprintf("stop_%d", lane + 1))
.else
        bpl loom_load_0
.endif
.endmacro

; Ends a batch before `lane`. The lanes before it have their ninth bits from this round of eight
; slots, the others from the round before.
.macro STOP lane
.ident(.sprintf("stop_%d", lane)):
        lda plan_x_high - lane,y
        eor plan_x_high - lane - CHANNELS,y
        and #<($ff00 >> lane)
        eor plan_x_high - lane - CHANNELS,y
        sta VIC_X_HIGH
        lda #<(.ident(.sprintf("loom_load_%d", lane)) - resumed)
.if lane <> 5
        jmp loom_stopped
.endif
.endmacro

        .data                           ; the code changes itself

; Everything lies around loom_irq so that branches reach: from there to each load, and from each
; load to its stop.
        STOP 6
        STOP 7
        LOAD 5
        LOAD 6
        LOAD 7
        lda plan_x_high-CHANNELS,y      ; the stop before lane 0
        sta VIC_X_HIGH
        lda #<(loom_load_0 - resumed)
loom_top_end = * + 1
        cpy #0                          ; top.s sets this to a plain plan's ninth slot
        beq top_loaded
        jmp loom_stopped
top_loaded:
        jmp loom_top_loaded
not_raster:
        jmp loom_timer_irq

; Every interrupt arrives here, with the registers saved.
loom_irq:
        asl VIC_IRQ                     ; acknowledges, and tells whether it was the VIC's
        bcc not_raster
loom_position = * + 1
        ldy #0
resume:
loom_first_sprite = * + 1
        ldx #0
loom_resume = * + 1
        bpl *
resumed:
loom_detour:
        jmp $ffff                       ; a loom_resume of DETOUR leads here
        LOAD 0
        LOAD 1
        LOAD 2
        LOAD 3
        .assert * - resumed < 128 && resumed - loom_load_5 <= 128, error
        LOAD 4
        jmp loom_load_5
        STOP 1
        STOP 2
        STOP 3
        STOP 4
        STOP 5

loom_stopped:
        sta loom_resume
        txa                             ; here, as the next interrupt has no cycles to spare
        and #SPRITE_BITS
        sta loom_first_sprite
loom_keep_position:
        sty loom_position               ; style.s turns this into a call

; Arms whatever comes next: the batch at slot Y, or an entry of the raster list.
loom_dispatch:
        lda plan_line,y
loom_entry_line = * + 1
        cmp #NO_ENTRY
        bcs no_plain_batch

        sta VIC_RASTER
        sbc VIC_RASTER
        bcc batch_too_near
        beq batch_too_near
loom_leave:
        RETURN_FROM_IRQ

; Continues at loom_resume in line A, with slot Y. Carry is clear.
loom_arm:
        tax
        sta VIC_RASTER
        sbc VIC_RASTER
        bcc too_near
        bne loom_leave
        beq too_near

; Waiting is now quicker than a new interrupt, which would get to work in the line after.
batch_too_near:
        ldx plan_line,y
too_near:
        txa
:       bit VIC_CONTROL
        bmi :+
        cmp VIC_RASTER
        bcs :-
:       asl VIC_IRQ
        jmp resume

; A is PLAN_END, PINCH, or a line after the raster list's next.
no_plain_batch:
        ldx loom_entry_line
        cpx #NO_ENTRY
        bcc entries
        eor #PLAN_END
        bne pinch
        sta VIC_IRQ_MASK
        sta loom_busy
        beq loom_leave
entries:
        cmp #PINCH
        beq pinch
        jmp loom_list_turn
pinch:
.if MULTIPLEXED && .defined(NO_TIGHT_BATCHES) = 0
        jmp loom_pinch

        .rodata
loom_resumes:                           ; loom_resume for each lane
.repeat CHANNELS, lane
        .byte <(.ident(.sprintf("loom_load_%d", lane)) - resumed)
.endrepeat
        .data
.endif

; The processor's own vector leads here while the system's ROM is banked out.
loom_bare_irq:
        SAVE_REGISTERS
        jmp loom_irq
