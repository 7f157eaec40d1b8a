; Taking slots out of the back plan. The slots after them move up, and so change lanes.

        .include "engine.inc"

batched = loom_batched
removed = ptr3
hole    = ptr3+1
upper   = ptr4
keep_y  = ptr4+1

        .code

; Moves the rest of slot Y to slot X.
.macro MOVE_SLOT
        lda plan_y,y
        sta plan_y,x
        lda plan_x,y
        sta plan_x,x
        inx
        iny
.endmacro

; Takes A slots out from slot Y on. The marks of batches, in slots before loom_batched, stay where
; they are.
.proc loom_remove
        sta removed
        sty hole
        ldx slots_end
        stx upper
        lda #PLAN_END
        sta plan_sprite,x
        txa
        sec
        sbc removed
        sta slots_end
        cmp hole
        beq done
        tya
        tax
        adc removed                     ; carry is set
        tay
        dey
        cpx batched
        bcs enter

among_batches:
        lda plan_sprite,y
        eor plan_sprite,x
        and #SPRITE_BITS
        eor plan_sprite,x
        sta plan_sprite,x
        MOVE_SLOT
        cpx batched
        bcc among_batches
        bcs enter

beyond: sta plan_sprite,x
        MOVE_SLOT
enter:  lda plan_sprite,y
        bpl beyond

        lda hole
        sec
        sbc base
        and #CHANNELS - 1
        tay
        eor #$ff
        adc hole                        ; carry is set
        sta hole                        ; now the first slot of its round
        tax
        lda plan_x_high,x
        pha
        jsr shift_ninth_bits
        ldx hole
        pla
        eor plan_x_high,x
        and loom_first_lanes,y
        eor plan_x_high,x
        sta plan_x_high,x
done:   rts
.endproc

; Moves the ninth bits from `hole` on up by `removed` slots: whole rounds first. Keeps Y.
.proc shift_ninth_bits
        lda removed
        and #<-CHANNELS
        beq bits
        sty keep_y
        clc
        adc hole
        tay
:       lda plan_x_high,y
        sta plan_x_high,x
        txa
        adc #CHANNELS                   ; carry is clear
        tax
        tya
        adc #CHANNELS
        tay
        cpy upper
        bcc :-
        ldy keep_y
bits:   lda removed
        and #CHANNELS - 1
        beq done
        sta removed
again:  ldx hole
:       lda plan_x_high+CHANNELS,x
        asl a
        rol plan_x_high,x
        txa
        clc
        adc #CHANNELS
        tax
        cpx upper
        bcc :-
        dec removed
        bne again
done:   rts
.endproc

        .rodata
loom_first_lanes:
        .byte $00, $80, $c0, $e0, $f0, $f8, $fc, $fe, $ff
