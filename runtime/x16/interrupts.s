; The library's part of the vertical blank, ahead of the KERNAL's: the sprites, then the hook.

        .include "vera.inc"
        .export loom_start, _loom_stop
        .destructor _loom_stop

IRQ_VECTOR = $0314

        .data
jobs:   .addr idle, idle
kernal: .addr 0                         ; the handler that was there; page 0 while ours is not

        .code

; Makes the routine at AX job number Y / 2.
.proc loom_start
        php
        sei
        sta jobs,y
        txa
        sta jobs+1,y
        lda kernal+1
        bne done
        lda IRQ_VECTOR
        ldx IRQ_VECTOR+1
        sta kernal
        stx kernal+1
        lda #<on_interrupt
        ldx #>on_interrupt
        sta IRQ_VECTOR
        stx IRQ_VECTOR+1
done:   plp
        rts
.endproc

.proc _loom_stop
        php
        sei
        ldx kernal+1
        beq done
        lda kernal
        sta IRQ_VECTOR
        stx IRQ_VECTOR+1
        stz kernal+1
        lda #<idle
        ldx #>idle
.repeat 2, job
        sta jobs + 2 * job
        stx jobs + 2 * job + 1
.endrepeat
done:   plp
        rts
.endproc

; The program may be halfway through using either port.
.proc on_interrupt
        lda VERA_INTERRUPTS
        lsr
        bcc done
        lda VERA_CONTROL
        pha
.repeat 2, port
        lda #port
        sta VERA_CONTROL
    .repeat 3, index
        lda VERA_LOW + index
        pha
    .endrepeat
.endrepeat
        ldx #0
        jsr run_job
        ldx #2
        jsr run_job
.repeat 2, port
        lda #1 - port
        sta VERA_CONTROL
    .repeat 3, index
        pla
        sta VERA_HIGH - index
    .endrepeat
.endrepeat
        pla
        sta VERA_CONTROL
done:   jmp (kernal)
.endproc

run_job:
        jmp (jobs,x)
idle:   rts
