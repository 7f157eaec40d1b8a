; void frame_wait(void)

        .include "engine.inc"
        .export _frame_wait

.proc _frame_wait
in_border:
        lda VIC_RASTER
        cmp #BORDER_LINE
        bcs in_border
        bit VIC_CONTROL
        bmi in_border
in_playfield:
        lda loom_busy
        bne in_playfield
        lda VIC_RASTER
        cmp #BORDER_LINE
        bcs arrived
        bit VIC_CONTROL
        bpl in_playfield
        php                             ; late: the next frame may start at any moment
        sei
        lda loom_busy
        bne :+
        jsr arrived
:       plp
        rts
arrived:
        lda loom_newest
        sta loom_front
        lda #1
        sta loom_waited
        rts
.endproc

        .export loom_wait_over := _frame_wait::arrived  ; where a count of cycles resumes
