; The NMI handler. A program that exports its own nmi replaces it, and calls spriteloom_vblank.

        .include "ppu.inc"
        .export nmi

.proc nmi
        pha
        txa
        pha
        tya
        pha
        jsr spriteloom_vblank
        pla
        tay
        pla
        tax
        pla
        rti
.endproc
