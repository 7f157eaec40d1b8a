; Borrowing the machine's spare zero page from sprites_begin to sprites_end or the program's exit.
;
; RUN/STOP-RESTORE ends a program without an exit. BASIC's warm start then leaves through the first
; of its own vectors, which the KERNAL does not reset, before it needs any of these bytes. So those
; vectors are borrowed as well, to hold the way back.

        .include "engine.inc"
        .include "system.inc"

.if BORROWED
        .destructor leave

BASIC_VECTORS   = $0300
STACK_BOTTOM    = $0100

first = ZERO_PAGE_END - BORROWED

; The library is linked after the program's own variables, and cc65's may follow.
        .zeropage
taken:
        .assert taken <= first - zpspace || taken >= ZERO_PAGE_END, lderror, "the program's zero page reaches the library's; build with -D SPRITES_ZERO_PAGE=0"

        .bss
saved:  .res BORROWED
held:   .res 1

        .data
; Trades places with BASIC's vectors. The rest of the library may lie under a ROM by then.
.proc way_back
        .addr BASIC_VECTORS + 2
        sei
        lda #ALL_RAM
        sta MEMORY_MAP
        jmp recover
.endproc

        .code

; Runs from the bottom of the stack, for the same reason.
.proc to_basic
        lda #ALL_ROMS
        sta MEMORY_MAP
        cli
        jmp (BASIC_VECTORS)
.endproc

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
        beq trade_vectors
done:   rts
.endproc

; Keeps X, BASIC's error number.
.proc recover
        txa
        pha
        jsr loom_return_zero_page
        ldx #.sizeof(to_basic)
:       lda to_basic-1,x
        sta STACK_BOTTOM-1,x
        dex
        bne :-
        pla
        tax
        jmp STACK_BOTTOM
.endproc

; The beam reads the zero page until it is stopped.
.proc leave
        jsr loom_stop
.endproc
        ; falls through

.proc loom_return_zero_page
        lsr held
        bcc traded
        ldx #BORROWED
:       lda saved-1,x
        sta first-1,x
        dex
        bne :-
.endproc
        ; falls through

.proc trade_vectors
        ldx #.sizeof(way_back)
:       ldy BASIC_VECTORS-1,x
        lda way_back-1,x
        sta BASIC_VECTORS-1,x
        tya
        sta way_back-1,x
        dex
        bne :-
.endproc
traded: rts

.else
loom_borrow_zero_page:
loom_return_zero_page:
        rts
.endif
