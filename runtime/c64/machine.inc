; What the VIC-II engine needs to know of the Commodore 64.

.ifndef SPRITES_MAX
SPRITES_MAX = 32                ; as in spriteloom_vic2.h
.endif

; The library may borrow so many bytes of zero page below ZERO_PAGE_END. These are BASIC's.
ZERO_PAGE_END = $90
.ifndef SPRITES_ZERO_PAGE
SPRITES_ZERO_PAGE = ZERO_PAGE_END - $1c
.endif
.if SPRITES_ZERO_PAGE
PLACING_IN_ZERO_PAGE = 1        ; the last is part of RND's seed, and may be written at any time
.endif

TIMER_IRQ = $dc0d

.macro ACKNOWLEDGE_TIMER
        lda TIMER_IRQ
.endmacro

IRQ_EXIT_OPCODE = $68           ; the first of RETURN_FROM_IRQ

SLOW_ENTRY = 0                  ; lines that the way into an interrupt adds to timing.inc's

; As the KERNAL does on an interrupt.
.macro SAVE_REGISTERS
        pha
        txa
        pha
        tya
        pha
.endmacro

.macro RETURN_FROM_IRQ
        pla
        tay
        pla
        tax
        pla
        rti
.endmacro
