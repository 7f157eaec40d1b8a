; The VIC-20's registers and KERNAL variables, as far as the library uses them.

        .include "zeropage.inc"

VIC_TOP         = $9001         ; of the playfield, in pairs of lines
VIC_COLUMNS     = $9002         ; bit 7 is bit 9 of the screen's address
VIC_RASTER      = $9004         ; in pairs of lines
VIC_MEMORY      = $9005         ; bits 4-6 are bits 10-12 of the screen's address
COLOR_RAM       = $9400         ; its second half goes with bit 9 of the screen's address

TIMER           = $9124         ; of the second VIA, which gives the KERNAL its interrupt
TIMER_LATCH     = $9126

CURSOR_COLOR    = $0286
IRQ_VECTOR      = $0314
TICK_JIFFY      = $ffea
