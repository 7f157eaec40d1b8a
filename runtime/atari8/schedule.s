; Works out when each slot gets its player: the first four in the vertical blank, and the others in
; as few interrupts as will do. An interrupt can come only at a stop (follow_screen.c), so where no
; stop lies between two uses of a player, the one before waits for the first use to end.

        .include "engine.inc"

BUSY_LINES = 5                          ; from the start of an interrupt's last reloads to its return

reload = ptr1                           ; the one before slot X's
now = tmp1                              ; the line that the interrupt has reached
free = tmp2                             ; the line from which slot X's player is
mark = tmp3

; Of sprite Y.
.macro LOAD_COLOR_CLOCK
        lda _loom_x_high,y
        lsr
        lda _loom_x,y
        ror
.endmacro

.proc loom_schedule
        ldx loom_back
        stx mark
.repeat ::PLAYERS, slot
        ldy loom_slot_sprite + slot .mod SPRITES_MAX
        LOAD_COLOR_CLOCK
        sta loom_first_x + slot,x
        lda loom_color,y
        sta loom_first_color + slot,x
.endrepeat
        lda #<(loom_reloads_a - RELOAD_SIZE)
        ldy #>(loom_reloads_a - RELOAD_SIZE)
        cpx #0
        beq :+
        lda #<(loom_reloads_b - RELOAD_SIZE)
        ldy #>(loom_reloads_b - RELOAD_SIZE)
:       sta reload
        sty reload+1
        lda #0
        sta now
        ldx #PLAYERS
        cpx loom_slots
        bcc each
        jmp done

each:   lda loom_slot_top-PLAYERS,x
        adc #SPRITES_HEIGHT             ; carry is clear
        sta free
        cmp now
        bcc stay
        beq stay
        ldy loom_slot_top,x
        lda now
        adc #BUSY_LINES - 2             ; carry is set
        cmp _loom_stop_line,y
        bcs wait
        lda _loom_stop_line,y
        sta now
        lsr
        lsr
        tay
        lda _loom_stop_high,y
        pha
        lda _loom_stop_low,y
        ldy mark
        sta loom_mark_low,y
        pla
        sta loom_mark_high,y
        inc mark
        lda free
        cmp now
        bcc :+
        sta now
:       lda #EXIT_LEAVE
        bne link
wait:   lda free
        sta now
stay:   lda #EXIT_STAY
link:   ldy #RELOAD_EXIT
        sta (reload),y

        ldy free
        dey
        tya
        lsr
        ldy #RELOAD_SIZE + RELOAD_AFTER
        sta (reload),y
        ldy loom_slot_sprite,x
        LOAD_COLOR_CLOCK
        ldy #RELOAD_SIZE + RELOAD_X
        sta (reload),y
        ldy loom_slot_sprite,x
        lda loom_color,y
        ldy #RELOAD_SIZE + RELOAD_COLOR
        sta (reload),y
        lda reload
        clc
        adc #RELOAD_SIZE
        sta reload
        bcc :+
        inc reload+1
:       inx
        cpx loom_slots
        bcc each

done:   lda #EXIT_LEAVE
        ldy #RELOAD_EXIT
        sta (reload),y
        ldx loom_back
        lda mark
        sta loom_mark_end,x
        rts
.endproc
