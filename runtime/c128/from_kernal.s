; The KERNAL enters an interrupt with BASIC's ROM over all but the first 16K of the program.

        .include "engine.inc"
        .include "system.inc"

PROGRAM_MAP = $0e                       ; cc65's: RAM up to $BFFF, then the KERNAL and I/O

        .segment "LOWCODE"

.proc loom_from_kernal
        lda #PROGRAM_MAP
        sta MMU
        jmp loom_irq
        .assert * <= $4000, lderror, "the LOWCODE segment must lie below $4000"
.endproc
