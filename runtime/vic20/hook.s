; void frame_set_hook(void (*hook)(void))
;
; The VIC has no interrupt, so the KERNAL's timer is given the period of a frame. It fires as the
; playfield starts, which leaves the border to the program's drawing.

        .include "machine.inc"
        .include "call_hook.inc"
        .export _frame_set_hook
        .destructor remove

; The timer counts two more than it is set to.
PAL_PERIOD  = 312 * 71 - 2
NTSC_PERIOD = 261 * 65 - 2
PAL_ONLY_RASTER = 140
FRAMES_PER_EXTRA_JIFFY = 5              ; on PAL, for 60 a second
STACK_SIZE  = 128

        .bss
stack:      .res STACK_SIZE
old_period: .res 2
is_pal:     .res 1
jiffy_wait: .res 1

        .data
call:   jmp $0000
kernal: jmp $0000                       ; the handler that was there; page 0 while ours is not

        .code

.proc _frame_set_hook
        cpx #0
        beq remove
        php
        sei
        sta call+1
        stx call+2
        lda kernal+2
        bne done

        ldx #1
:       lda IRQ_VECTOR,x
        sta kernal+1,x
        lda TIMER_LATCH,x
        sta old_period,x
        dex
        bpl :-
        lda #<on_interrupt
        sta IRQ_VECTOR
        lda #>on_interrupt
        sta IRQ_VECTOR+1

        lda #0                          ; follow the beam to the frame's last line
:       tax
        lda VIC_RASTER
        stx tmp1
        cmp tmp1
        bcs :-
        cpx #PAL_ONLY_RASTER
        ror is_pal
        lda #<NTSC_PERIOD
        ldx #>NTSC_PERIOD
        bit is_pal
        bpl :+
        lda #<PAL_PERIOD
        ldx #>PAL_PERIOD
:       sta TIMER
        lda VIC_TOP
        and #$7f                        ; a line that every frame has
:       cmp VIC_RASTER
        bne :-
        stx TIMER+1
done:   plp
        rts
.endproc

.proc remove
        lda kernal+2
        beq done
        php
        sei
        ldx #1
:       lda kernal+1,x
        sta IRQ_VECTOR,x
        lda old_period,x
        sta TIMER_LATCH,x
        dex
        bpl :-
        inx
        stx kernal+2
        plp
done:   rts
.endproc

.proc on_interrupt
        CALL_HOOK call, stack + STACK_SIZE
        bit is_pal
        bpl :+
        dec jiffy_wait
        bpl :+
        lda #FRAMES_PER_EXTRA_JIFFY - 1
        sta jiffy_wait
        jsr TICK_JIFFY
:       jmp kernal
.endproc
