; uint8_t sprites_update(void), sprites_plan(void), sprites_dropped(void)

        .include "engine.inc"
        .export _sprites_update, _sprites_plan, _sprites_dropped, loom_update_ready

_sprites_plan:
_sprites_update:
        lda loom_pending                ; a second update in one frame has no plan to build in yet
        bne _sprites_update
loom_update_ready:
        lda loom_running
        beq return
        lda SDLSTL
        cmp _loom_followed_list
        bne follow
        lda SDLSTH
        cmp _loom_followed_list+1
        beq plan
follow: jsr _sprites_follow_screen
plan:   jsr loom_choose
        jsr loom_schedule
        jsr loom_draw
        inc loom_pending
        lda loom_slots
return: ldx #0
        rts

.proc _sprites_dropped
        ldx #0
        lda loom_dropped
        rts
.endproc
