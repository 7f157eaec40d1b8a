; void sprites_switch_screen(uint8_t memory), and following a switch that the raster list made.

        .include "engine.inc"
        .export _sprites_switch_screen, loom_follow_screen

page = loom_load_0 + LOAD_SHAPE_TO + 1

        .code

.proc _sprites_switch_screen
        php
        sei
        pha
        jsr carry_pointers
        pla
        sta VIC_MEMORY
        plp
        rts
.endproc

; Interrupts are off. Clobbers A and X.
.proc loom_follow_screen
        jsr loom_screen_moved
        bne :+
        rts
:       lda VIC_MEMORY
        jmp carry_pointers
.endproc

        .data                           ; the code changes itself

; Copies the loaded shape pointers to the screen that A, as VIC_MEMORY, selects.
.proc carry_pointers
        ldx VIC_ENABLE
        beq done
        ldx page
        stx from+2
        jsr loom_aim_at_screen
        sta to+2
        ldx #CHANNELS - 1
from:   lda $ff00 + <SHAPE_POINTERS,x
to:     sta $ff00 + <SHAPE_POINTERS,x
        dex
        bpl from
done:   rts
.endproc
