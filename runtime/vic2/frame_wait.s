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
arrived:
        lda #1
        sta loom_waited
        jmp loom_hand_over
.endproc

        .export loom_wait_over := _frame_wait::arrived  ; where a count of cycles resumes
