/* Turns text art into glyphs while assembling. A design of 7x10 cells is doubled with its corners
 * smoothed (the Scale2x rule), then given colour bands, a lit top edge and a drop shadow. */

        .equ    ART_PITCH, 8                    /* characters from one design to the next */

/* Emits `count` glyphs from the macro `sheet`, whose `art` lines hold designs side by side. */
        .macro  glyphs sheet, count
        .set    design, 0
        .rept   \count
        .set    glyph_row, 0
        .set    last_shape, 0
        .set    above, 0
        .set    here, 0
        .set    started, 0
        \sheet
        double_row 0
        shade_row 0
        shade_row 0
        .set    design, design + 1
        .endr
        .endm

        .macro  art text
        .set    cells, 0
        .set    column, -design * ART_PITCH
        .irpc   cell, "\text"
        .if     (column >= 0) && (column < ART_PITCH)
        .ifc    "\cell", "#"
        .set    cells, cells | (0xc000 >> (2 * column))
        .endif
        .endif
        .set    column, column + 1
        .endr
        double_row cells
        .endm

/* Smoothing needs the row below, so this emits the two halves of the row before. */
        .macro  double_row below
        .if     started
        smooth_row above, \below
        smooth_row \below, above
        .endif
        .set    above, here
        .set    here, \below
        .set    started, 1
        .endm

/* Emits the half of `here` that touches row `near`. Each cell is two equal bits. */
        .macro  smooth_row near, far
        .set    near_side, ((here >> 2) & 0xaaaa) | ((here << 2) & 0x5555)
        .set    far_side, ((here << 2) & 0xaaaa) | ((here >> 2) & 0x5555)
        .set    corner, ~(\near ^ near_side) & (\near ^ far_side) & (\far ^ near_side)
        .set    smoothed, (here & ~corner) | (\near & corner)
        shade_row smoothed
        .endm

        .macro  shade_row shape
        .set    lit, \shape & ~last_shape
        .set    face, \shape & last_shape
        .set    shadow, ((last_shape >> 1) | last_shape) & ~\shape
        .set    band, FIRST_BAND_COLOR + glyph_row * BANDS / 20
        .irp    plane, 0, 1, 2, 3
        .set    bits, lit * ((HIGHLIGHT_COLOR >> \plane) & 1)
        .set    bits, bits | (shadow * ((SHADOW_COLOR >> \plane) & 1))
        .word   bits | (face * ((band >> \plane) & 1))
        .endr
        .set    last_shape, \shape
        .set    glyph_row, glyph_row + 1
        .endm
