; The top of the frame: takes up the front plan and loads its first eight slots.

        .include "engine.inc"

        .data                           ; the code changes itself

; The machine's timer interrupt. It arms the first batch, and goes on to loom_system_frame.
.proc loom_timer_irq
        ACKNOWLEDGE_TIMER
        cld
        lsr loom_waited
        bcc take_newest
        ldy loom_front
        ; A program that scrolls by changing bits of VIC_CONTROL in the lower border also sets the
        ; ninth bit of the interrupt's line. That is why a timer, not the VIC, starts the frame.
taken:  lda VIC_CONTROL
        and #<~RASTER_HIGH
        sta VIC_CONTROL
        lda VIC_MEMORY
memory: cmp #0
        bne new_screen
        lda VIC_BANK
bank:   cmp #0
        bne new_screen
aimed:  lda #1
        sta loom_busy
        sta VIC_IRQ_MASK
        lda plan_look,y
look:   cmp #0
        bne new_look
plain:  tya
        adc #CHANNELS - 1               ; carry is set
        sta loom_top_end
        ldx plan_sprite,y
        jmp loom_load_0

take_newest:
        ldy loom_newest
        sty loom_front
        jmp taken

new_screen:
        lda VIC_MEMORY
        jsr loom_aim_at_screen
        jmp aimed

; A plan with a list always comes here, as the look that is remembered is never LISTED.
new_look:
        and #<~LISTED
        cmp loom_shown_look
        beq :+
        sta loom_shown_look
        jsr loom_aim_at_looks
:       ldx #$ff
        lda plan_look,y
        and #FEW | LISTED
        bne listed
        stx VIC_ENABLE
        sec
        bcs plain
listed: and #FEW
        beq :+
        ldx plan_enable,y
:       stx VIC_ENABLE
        lda plan_entry_line,y
        sta loom_entry_line
        ldx #0
        stx loom_entry_index
        stx loom_top_end
        dex
        stx VIC_RASTER                  ; the last entry's line may be about to pass
        asl VIC_IRQ
        ldx plan_sprite,y
        lda #OPCODE_RTS
        sta loom_leave
        jsr loom_load_0
left:   lda #IRQ_EXIT_OPCODE
        sta loom_leave
        bne loom_top_loaded_done
.endproc

; The quick end of a plain plan's first round, with Y = its ninth slot, X and A as for loom_stopped.
.proc loom_top_loaded
        sta loom_resume
        txa
        and #SPRITE_BITS
        sta loom_first_sprite
        sty loom_position
        lda plan_line,y
        cmp #PINCH
        bcs dispatch
        sta VIC_RASTER
        sbc VIC_RASTER
        bcc dispatch
done:   cli
next:   jmp loom_system_frame           ; hook.s steps in here

dispatch:
        lda #OPCODE_RTS
        sta loom_leave
        jsr loom_dispatch
        jmp loom_timer_irq::left
.endproc

loom_top_loaded_done = loom_top_loaded::done
loom_after_top  = loom_top_loaded::next
seen_memory     = loom_timer_irq::memory + 1
seen_bank       = loom_timer_irq::bank + 1
loom_shown_look = loom_timer_irq::look + 1

        .code

; Clears Z if the screen may have moved since loom_aim_at_screen. Clobbers A.
.proc loom_screen_moved
        lda VIC_MEMORY
        cmp seen_memory
        bne :+
        lda VIC_BANK
        cmp seen_bank
:       rts
.endproc

; Makes the loads write the shape pointers of the screen that A, as VIC_MEMORY, selects.
; Returns A = their page.
.proc loom_aim_at_screen
page = loom_load_0 + LOAD_SHAPE_TO + 1
        sta seen_memory
        and #$f0
        sta page
        lda VIC_BANK
        sta seen_bank
        eor #$03                        ; the bank's number is inverted
        lsr a
        ror page
        lsr a
        lda page
        ror a
        ora #>SHAPE_POINTERS
.repeat ::CHANNELS, lane
        sta LOAD_SHAPE_TO + 1 + LOAD_OF lane
.endrepeat
        rts
.endproc
