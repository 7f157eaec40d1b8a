/* Where the program meets its page; page/machine.js has the other side. */
#ifndef PAGE_H
#define PAGE_H

#include <spriteloom_cells.h>
#include <stdint.h>

#define FOR_PAGE(name) __attribute__((export_name(name)))
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))

#define FRAMES_PER_SECOND 60
#define PICTURE_WIDTH (TEXT_COLUMNS * 8)
#define PICTURE_HEIGHT (TEXT_ROWS * 8)

/* Colour numbers. */
typedef uint8_t Picture[PICTURE_HEIGHT][PICTURE_WIDTH];

/* Draws the sprites over the text, if the program has any. */
extern void (*loom_draw_sprites)(Picture picture);

/* Pictures that have ended since the program started. */
extern uint32_t loom_frames;

#endif
