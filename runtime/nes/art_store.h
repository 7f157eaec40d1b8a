/* See art_data.h. */
/* clang-format off */
#pragma rodata-name("CHARS")
/* clang-format on */
#define ART_ROOM 0
