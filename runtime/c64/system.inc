; The C64's ROM and memory map, as far as the library meets them.

CPU_PORT        = $01
KERNAL_IN       = $02           ; in CPU_PORT
TICK_JIFFY      = $ffea

; A frame starts once the lowest sprite has ended, which on NTSC is after line 0. Loading the first
; eight slots then takes up to TOP_LINES.
PAL_TOP_LINE    = 0
.ifndef NTSC_TOP_LINE
NTSC_TOP_LINE   = 13
.endif
TOP_LINES       = 13

; Free blocks of the first VIC bank: the cassette buffer's three, and the unused one at $02C0.
.define SPARE_BLOCKS 13, 14, 15, 11

; Writing ALL_RAM here shows the memory under the ROMs.
MEMORY_MAP      = CPU_PORT
ALL_RAM         = $34
ALL_ROMS        = $37

.define FROM_KERNAL loom_irq

.macro IF_KERNAL_IN target
        lda CPU_PORT
        and #KERNAL_IN
        bne target
.endmacro

.macro IF_KERNAL_OUT target
        lda CPU_PORT
        and #KERNAL_IN
        beq target
.endmacro

.macro RESUME_KERNAL_IRQ
        lda #UNMASK | TIMER_A
        sta TIMER_IRQ
.endmacro

.macro EXTRA_JIFFY
        jsr TICK_JIFFY
.endmacro
