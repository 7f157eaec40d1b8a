/* A program with the habits of a real game, which a test sets up and steers through `control`. */
#include <spriteloom.h>
#include <string.h>

#define MAX_ENTRIES 32
#define VIC_CONTROL (*(uint8_t *)0xd011)
#define VIC_MEMORY (*(uint8_t *)0xd018)
#define VIC_SHARED_COLORS ((uint8_t *)0xd025)
#define VIC_BANK (*(uint8_t *)0xdd00)
#ifdef SPRITELOOM_C128
#define BANK_OUT_KERNAL() (*(uint8_t *)0xff00 = 0x3e)
#else
#define BANK_OUT_KERNAL() (*(uint8_t *)1 = 0x35)
#endif
#define FAR_SCREENS ((uint8_t *)0x8000) /* two, in the third bank */
#define FAR_SHAPES ((uint8_t *)0xa000)
#define NEAR_SHAPES ((uint8_t *)(SPRITES_SPARE_BLOCK * 64))
#define SCREEN_SIZE 1024

struct {
    uint8_t extend, styled, far_bank, no_kernal, scroll, hook_length, stop, entries;
    uint16_t x[SPRITES_MAX], y[SPRITES_MAX];
    uint8_t color[SPRITES_MAX], shape[SPRITES_MAX], style[SPRITES_MAX];
    uint8_t entry_line[MAX_ENTRIES], entry_value[MAX_ENTRIES];
    uint8_t art[3][64];
} control;

uint8_t drawn, dropped, updates, hook_calls, sums_wrong;
static uint8_t n, ticks;

/* It uses cc65's temporaries and stack, as the interrupted program does. */
static uint16_t triangle(uint8_t size) {
    uint16_t sum = 0;
    while (size) {
        sum += size--;
    }
    return sum;
}

static void hook(void) {
    ++hook_calls;
    triangle(control.hook_length);
}

/* The test writes `control` when the program gets here. */
void ready(void) {}

static void set_up(void) {
    text_clear(SPRITELOOM_BLACK, SPRITELOOM_BLACK);
    memcpy(control.far_bank ? FAR_SHAPES : NEAR_SHAPES, control.art, sizeof control.art);
    if (control.far_bank) {
        memset(FAR_SCREENS, ' ', 2 * SCREEN_SIZE);
        VIC_BANK = (VIC_BANK & 0xfc) | 1;
    }
    VIC_SHARED_COLORS[0] = VIC_SHARED_COLORS[1] = SPRITELOOM_WHITE;
    sprites_begin(SPRITES_MAX);
    sprites_extend(control.extend);
    if (control.no_kernal) {
        BANK_OUT_KERNAL();
    }
    if (control.hook_length) {
        frame_set_hook(hook);
    }
}

static void next_frame(void) {
    frame_wait();
    ++ticks;
    if (control.scroll) { /* copies the raster's ninth bit, as such code often does */
        VIC_CONTROL = (VIC_CONTROL & 0xf0) | (control.scroll & 8) | (ticks & 7);
    }
    if (control.far_bank) {
        if (control.extend) {
            sprites_switch_screen(ticks & 1 ? 0x14 : 0x04);
        } else {
            VIC_MEMORY = ticks & 1 ? 0x14 : 0x04;
        }
    }
}

static void plan(void) {
    raster_clear();
    for (n = 0; n < control.entries / 2; ++n) {
        raster_at(control.entry_line[n], 0xd020, control.entry_value[n]);
    }
    sprites_plan();
    for (; n < control.entries; ++n) {
        raster_at(control.entry_line[n], 0xd020, control.entry_value[n]);
    }
    raster_commit();
}

/* The test reads the counts here. */
void updated(void) {
    ++updates;
}

void main(void) {
    ready();
    set_up();
    while (!control.stop) {
        for (n = 0; n < SPRITES_MAX; ++n) {
            sprites_place(n, control.x[n], control.y[n]);
            sprites_set_color(n, control.color[n]);
            sprites_set_shape(n, control.shape[n]);
            if (control.styled) {
                sprites_set_style(n, control.style[n]);
            }
        }
        sums_wrong |= triangle(20) != 210;
        if (control.entries) {
            plan();
        } else {
            drawn = sprites_update();
        }
        dropped = sprites_dropped();
        next_frame();
        updated();
        for (n = 0; n < 3; ++n) {
            next_frame();
        }
    }
    sprites_end();
    for (;;) {
        frame_wait();
    }
}
