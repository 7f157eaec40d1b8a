#include <stdint.h>

/* In the background's table a character's tile is its ASCII code, drawn in colour 1. */
/* clang-format off */
#pragma rodata-name("FONT")
/* clang-format on */
#define GLYPH(...) __VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0,

const uint8_t loom_font[] = {
#include <font_glyphs.inc>
};
