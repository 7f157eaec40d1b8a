; The raster interrupt: loads a batch of slots into their channels and arms the next.
;
; timing.inc counts the cycles of this code. Change the two together.

        .include "engine.inc"
        .include "look_banks.inc"

; Loads slot Y, which holds sprite X, and fetches the next. x and colour come late because the
; channel's last sprite may show until the end of the interrupt's first line.
.macro LOAD channel
.ident(.sprintf("load_%d", channel)):
        lda plan_y,y
        sta VIC_Y + 2 * channel
        lda loom_shapes_a,x             ; looks.s sets the bank
        sta $ff00 + <SHAPE_POINTERS + channel   ; top.s sets the page
        lda plan_x,y
        sta VIC_X + 2 * channel
        lda loom_colors_a,x
        sta VIC_COLOR + channel
        iny
        ldx plan_sprite,y
        bmi .ident(.sprintf("stop_%d", (channel + 1) .mod CHANNELS))
.endmacro

; Ends a batch before `channel`. The channels below it have their ninth bits from this round of
; eight slots, the others from the round before.
.macro STOP channel
.ident(.sprintf("stop_%d", channel)):
.if channel = 0
        lda plan_x_high - CHANNELS,y
.else
        lda plan_x_high - channel,y
        eor plan_x_high - channel - CHANNELS,y
        and #(1 << channel) - 1
        eor plan_x_high - channel - CHANNELS,y
.endif
        sta VIC_X_HIGH
        lda #<.ident(.sprintf("load_%d", channel))
        ldx #>.ident(.sprintf("load_%d", channel))
.if channel <> 0
        jmp stopped
.endif
.endmacro

        .data                           ; the code changes itself

not_raster:
        jmp loom_timer_irq

; The processor's own vector leads here while the system's ROM is banked out.
loom_bare_irq:
        SAVE_REGISTERS

; Every interrupt arrives here, with the registers saved.
loom_irq:
        asl VIC_IRQ                     ; acknowledges, and tells whether it was the VIC's
        bcc not_raster
loom_position = * + 1
        ldy #0
first_sprite = * + 1
        ldx #0
resume: jmp $ffff
loom_resume = resume + 1

; The stops lie on both sides of the loads, to be within a branch's reach.
        STOP 1
        STOP 2
        STOP 3
loom_load:
.repeat CHANNELS, channel
        LOAD channel
.endrepeat
        .assert * - loom_load = CHANNELS * LOAD_SIZE, error
        jmp load_0
        STOP 4
        STOP 5
        STOP 6
        STOP 7
        STOP 0

stopped:
        sta loom_resume
        stx loom_resume+1
        lda plan_sprite,y               ; here, as the next interrupt has no cycles to spare
        and #SPRITE_BITS
        sta first_sprite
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
        ldx first_sprite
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
        jmp loom_list_turn
pinch:  jmp loom_pinch
