; What all PETs have, and where their ROMs differ.

        .include "zeropage.inc"

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
c_stack = sreg - 2

.ifndef TEXT_COLUMNS
TEXT_COLUMNS = 40
.endif
TEXT_ROWS = 25
SCREEN    = $8000

RETRACE_FLAG  = $e813                   ; bit 7 is set as the beam leaves the screen,
RETRACE_CLEAR = $e812                   ; until this is read
VIA_CONTROL   = $e84c
MIXED_CASE    = $02                     ; in VIA_CONTROL
CHROUT        = $ffd2

IRQ_VECTOR         = $90
IRQ_VECTOR_BASIC_1 = $0219

ROM_VERSION = $fffb
BASIC_1     = $ca
BASIC_2     = $fc
BASIC_4     = $fd
