/* The memory layout of Xenon 2 (Image Works release), which profiles/xenon2.lua expects.
 * docs/xenon2.md says where each address comes from. */

        .equ    FLIP_STAMP, 0x404               /* word: VBL_COUNT at the last flip */
        .equ    BACK_BUFFER, 0x406              /* long */
        .equ    FRONT_BUFFER, 0x40a             /* long */
        .equ    FRAME_VBLS, 0x410               /* word: the least that a frame lasts */
        .equ    VBL_COUNT, 0x41c                /* word */
        .equ    LAST_CLIP_ROW, 0x420            /* word */
        .equ    BACKDROP_POINTER, 0x436         /* long */
        .equ    SCROLL, 0xcce                   /* words: map offset, line, -, -, fine, step */
        .equ    TEXT_SCALE, 0x7f3c              /* word: sixteenths */
        .equ    TEXT_LINE, 0x7f3e               /* word */

        .equ    DRAW_OBJECT, 0x10a2
        .equ    DRAW_SPRITE, 0x10ae
        .equ    DRAW_FLASH, 0x1594
        .equ    DRAW_BEHIND, 0x1912
        .equ    DRAW_SMALL_TEXT, 0x1b1e
        .equ    DRAW_BULLET, 0x1cd6
        .equ    FLIP, 0x28d4
        .equ    MOVE_STARS, 0x2aba
        .equ    DRAW_STARS, 0x2b1a
        .equ    DRAW_LASER, 0x6cba
        .equ    SCENERY_DONE, 0x7a86
        .equ    FRAME_DONE, 0x7bf6
        .equ    DRAW_LOGO, 0x7f44
        .equ    CLEAR_SCREEN, 0x7f96
        .equ    FIND_GLYPH, 0x7fd8
        .equ    DRAW_TEXT, 0x7ff2
        .equ    DRAW_SCALED_TEXT, 0x803a
        .equ    DRAW_SCALED_LOGO, 0x8152
        .equ    ENTER_SCREEN, 0x84dc
        .equ    LEAVE_SCREEN, 0x8518
        .equ    PLAY_SCRIPT, 0x8530
        .equ    FLY_STARS, 0x85b4
        .equ    DRAW_TABLE_LINE, 0x8b8a

        .equ    LASER_PATTERNS, 0x6e22
        .equ    MESSAGE_SCRIPT, 0x83fe
        .equ    STAR_COLORS, 0x867c
        .equ    TEXT_PALETTE, 0x86fa
        .equ    CHARSET, 0x871a
        .equ    SMALL_CHARSET, 0x8744
        .equ    SCALE_MASKS, 0x876c
        .equ    ZOOM_IN_SCRIPT, 0x8bec
        .equ    ZOOM_OUT_SCRIPT, 0x8c0e
        .equ    SAVED_PALETTE, 0x99ca
        .equ    FONT, 0x9dc0
        .equ    FONT_END, 0xb9f0
        .equ    SMALL_FONT, 0xb9f0
        .equ    LOGO, 0xccf0
        .equ    BULLETS, 0xe2e8
        .equ    SHARED_SPRITES, 0x20492
        .equ    SCORE_DIGITS, 0x2c3a2
        .equ    LIVES_DIGITS, 0x2c1a2 + 32 * 59
        .equ    HUD_PICTURE, 0x2ca42
        .equ    SHIP, 0x3921c
        .equ    STARS, 0x3d1dc
        .equ    BUFFER_A, 0x3d800
        .equ    BUFFER_B, 0x45f00
        .equ    LEVEL, 0x4f000

        .equ    LINE_LENGTH, 20
        .equ    FULL_SCALE, 16
        .equ    GLYPH_ROWS, 22
        .equ    GLYPH_BYTES, GLYPH_ROWS * GROUP_BYTES
        .equ    LOGO_GROUPS, 13
        .equ    LOGO_ROWS, 54
        .equ    OBJECT_SPRITE, 0x16
        .equ    OBJECT_X, 0x20
        .equ    OBJECT_Y, 0x24
        .equ    STAR_COUNT, 48
        .equ    STAR_STEP, 512
        .equ    STAR_FARTHEST, 8191
        .equ    STAR_HIDDEN_BIT, 15

        .equ    STACK_TOP, 0x3d000              /* our choice */
