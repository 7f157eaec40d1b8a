; void frame_set_hook(void (*hook)(void))
;
; The hook is the system's deferred vertical blank, so that however long it runs, the shadow
; registers have been copied and the players' interrupts come through.

        .include "atari.inc"
        .import loom_call_hook, loom_hook_function
        .export _frame_set_hook
        .destructor remove

DEFERRED_BLANK = 7                      ; for SETVBV

        .data
next:   jmp $0000                       ; the handler that was there; page 0 while ours is not

        .code

.proc _frame_set_hook
        pha
        txa
        pha
        jsr remove
        pla
        tax
        pla
        cpx #0
        beq done
        sta loom_hook_function
        stx loom_hook_function+1
        lda VVBLKD
        sta next+1
        lda VVBLKD+1
        sta next+2
        ldy #<on_blank
        ldx #>on_blank
        lda #DEFERRED_BLANK
        jmp SETVBV
done:   rts
.endproc

.proc remove
        ldx next+2
        beq done
        ldy next+1
        lda #DEFERRED_BLANK
        jsr SETVBV
        lda #0
        sta next+2
done:   rts
.endproc

.proc on_blank
        cli
        jsr loom_call_hook
        jmp next
.endproc
