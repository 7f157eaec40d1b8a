; The C128's ROM and memory map, as far as the library meets them. See c64/system.inc.

        .forceimport loom_quiet_editor
        .global loom_from_kernal

KERNAL_OUT      = $30           ; in MMU

PAL_TOP_LINE    = 0
NTSC_TOP_LINE   = 13
TOP_LINES       = 13

; The last four of the eight blocks that BASIC keeps for sprites.
.define SPARE_BLOCKS 60, 61, 62, 63

MEMORY_MAP      = MMU
ALL_RAM         = $3f
ALL_ROMS        = $00

.define FROM_KERNAL loom_from_kernal

.macro IF_KERNAL_IN target
        lda MMU
        and #KERNAL_OUT
        beq target
.endmacro

.macro IF_KERNAL_OUT target
        lda MMU
        and #KERNAL_OUT
        bne target
.endmacro

; The screen editor's interrupt comes from the raster, in line 255.
.macro RESUME_KERNAL_IRQ
        lda VIC_CONTROL
        and #<~RASTER_HIGH
        sta VIC_CONTROL
        lda #255
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_MASK
.endmacro

; This KERNAL's clock allows for PAL by itself.
.macro EXTRA_JIFFY
.endmacro
