/* The level: walls over a backdrop that moves at half their speed, and stars in the gaps. */
#include "game.h"

enum { BACKDROP_COLUMN = 2 * PLAY_HEIGHT, ROW_BYTES = COLUMNS * 8, STAR_FRACTIONS = 384 };

typedef struct {
    uint32_t keep, pairs[2];
} MaskedRow;

static int map_cell(int column, int row) {
    const int line = scroll.fine + row;
    return ((const int *)(level.map + scroll.map_offset))[(line >> 4) * COLUMNS + column];
}

static const void *tile_of(int cell) {
    return level.tiles + (uint16_t)(cell << 4);
}

static void scroll_to(int line) {
    scroll.line = line;
    scroll.fine = line & (TILE - 1);
    scroll.map_offset = (line >> 4) * MAP_ROW_BYTES;
    backdrop_pointer = level.backdrop + (unsigned)(line >> 1) % PLAY_HEIGHT;
}

void scenery_load(const Level *stored) {
    const uint32_t *from = (const uint32_t *)stored;
    uint32_t *to = (uint32_t *)&level;
    for (uint32_t left = stored->size / 4; left > 0; left--) {
        *to++ = *from++;
    }
    for (int column = 0; column < COLUMNS; column++, to += PLAY_HEIGHT) {
        for (int row = 0; row < PLAY_HEIGHT; row++, to++) {
            to[0] = to[PLAY_HEIGHT] = *from++;
        }
    }
    for (Star *star = stars; star < stars + STAR_COUNT; star++) {
        star->offset = (int)((unsigned)random() % (PLAY_HEIGHT * COLUMNS) * sizeof(Group));
        star->bit = 1U << (random() & 15);
        star->fraction = 0;
    }
    scroll.step = 0;
    scroll_to(level.start_line);
}

void scenery_advance(int step) {
    scroll.step = step;
    scroll_to(scroll.line - step);
    const Group *picture = level.beacon_pictures + (scroll.line >> 2 & 3) * TILE;
    for (int row = 0; row < TILE; row++) {
        level.beacon_tile[row] = picture[row];
    }
}

uint16_t scenery_gaps(int column, int row) {
    if ((unsigned)column >= COLUMNS || (unsigned)row >= PLAY_HEIGHT) {
        return 0;
    }
    const int cell = map_cell(column, row);
    if (cell >= 0) {
        return cell == 0 ? UINT16_MAX : 0;
    }
    return (uint16_t)((const MaskedRow *)tile_of(cell))[(scroll.fine + row) & (TILE - 1)].keep;
}

/* With a constant `rows`, the loops unroll. */
static inline __attribute__((always_inline)) void paint_cell(Group *to, const uint32_t *backdrop,
                                                             int cell, int first_row, int rows) {
    if (cell == 0) {
        uint32_t zero = 0;
        __asm__("" : "+d"(zero)); /* a register is stored faster than the 68000 clears memory */
#pragma GCC unroll 16
        for (int row = 0; row < rows; row++, to += COLUMNS) {
            to->pairs[0] = *backdrop++;
            to->pairs[1] = zero;
        }
    } else if (cell > 0) {
        const Group *from = (const Group *)tile_of(cell) + first_row;
#pragma GCC unroll 16
        for (int row = 0; row < rows; row++, to += COLUMNS) {
            *to = *from++;
        }
    } else {
        const MaskedRow *from = (const MaskedRow *)tile_of(cell) + first_row;
#pragma GCC unroll 16
        for (int row = 0; row < rows; row++, to += COLUMNS, from++) {
            to->pairs[0] = (*backdrop++ & from->keep) | from->pairs[0];
            to->pairs[1] = from->pairs[1];
        }
    }
}

void paint_scenery(void) {
    const int *cell = (const int *)(level.map + scroll.map_offset);
    for (int y = 0, first_row = scroll.fine; y < PLAY_HEIGHT; first_row = 0) {
        const int rows = clamp(TILE - first_row, 0, PLAY_HEIGHT - y);
        const uint32_t *backdrop = backdrop_pointer + y;
        Group *to = screen_at(0, y);
        for (int column = 0; column < COLUMNS; column++, backdrop += BACKDROP_COLUMN) {
            if (rows == TILE) {
                paint_cell(to++, backdrop, *cell++, 0, TILE);
            } else {
                paint_cell(to++, backdrop, *cell++, first_row, rows);
            }
        }
        y += rows;
    }
}

void advance_stars(void) {
    int speed = scroll.step * STAR_FRACTIONS;
    for (Star *star = stars; star < stars + STAR_COUNT; star++, speed += 8 * scroll.step) {
        for (star->fraction += speed; star->fraction >= STAR_FRACTIONS;) {
            star->fraction -= STAR_FRACTIONS;
            star->offset += ROW_BYTES;
            if (star->offset >= PLAY_HEIGHT * ROW_BYTES) {
                star->offset -= PLAY_HEIGHT * ROW_BYTES;
            }
        }
    }
}

/* A quarter of the stars have each of colours 4 to 7. */
void paint_stars(void) {
    const Star *star = stars;
    for (int shade = 0; shade < 4; shade++) {
        for (int i = 0; i < STAR_COUNT / 4; i++, star++) {
            uint16_t *planes = (uint16_t *)((char *)back_buffer + star->offset);
            if (!((planes[0] | planes[1] | planes[2] | planes[3]) & star->bit)) {
                planes[0] |= shade & 1 ? star->bit : 0;
                planes[1] |= shade & 2 ? star->bit : 0;
                planes[2] |= star->bit;
            }
        }
    }
}
