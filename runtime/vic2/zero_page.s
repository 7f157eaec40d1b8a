; Borrowing the machine's spare zero page from sprites_begin to sprites_end or the program's exit.

        .include "engine.inc"

.if BORROWED
        .destructor leave

first = ZERO_PAGE_END - BORROWED

; The library is linked after the program's own variables, and cc65's may follow.
        .zeropage
taken:
        .assert taken <= first - zpspace || taken >= ZERO_PAGE_END, lderror, "the program's zero page reaches the library's; build with -D SPRITES_ZERO_PAGE=0"

        .bss
saved:  .res BORROWED
held:   .res 1

        .code

; Saves it and clears it, unless that is done already.
.proc loom_borrow_zero_page
        lda held
        bne done
        inc held
        ldx #BORROWED
:       ldy first-1,x
        sta first-1,x
        tya
        sta saved-1,x
        lda #0
        dex
        bne :-
done:   rts
.endproc

; The beam reads the zero page until it is stopped.
.proc leave
        jsr loom_stop
.endproc
        ; falls through

.proc loom_return_zero_page
        lsr held
        bcc done
        ldx #BORROWED
:       lda saved-1,x
        sta first-1,x
        dex
        bne :-
done:   rts
.endproc

.else
loom_borrow_zero_page:
loom_return_zero_page:
        rts
.endif
