/* The memory layout of Xenon 2 (Image Works release), which profiles/xenon2.lua expects.
 * docs/xenon2.md says where each address comes from. */

        .equ    FLIP_STAMP, 0x404               /* word: VBL_COUNT at the last flip */
        .equ    BACK_BUFFER, 0x406              /* long */
        .equ    FRONT_BUFFER, 0x40a             /* long */
        .equ    FRAME_VBLS, 0x410               /* word: the least that a frame lasts */
        .equ    VBL_COUNT, 0x41c                /* word */
        .equ    TEXT_SCALE, 0x7f3c              /* word: sixteenths */
        .equ    TEXT_LINE, 0x7f3e               /* word */

        .equ    FLIP, 0x28d4
        .equ    CLEAR_SCREEN, 0x7f96
        .equ    FIND_GLYPH, 0x7fd8
        .equ    DRAW_TEXT, 0x7ff2
        .equ    DRAW_SCALED_TEXT, 0x803a
        .equ    ENTER_SCREEN, 0x84dc
        .equ    LEAVE_SCREEN, 0x8518
        .equ    PLAY_SCRIPT, 0x8530
        .equ    FLY_STARS, 0x85b4

        .equ    MESSAGE_SCRIPT, 0x83fe
        .equ    STAR_COLORS, 0x867c
        .equ    TEXT_PALETTE, 0x86fa
        .equ    CHARSET, 0x871a
        .equ    SCALE_MASKS, 0x876c
        .equ    ZOOM_IN_SCRIPT, 0x8bec
        .equ    ZOOM_OUT_SCRIPT, 0x8c0e
        .equ    SAVED_PALETTE, 0x99ca
        .equ    FONT, 0x9dc0
        .equ    FONT_END, 0xb9f0
        .equ    STARS, 0x3d1dc
        .equ    BUFFER_A, 0x3d800
        .equ    BUFFER_B, 0x45f00

        .equ    LINE_LENGTH, 20
        .equ    FULL_SCALE, 16
        .equ    GLYPH_ROWS, 22
        .equ    GLYPH_BYTES, GLYPH_ROWS * GROUP_BYTES
        .equ    STAR_COUNT, 48
        .equ    STAR_STEP, 512
        .equ    STAR_FARTHEST, 8191
        .equ    STAR_HIDDEN_BIT, 15

        .equ    STACK_TOP, 0x3d000              /* our choice */
