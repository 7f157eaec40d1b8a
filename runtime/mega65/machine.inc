; What the VIC-II engine needs to know of the MEGA65, where it differs from the C64.

.ifndef SPRITES_MAX
SPRITES_MAX = 64                ; as in spriteloom_target.h
.endif
SPRITES_ZERO_PAGE = 0           ; there are cycles to spare
NO_TIGHT_BATCHES = 1
ENTRY_EARLY = 0                 ; an interrupt gets to work before the picture's left edge

        .include "../c64/machine.inc"

        .global loom_line_shift

VIC_TOP_BORDER      = $d048     ; these three are in the VIC-IV's own lines, two to a raster line
VIC_BOTTOM_BORDER   = $d04a
VIC_FINE_RASTER     = $d052
