; Copies each slot's sprite number and x into the back plan, at 22 cycles a slot. Each plan has its
; own copy of the code, which leaves A free to collect the ninth bits, from the last slot up.

        .include "engine.inc"

SLOT_SIZE  = 16
ROUND_SIZE = 3

.macro GATHER plan
.repeat SPRITES_MAX, done
        ldx loom_order + SPRITES_MAX - 1 - done
        stx plan_sprite + plan + SPRITES_MAX - 1 - done
        ldy _loom_x,x
        sty plan_x + plan + SPRITES_MAX - 1 - done
        asl a
        ora _loom_x_high,x
.if (SPRITES_MAX - 1 - done) .mod CHANNELS = 0
        sta plan_x_high + plan + SPRITES_MAX - 1 - done
.endif
.endrepeat
.endmacro

        .data                           ; the code changes itself

; A step of plan.s. Takes Y = base.
.proc loom_gather
        tya
        bne second
first:  jmp first_end
second: jmp second_end
.endproc

        .code

        GATHER 0
first_end:
        ldy #0
        jmp loom_gathered
        GATHER STRIDE
second_end:
        ldy #STRIDE
        jmp loom_gathered

; Makes the copying start loom_count slots from its end.
.proc loom_size_gather
        SET_JUMP loom_gather::first, first_end
        ldx #0
next:   txa
        and #CHANNELS - 1
        beq :+
        lda #ROUND_SIZE
:       clc
        adc #<-(SLOT_SIZE + ROUND_SIZE)
        clc
        adc loom_gather::first+1
        sta loom_gather::first+1
        bcs :+
        dec loom_gather::first+2
:       inx
        cpx loom_count
        bne next
        adc #<(second_end - first_end - 1)      ; carry is set
        sta loom_gather::second+1
        lda loom_gather::first+2
        adc #>(second_end - first_end - 1)
        sta loom_gather::second+2
        rts
.endproc
