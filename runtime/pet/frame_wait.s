; void frame_wait(void)

        .include "machine.inc"
        .export _frame_wait

INTERRUPTS_OFF = $04

; The KERNAL's interrupt clears the flag, and on some models outlasts the retrace signal. So it is
; held off until the flag has been seen, and runs before this returns.
.proc _frame_wait
        php
        pla
        and #INTERRUPTS_OFF
        bne unattended
        sei
:       bit RETRACE_FLAG
        bpl :-
.ifndef SPRITELOOM_PET_4K
        jsr tick_if_idle
.endif
        cli
        rts
unattended:
        bit RETRACE_CLEAR
:       bit RETRACE_FLAG
        bpl :-
        rts
.endproc

.ifndef SPRITELOOM_PET_4K
KEY_ROW     = $e810
KEY_COLUMNS = RETRACE_CLEAR
KEY_ROWS    = 10
HELD_KEY    = $97                       ; $ff for none
HELD_SHIFT  = $98
CURSOR_OFF  = $a7
UDTIM       = $ffea
FIRST_ROM_PAGE = $c0

; BASIC 2's interrupt takes a tenth of a frame to find that no key is down. When it is the only
; handler and has nothing else to do, this stands in for it.
.proc tick_if_idle
        lda ROM_VERSION
        cmp #BASIC_2
        bne done
        lda IRQ_VECTOR+1
        cmp #FIRST_ROM_PAGE
        bcc done
        lda CURSOR_OFF
        beq done
        lda HELD_SHIFT
        bne done
        lda HELD_KEY
        cmp #$ff
        bne done
.repeat ::KEY_ROWS, row                 ; unrolled for 60 cycles; reading clears the retrace flag
        ldx #row
        stx KEY_ROW
        and KEY_COLUMNS
.endrepeat
        cmp #$ff
        bne key_down
        jmp UDTIM
key_down:                               ; so enter the handler as an interrupt would
        lda #>done
        pha
        lda #<done
        pha
        php
        pha
        pha
        pha
        jmp (IRQ_VECTOR)
done:   rts
.endproc
.endif
