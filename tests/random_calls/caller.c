/* Makes seeded random calls for ever. Most arguments are near their range, and some are anything.
 */
#include <spriteloom.h>
#include <stdlib.h>
#include <string.h>

/* Only the VIC-20's cell layer shows art. */
#if !defined(SPRITELOOM_CELL_LAYER) || defined(SPRITELOOM_VIC20)
#define HAS_ART 1
#else
#define HAS_ART 0
#define art_begin sprites_begin
#endif
#define ART_SHAPES 3

#ifndef SEED
#define SEED 1
#endif
#define PATTERN 0xa5
#define STACK_ROOM 96 /* test_random_calls.py has the same */

/* The linker's __BSS_RUN__ and __BSS_SIZE__. */
extern uint8_t _BSS_RUN__[], _BSS_SIZE__[];

/* What the test watches. The program's own variables lie just before the library's. */
uint8_t own_data[32] = {PATTERN}, own_bss[32];
uint8_t *stack;
uint16_t calls;

static uint8_t n, count, crowding, written;

#define any() ((uint8_t)rand())

static uint8_t near_to(uint8_t limit) {
    static uint8_t value, mask;
    value = any();
    if (any() >= 40) {
        for (mask = 0xff; value > limit; value &= mask) {
            mask >>= 1;
        }
    }
    return value;
}

static uint16_t wide(void) {
    return (uint16_t)((uint16_t)rand() << 1 ^ any());
}

static uint16_t some_x(void) {
    return any() < 24 ? wide() : (uint16_t)rand() & 0x1ff >> (any() & 1);
}

static uint16_t some_y(void) {
    return any() < 24 ? wide() : (uint8_t)((any() >> crowding) + count * 8);
}

static int16_t some_speed(void) {
    return (int16_t)((int16_t)wide() >> (any() & 7));
}

static void hook(void) {
    ++written;
}

static void machines_own(void) {
#if defined(SPRITELOOM_CELL_LAYER)
    sprites_set_screen_code(n, any());
#elif defined(SPRITELOOM_PET)
    sprites_define_shape(near_to(SPRITES_SHAPES), any(), any(), any(), any());
#elif defined(SPRITES_BEHIND)
    sprites_set_style(n, any());
#elif defined(SPRITES_SHAPES)
    sprites_load_shape(near_to(SPRITES_SHAPES), own_data);
#endif
}

/* These are slow, or undo what the others have built up. */
static void rare_call(void) {
    switch (any() & 15) {
    case 0:
        sprites_begin(count = near_to(SPRITES_MAX));
        break;
    case 1:
    case 2:
        art_begin(count = near_to(SPRITES_MAX));
        break;
    case 3:
        art_begin(count = SPRITES_MAX);
        break;
    case 4:
        sprites_end();
        break;
    case 5:
        text_clear(any(), any());
        break;
    case 6:
        frame_set_hook(any() & 1 ? hook : NULL);
        break;
    case 7:
        raster_enable();
        break;
    case 8:
    case 9:
        crowding = any() & 3;
        for (n = 0; n < SPRITES_MAX; ++n) {
            sprites_place(n, some_x(), some_y());
        }
        break;
    default:
        frame_wait();
    }
}

static void frame_call(void) {
    switch (any() & 15) {
    case 0:
        raster_clear();
        break;
    case 1:
        raster_commit();
        break;
    case 2:
        sprites_plan();
        break;
    case 3:
        sprites_dropped();
        break;
    case 4:
        sprites_extend(any() & 1);
        break;
    case 5:
        sprites_protect(n, near_to(4));
        break;
    case 6:
        sprites_set_background(any());
        break;
    case 7:
        sprites_move();
        break;
    case 10:
        written = (uint8_t)(sprites_left() + sprites_right() + sprites_top() + sprites_bottom());
        input_read();
        break;
    case 11:
        rare_call();
        break;
    default:
        sprites_update();
    }
}

static void call(void) {
    n = near_to(count);
    switch (any() & 31) {
    case 0:
        sprites_set_shape(n, any());
        break;
    case 1:
        sprites_set_color(n, any());
        break;
    case 2:
        sprites_hide(n);
        break;
    case 3:
        machines_own();
        break;
    case 4:
        sprites_launch(n, some_x(), some_y(), some_speed(), some_speed());
        break;
    case 5:
        sprites_set_velocity(n, some_speed(), some_speed());
        break;
    case 6:
        sprites_set_box(n, near_to(24), near_to(24), near_to(80), near_to(80));
        break;
    case 7:
        sprites_collide(n, near_to(count));
        sprites_hit(n, near_to(count), near_to(8), near_to(2));
        break;
    case 8:
        written = (uint8_t)(sprites_x(n) + sprites_y(n) + sprites_hidden(n));
        break;
#if HAS_ART
    case 9:
    case 24:
        art_show(n, near_to(ART_SHAPES));
        break;
    case 10:
    case 25:
        (any() & 1 ? art_play : art_play_once)(n, near_to(2));
        break;
    case 11:
        art_flip(n, any());
        art_ended(n);
        break;
    case 26:
        art_update();
        break;
#endif
    case 12:
        text_put_char(near_to(TEXT_COLUMNS), near_to(TEXT_ROWS), (char)any());
        text_put_color(near_to(TEXT_COLUMNS), near_to(TEXT_ROWS), any());
        break;
    case 13:
        text_print(near_to(TEXT_COLUMNS), near_to(TEXT_ROWS), "Any text");
        break;
    case 14:
        raster_at(any(), (uint16_t)(uintptr_t)&written, any());
        break;
    case 15:
        (sprites_place)(n, some_x(), some_y());
        break;
    case 16:
    case 17:
    case 18:
    case 19:
    case 20:
    case 21:
    case 22:
    case 23:
        sprites_place(n, some_x(), some_y());
        break;
    default:
        frame_call();
    }
}

/* An argument is on C's stack. A stray write of any value but one shows against the pattern. */
static void fill_free_memory(uint8_t marker) {
    uint8_t *const start = _BSS_RUN__ + (uintptr_t)_BSS_SIZE__;
    stack = &marker; /* NOLINT(clang-analyzer-core.StackAddressEscape) */
    memset(start, PATTERN, (uint16_t)(stack - STACK_ROOM - start));
    memset(own_bss, PATTERN, sizeof own_bss);
}

void main(void) {
    srand(SEED);
    art_begin(count = SPRITES_MAX);
    sprites_end();
    fill_free_memory(0);
    frame_wait();
    frame_wait();
    calls = 1;
    frame_wait();
    frame_wait();
    art_begin(count);
    for (;; ++calls) {
        call();
    }
}
