; void frame_set_hook(void (*hook)(void))
;
; The hook is the system's deferred vertical blank, so that however long it runs, the shadow
; registers have been copied and the players' interrupts come through.

        .include "atari.inc"
        .include "zeropage.inc"
        .include "call_hook.inc"
        .export _frame_set_hook
        .destructor remove

DEFERRED_BLANK = 7                      ; for SETVBV

        .bss
        .res 256
stack:                                  ; the hook's own C stack ends here
inside: .res 1                          ; 1 while it runs

        .data
call:   jmp $0000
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
        sta call+1
        stx call+2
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

; A hook that outlasts a frame misses a call.
.proc on_blank
        lda inside
        bne done
        inc inside
        cli
        CALL_HOOK call, stack
        dec inside
done:   jmp next
.endproc
