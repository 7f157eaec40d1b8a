; Taking over the machine's interrupts, and giving them back.
;
; Timer B of CIA 1 runs with the period of a frame and starts each one. The KERNAL's own
; interrupt would delay batches, so it is masked, and its handler is called once a frame instead,
; after the program's hook. Both run with interrupts on.

        .include "engine.inc"
        .include "system.inc"
        .destructor loom_stop
        .export loom_old_handler, _loom_is_pal := jiffy_step

KERNAL_VECTOR   = $0314
CPU_VECTOR      = $fffe

TIMER           = $dc06
TIMER_CONTROL   = $dc0f
TIMER_A         = $01           ; in TIMER_IRQ
TIMER_B         = $02
UNMASK          = $80
LOAD_AND_RUN    = $11           ; in TIMER_CONTROL

PAL_LINES       = 312
FRAMES_PER_EXTRA_JIFFY = 5      ; on PAL, for 60 a second

period = ptr1

        .bss
running:        .res 1
old_vector:     .res 2
jiffy_step:     .res 1          ; 1 on PAL
jiffy_wait:     .res 1
_loom_first_y_open: .res 1

        .code

; Starts the engine on an empty plan, unless it runs already.
.proc loom_start
        lda running
        beq :+
        rts
:       inc running
        sei
        ldy #0
        sty loom_front
        sty loom_newest
        sty loom_waited
        sty VIC_IRQ_MASK
        sty plan_sprite
        jsr loom_empty_plan
        lda #NO_ENTRY
        sta plan_entry_line
        sta plan_entry_line+STRIDE
        sta loom_entry_line
        lda VIC_MEMORY
        jsr loom_aim_at_screen

        ldx #1
:       lda KERNAL_VECTOR,x
        sta loom_old_handler+1,x
        dex
        bpl :-
        SET_JUMP KERNAL_VECTOR-1, FROM_KERNAL
        IF_KERNAL_IN :+
        lda CPU_VECTOR
        sta old_vector
        lda CPU_VECTOR+1
        sta old_vector+1
:       SET_JUMP CPU_VECTOR-1, loom_bare_irq

        jsr start_frame_timer
        lda #TIMER_A
        sta TIMER_IRQ
        lda TIMER_IRQ
        lda #UNMASK | TIMER_B
        sta TIMER_IRQ
        cli
        rts
.endproc

; Measures the frame, which differs among four VIC-IIs, and starts the timer at its top.
.proc start_frame_timer
        lda #$80                        ; half a step off, so that the high byte is sure
        sta TIMER
        lda #$ff
        sta TIMER+1
        jsr pass_last_line
        lda #LOAD_AND_RUN
        sta TIMER_CONTROL
:       bit VIC_CONTROL
        bpl :-
        lda TIMER+1                     ; after 256 lines: the cycles in a line, inverted
        eor #$ff
        sta period                      ; as the step of the sum below
        tay
        jsr pass_last_line

        lda #0
        cpx #<(PAL_LINES - 1)
        rol a
        sta jiffy_step
        lda #<-1                        ; the timer counts one more than it is set to
        dey
:       clc
        adc period
        bcc :+
        iny
:       dex
        bpl :--
        sta TIMER
        sty TIMER+1

        lda #NTSC_TOP_LINE
        ldx jiffy_step
        beq :+
        lda #PAL_TOP_LINE
:       pha
        jsr pass_last_line
        pla
:       cmp VIC_RASTER
        bne :-
        ldx #LOAD_AND_RUN
        stx TIMER_CONTROL
        adc #TOP_LINES - 1              ; carry is set
        sta _loom_first_y_open
        rts
.endproc

; Returns in line 0, with X = the low byte of the last line. Keeps Y.
.proc pass_last_line
:       bit VIC_CONTROL
        bpl :-
:       tax
        lda VIC_RASTER
        bit VIC_CONTROL
        bpl :+
        jmp :-
:       rts
.endproc

; Gives everything back, unless that is done already.
.proc loom_stop
        lda running
        beq done
:       lda loom_busy                   ; the raster list may have a register half changed
        beq :+
        php
        pla
        and #$04                        ; the interrupt flag: then waiting would be for ever
        beq :-
:       php
        sei
        ldx #0
        stx running
        stx loom_busy
        stx VIC_ENABLE
        stx VIC_IRQ_MASK
        stx TIMER_CONTROL
        inx
        stx VIC_IRQ
:       lda loom_old_handler+1,x
        sta KERNAL_VECTOR,x
        lda old_vector,x
        sta CPU_VECTOR,x
        dex
        bpl :-
        SET_JUMP loom_after_top, loom_system_frame
        lda #TIMER_B
        sta TIMER_IRQ
        lda TIMER_IRQ
        RESUME_KERNAL_IRQ
        plp
done:   rts
.endproc

        .data                           ; the code changes itself

; Ends the timer interrupt, once the first sprites are loaded and the hook has run.
.proc loom_system_frame
        IF_KERNAL_OUT no_kernal
        dec jiffy_wait
        bmi extra_jiffy
chain:  jmp $ffff

extra_jiffy:
        lda #FRAMES_PER_EXTRA_JIFFY - 1
        sta jiffy_wait
        lda jiffy_step
        beq chain
        EXTRA_JIFFY
        jmp chain

no_kernal:
        RETURN_FROM_IRQ
.endproc

loom_old_handler := loom_system_frame::chain
