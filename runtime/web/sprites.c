/* The page's own sprite layer. The picture is drawn from a copy that only an update changes. */
#include <cell_memory.h>
#include <page.h>
#include <spriteloom/frame.h>
#include <spriteloom/motion.h>
#include <spriteloom/sprites.h>
#include <string.h>

typedef struct {
    uint8_t count;
    uint16_t x[SPRITES_MAX], y[SPRITES_MAX]; /* a hidden sprite has y = 0, above the picture */
    uint8_t shape[SPRITES_MAX], color[SPRITES_MAX];
} Plan;

static Plan next, shown;
static uint8_t shapes[256][SPRITES_HEIGHT][SPRITES_WIDTH];
static bool loaded[256];

void loom_report_index(uint8_t n);

static bool is_sprite(uint8_t n) {
#ifdef SPRITELOOM_DEBUG
    if (n >= next.count) {
        loom_report_index(n);
    }
#endif
    return n < next.count;
}

static bool is_in_view(uint8_t n) {
    return shown.x[n] > 0 && shown.x[n] < SPRITES_ORIGIN_X + PICTURE_WIDTH && shown.y[n] > 0 &&
           shown.y[n] < SPRITES_ORIGIN_Y + PICTURE_HEIGHT;
}

static void draw_sprite(Picture picture, uint8_t n) {
    const uint8_t shape = shown.shape[n];
    for (int row = 0; row < SPRITES_HEIGHT; ++row) {
        for (int column = 0; column < SPRITES_WIDTH; ++column) {
            const int x = shown.x[n] - SPRITES_ORIGIN_X + column;
            const int y = shown.y[n] - SPRITES_ORIGIN_Y + row;
            const uint8_t pixel = loaded[shape] ? shapes[shape][row][column] : SPRITES_INK;
            if (pixel && x >= 0 && x < PICTURE_WIDTH && y >= 0 && y < PICTURE_HEIGHT) {
                picture[y][x] = pixel == SPRITES_INK ? shown.color[n] : pixel;
            }
        }
    }
}

/* A lower index is in front, as on most chips. */
static void draw_sprites(Picture picture) {
    for (uint8_t n = shown.count; n--;) {
        if (is_in_view(n)) {
            draw_sprite(picture, n);
        }
    }
}

void sprites_begin(uint8_t count) {
    next = (Plan){.count = count < SPRITES_MAX ? count : SPRITES_MAX};
    memset(next.color, loom_paper == SPRITELOOM_WHITE ? SPRITELOOM_BLACK : SPRITELOOM_WHITE,
           sizeof next.color);
    loom_draw_sprites = draw_sprites;
}

void sprites_end(void) {
    next.count = shown.count = 0;
    frame_set_hook(NULL);
}

void sprites_load_shape(uint8_t shape, const uint8_t *pixels) {
    memcpy(shapes[shape], pixels, SPRITES_SHAPE_BYTES);
    loaded[shape] = true;
}

void sprites_place(uint8_t n, uint16_t x, uint16_t y) {
    if (is_sprite(n)) {
        next.x[n] = x;
        next.y[n] = y;
    }
}

void sprites_hide(uint8_t n) {
    sprites_place(n, 0, 0);
}

uint16_t sprites_x(uint8_t n) {
    return n < next.count ? next.x[n] : 0;
}

uint16_t sprites_y(uint8_t n) {
    return n < next.count ? next.y[n] : 0;
}

bool sprites_hidden(uint8_t n) {
    return !sprites_y(n) || sprites_y(n) > UINT8_MAX || sprites_x(n) >= 2 * (UINT8_MAX + 1);
}

void sprites_set_shape(uint8_t n, uint8_t shape) {
    if (is_sprite(n)) {
        next.shape[n] = shape;
    }
}

void sprites_set_color(uint8_t n, uint8_t color) {
    if (is_sprite(n)) {
        next.color[n] = color;
    }
}

uint8_t sprites_update(void) {
    uint8_t drawn = 0;
    shown = next;
    for (uint8_t n = 0; n < shown.count; ++n) {
        drawn += is_in_view(n);
    }
    return drawn;
}

uint8_t sprites_plan(void) {
    return sprites_update();
}

uint8_t sprites_dropped(void) {
    return 0;
}
