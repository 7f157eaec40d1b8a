; A pinch: one sprite that starts two lines after its channel is free. An interrupt is too slow
; for that, so it comes early, prepares, and waits for the old sprite's last line to end. What is
; then left takes 44 cycles, which two lines have even with a bad line and every channel fetching.

        .include "engine.inc"

        .data                           ; the code changes itself

; Arms the pinch at slot Y.
.proc loom_pinch
        cld                             ; the interrupted program may be adding in decimal
        ldx #>(loom_detour + LOAD_AFTER_Y)
        lda loom_resume
        bpl :+
        dex
:       clc
        adc #<(loom_detour + LOAD_AFTER_Y)
        sta finish+1
        bcc :+
        inx
:       stx finish+2
        lda #DETOUR
        sta loom_resume
        SET_JUMP loom_detour, load
        clc
        lda plan_y-CHANNELS,y
        adc #HEIGHT - PINCH_EARLY
        jmp loom_arm

load:   cld
        stx sprite+1
        tya
        sec
        sbc loom_front
        and #CHANNELS - 1
        sta channel+1
        eor #CHANNELS - 1
        asl a
        tax
        lda plan_y,y
        sta VIC_Y,x
        tya
        sec
        sbc channel+1
        tax
        lda plan_x_high,x
        eor VIC_X_HIGH
channel:
        ldx #0
        and loom_lane_bits,x
        eor VIC_X_HIGH
        sta x_high+1
sprite: ldx #0
        lda plan_y-CHANNELS,y
        adc #HEIGHT - 1                 ; carry is set
:       cmp VIC_RASTER
        bcs :-
x_high: lda #0
        sta VIC_X_HIGH
finish: jmp $ffff
.endproc
