; The picture processor, and the library's share of the vertical blank.

        .include "zeropage.inc"

; cc65 has renamed its stack pointer, which in every version lies just before sreg.
c_stack = sreg - 2

PPU_CONTROL     = $2000
PPU_MASK        = $2001
PPU_STATUS      = $2002
PPU_OAM_ADDRESS = $2003
PPU_OAM_DATA    = $2004
PPU_SCROLL      = $2005
PPU_ADDRESS     = $2006
PPU_DATA        = $2007
OAM_DMA         = $4014

CONTROL_NMI     = $80
CONTROL_STEP_32 = $04
CONTROL_DEFAULT = CONTROL_NMI | $10     ; sprites' tiles at $0000, the background's at $1000

OFF_SCREEN      = 239                   ; the least y at which a sprite does not show
HIDDEN          = $ff

        .global _frame_wait, _ppu_flush, spriteloom_vblank
        .global _loom_ppu_control, _loom_ppu_blanked, loom_restore_view, loom_hide_sprites
        .global loom_oam_page, loom_oam_fate, loom_sender, loom_hook

; Points a vector of vblank.s at a routine. Its high byte, which is 0 while it is unused, goes last.
.macro SET_VECTOR vector, routine
        lda #<(routine - 1)
        sta vector
        lda #>(routine - 1)
        sta vector+1
.endmacro
