/* Tiles that art_load.c copies from wherever they are; see art_data.h. */
#define ART_ROOM 0
