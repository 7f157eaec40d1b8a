; sprites_x, sprites_y and sprites_hidden, which a game calls in its loops.

        .include "stage.inc"
        .export _sprites_x, _sprites_y, _sprites_hidden

.proc _sprites_x
        tay
.if ::WIDE
        ldx _loom_x_high,y
.else
        ldx #0
.endif
        lda _loom_x,y
        rts
.endproc

.proc _sprites_y
        tay
        ldx #0
        lda _loom_y,y
        rts
.endproc

.proc _sprites_hidden
        tay
        ldx #0
        REQUIRE_SHOWN y, yes
        txa
        rts
yes:    lda #1
        rts
.endproc
