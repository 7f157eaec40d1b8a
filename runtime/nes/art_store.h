/* See art_data.h. */
#pragma rodata-name("CHARS")
#define ART_ROOM 0
