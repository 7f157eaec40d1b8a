; What the VIC-II engine needs to know of the Commodore 128. See c64/machine.inc.

.ifndef SPRITES_MAX
SPRITES_MAX = 32                ; as in spriteloom_vic2.h
.endif

ZERO_PAGE_END = $90
.ifndef SPRITES_ZERO_PAGE
SPRITES_ZERO_PAGE = ZERO_PAGE_END - $1c
.endif

MMU = $ff00
TIMER_IRQ = $dc0d

.macro ACKNOWLEDGE_TIMER
        lda TIMER_IRQ
.endmacro

IRQ_EXIT_OPCODE = $68

SLOW_ENTRY = 1                  ; the KERNAL's change of banks, and ours back, take 22 cycles

.macro SAVE_REGISTERS
        pha
        txa
        pha
        tya
        pha
        lda MMU
        pha
.endmacro

.macro RETURN_FROM_IRQ
        pla
        sta MMU
        pla
        tay
        pla
        tax
        pla
        rti
.endmacro
