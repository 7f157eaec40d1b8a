; The two loops that pass over every sprite in every frame; see art_objects.h. Finding who is due with
; memchr costs 200 cycles more for each, and following needs the carry flag.

        .include "art_stage.inc"
        .export _loom_art_find_due, _loom_art_follow
        .import _loom_art_n, _loom_art_due, _loom_art_clock
        .import _loom_art_count, _loom_art_role, _loom_art_animation, _loom_art_step
        .import _loom_x, _loom_y

.define offset_x _loom_art_animation
.define offset_y _loom_art_step

.proc _loom_art_find_due
        ldx _loom_art_n
        beq none
        lda _loom_art_clock
:       cmp _loom_art_due-1,x
        beq found
        dex
        bne :-
none:   txa
        rts
found:  dex
        stx _loom_art_n
        ldx #0
        lda #1
        rts
.endproc

; X is a sprite, and Y the last one before it that does not follow.
.proc _loom_art_follow
        ldx #0
leads:  txa
        tay
next:   inx
        cpx _loom_art_count
        bcs done
        lda _loom_art_role,x
        bpl leads
        lda _loom_y,y
.if ::HIDDEN_Y = 0
        beq hide
.endif
        adc offset_y,x                  ; carry is clear
        bcs hide
        sta _loom_y,x
        lda _loom_x,y
        adc offset_x,x
        sta _loom_x,x
.if ::X_PAGES = 1
        bcc next
.else
        .import _loom_x_high
        lda _loom_x_high,y
        adc #0
        cmp #X_PAGES
        bcs hide
        sta _loom_x_high,x
        bcc next
.endif
hide:   lda #HIDDEN_Y
        sta _loom_y,x
        jmp next
done:   rts
.endproc
