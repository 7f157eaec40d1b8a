/* The game's records and routines as C sees them. main.s gives them their addresses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WIDTH = 320, HEIGHT = 200, PLAY_HEIGHT = 192, COLUMNS = 20, PLANES = 4, TILE = 16 };

/* Sixteen pixels of the screen. */
typedef union {
    uint16_t planes[PLANES];
    uint32_t pairs[2];
} Group;

/* Each row has plane 0 of every group, then planes 1 to 3, then the mask. */
typedef struct {
    int hotspot_x, hotspot_y, width, last_row;
    uint16_t rows[];
} Sprite;

/* Rows of two planes. The unshifted copy is one group wide, and the others two. */
typedef struct {
    int hotspot_x, hotspot_y, last_row;
    uint16_t copy_offsets[16];
} Bullet;

typedef union {
    int32_t fine; /* in 65536ths of a pixel */
    int whole;
} Position;

typedef struct {
    int kind, age, health, flash, phase;
    int32_t speed_x, speed_y;
    int spare[2];
    const void *sprite;
    int before_x[3];
    Position x, y;
    int beam_length;
    int before_power[12];
    int power;
    int rest[15];
} Object;
_Static_assert(offsetof(Object, sprite) == 0x16 && offsetof(Object, x) == 0x20 &&
                   offsetof(Object, beam_length) == 0x28 && offsetof(Object, power) == 0x42,
               "the game's offsets");

typedef struct {
    int map_offset, line, unused[2], fine, step;
} Scroll;

typedef struct {
    int offset;
    uint16_t bit;
    int fraction;
} Star;

/* The first four fields are the game's. */
typedef struct {
    uint32_t *backdrop;
    const uint8_t *map;
    uint8_t *tiles;
    uint32_t unused[4];
    const uint16_t *palette;
    const Sprite *drones[4], *rays[2], *serpent[2], *warden[2];
    const Group *beacon_pictures; /* four, shown in turn by one tile */
    Group *beacon_tile;
    uint32_t size; /* without the backdrop, which comes last */
    int start_line;
} Level;

/* Below `line`, the backdrop's colours change. 0 is no split. */
typedef struct {
    int line;
    uint16_t above[3], below[3];
} Split;

enum { OBJECT_COUNT = 40, STAR_COUNT = 48, MAP_ROW_BYTES = 2 * COLUMNS };

extern Group *back_buffer;
extern uint32_t *backdrop_pointer;
extern int last_clip_row, text_scale;
extern Scroll scroll;
extern Star stars[STAR_COUNT];
extern Object objects[OBJECT_COUNT]; /* the first is the ship */
extern Level level;
extern volatile Split split;

/* Routines that take their arguments in registers, for call(). */
typedef const char Routine[];
extern Routine draw_object, draw_sprite, draw_flash, draw_behind, draw_bullet, draw_laser,
    draw_stars, draw_small_text, draw_table_line, draw_logo, draw_scaled_logo, clear_screen,
    enter_screen, finish_frame, show_message, play_frame;

int random(void);
void start_joystick(void);

static inline void call_with(const char *routine, const void *subject, int x, int y,
                             Group *target) {
    register const void *a0 __asm__("a0") = subject;
    register const char *a1 __asm__("a1") = routine;
    register Group *a3 __asm__("a3") = target;
    register int d0 __asm__("d0") = x;
    register int d1 __asm__("d1") = y;
    __asm__ volatile("movem.l %%d2-%%d7/%%a2-%%a6, -(%%sp)\n"
                     "jsr (%%a1)\n"
                     "movem.l (%%sp)+, %%d2-%%d7/%%a2-%%a6"
                     : "+a"(a0), "+a"(a1), "+d"(d0), "+d"(d1)
                     : "a"(a3)
                     : "cc", "memory");
}

static inline void call(const char *routine, const void *subject) {
    call_with(routine, subject, 0, 0, NULL);
}

static inline Group *screen_at(int column, int row) {
    return back_buffer + (row * COLUMNS + column);
}

static inline int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}
