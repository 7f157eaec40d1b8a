; void sprites_follow_screen(void)

        .include "engine.inc"
        .export _sprites_follow_screen

page = loom_load + LOAD_SHAPE_TO + 1

        .data                           ; the code changes itself

; Carries the loaded shape pointers over if the screen has moved. Clobbers A and X.
.proc _sprites_follow_screen
        lda VIC_ENABLE
        beq done
        jsr loom_screen_moved
        beq done
        php
        sei
        lda page
        sta from+2
        jsr loom_aim_at_screen
        sta to+2
        ldx #CHANNELS - 1
from:   lda $ff00 + <SHAPE_POINTERS,x
to:     sta $ff00 + <SHAPE_POINTERS,x
        dex
        bpl from
        plp
done:   rts
.endproc
