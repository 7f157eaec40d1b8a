; Choosing which sprites a plan drops.
;
; When some sprites find no channel, any as many of them and of the eight before them may go
; instead: the survivors only move to slots that are loaded earlier. A passing crowd loses its
; latecomers, which costs fewest. The eight that stay rotate if it lasts, and at once if no sprite
; can suffer for it: if the crowd is level, or none follows closely.

        .include "engine.inc"
        .include "timing.inc"

excess  = ptr1
window  = ptr1+1                        ; the eight and the excess
keep    = ptr2                          ; where in the window the eight survivors start
batched = loom_batched

        .export loom_guard, loom_next_turn
        .exportzp loom_excess := excess

; The loss starts to rotate after so many overflowing plans in a row, or sooner, after so many that
; begin by dropping the same sprite.
PATIENCE        = 16
PATIENCE_FOR_ONE = 5

        .bss
streak:     .res 1                      ; overflowing plans in a row before this one
thinned_to: .res 1                      ; the slot at which this plan last dropped, or 0
turn:       .res 1                      ; steps with each overflowing plan that is shown
last_base:  .res 1
victim:     .res 1                      ; the first latecomer of the last plan
victim_y:   .res 1
repeats:    .res 1                      ; how many more plans it may be that
chance:     .res 1

        .data
loom_guard: jmp unguarded               ; see sprites_protect.s

        .code

.proc unguarded
        clc
        rts
.endproc

; Takes note of what the last plan dropped, before the next is made. Keeps Y.
.proc loom_review_drops
        lda loom_unusual
        and #<~UNSETTLED
        ldx loom_dropped
        beq :++
        ora #UNSETTLED                    ; for one more plan, which ends the streak if it has room
        cpy last_base
        beq :+
        sty last_base
        inc turn
:       ldx streak
        cpx #PATIENCE
        bcs :+
        inx
:       stx streak
        sta loom_unusual
        lda #0
        sta loom_dropped
        sta thinned_to
        rts
.endproc

; Drops as many sprites as there are slots from Y to X - 1. Keeps Y.
.proc loom_thin
        sty batched
        txa
        sec
        sbc batched
        sta excess
        clc
        adc loom_dropped
        sta loom_dropped
        lda loom_unusual
        ora #UNSETTLED
        sta loom_unusual
        jsr loom_guard
        bcc :+
        jmp done
:       cpx slots_end
        bcs rotate
        lda plan_y-1,x
        cmp plan_y-CHANNELS,y
        beq rotate
        clc
        lda plan_y,x
        sbc plan_y-1,x                  ; carry is clear: one less
        bcc :+
        cmp #HEIGHT + LEAD_8 - 1
        bcs rotate
:       lda thinned_to
        bne :+
        jsr note_victim
:       lda streak
        cmp #PATIENCE
        bcs rotate
        lda excess
        jsr loom_remove
        jmp done

        ; Stepping by eight shows every sprite of a crowd soonest.
rotate: jsr loom_next_turn
        asl a
        asl a
        asl a
        tax
        lda excess
        clc
        adc #CHANNELS
        sta window
        txa
        sec
:       sbc window
        bcs :-
        adc window
        cmp excess
        beq drop_ends
        bcc drop_ends
        sbc excess                      ; the survivors wrap around: drop the middle
        ldx excess
        jsr drop_from_window
        jmp done

drop_ends:
        sta keep
        eor #$ff
        sec
        adc excess
        tax
        lda keep
        clc
        adc #CHANNELS
        jsr drop_from_window
        ldx keep
        lda #0
        jsr drop_from_window
done:   ldy batched
        sty thinned_to
        rts
.endproc

; Returns whose turn it is in the crowd at slot Y. Where crowds overlap, steps could fall in with
; each other and starve a sprite, so the later crowd goes by chance.
.proc loom_next_turn
        tya
        sec
        sbc #CHANNELS
        cmp thinned_to
        lda turn
        bcs :+
        lda chance
        asl a
        asl a
        sec
        adc chance
        sta chance
        lsr a
        lsr a
        lsr a
        eor turn
:       rts
.endproc

; Loses patience if slot Y holds the same latecomer too often, or again at the same y. Keeps Y.
.proc note_victim
        ldx victim_y
        lda plan_y,y
        sta victim_y
        lda plan_sprite,y
        cmp victim
        bne another
        lda streak
        beq another
        cpx victim_y
        beq lasting
        dec repeats
        bne done
lasting:
        lda #PATIENCE
        sta streak
done:   rts
another:
        lda plan_sprite,y
        sta victim
        lda #PATIENCE_FOR_ONE
        sta repeats
        rts
.endproc

; Drops X sprites, if any, from place A of the window.
.proc drop_from_window
        clc
        adc batched
        sbc #CHANNELS - 1               ; carry is clear
        tay
        txa
        beq :+
        jmp loom_remove
:       rts
.endproc
