#include "stream/inspect.h"

#include "picture/rect.h"

enum { MASK_BITS = 16 };

/* The row or column of the source that is the `nth` to survive a mask. */
static int32_t survivor(uint16_t mask, int32_t nth) {
    if (mask == KEEP_ALL) {
        return nth;
    }
    if (!mask) {
        return INT32_MAX;
    }
    const int32_t per_group = __builtin_popcount(mask);
    int32_t place = 0;
    for (int32_t left = nth % per_group;; place++) {
        if (mask & (0x8000 >> place) && left-- == 0) {
            return nth / per_group * MASK_BITS + place;
        }
    }
}

static Rect visible_part(const Command *command, Rect within) {
    return rect_intersect(rect_intersect(command->area, command->clip), within);
}

/* For a place in its visible part. `touch->result` goes in as what is there. Returns false if the
 * command is transparent there. */
static bool apply(const Command *command, const Atlas *atlas, int32_t x, int32_t y, Touch *touch) {
    uint8_t index = command->color;
    if (command->kind == COMMAND_SPRITE) {
        const IndexedPicture *picture = &atlas_sprite(atlas, command->sprite)->picture;
        const int32_t width = (int32_t)picture->width;
        touch->sprite_x = survivor(command->column_mask, x - command->area.x);
        touch->sprite_y = survivor(command->row_mask, y - command->area.y);
        if (touch->sprite_x >= width || touch->sprite_y >= (int32_t)picture->height) {
            return false;
        }
        index = picture->pixels[touch->sprite_y * width + touch->sprite_x];
    }
    if (index == INDEX_TRANSPARENT || (index == 0 && command->blend == BLEND_MASKED)) {
        return false;
    }
    touch->hidden = command->blend == BLEND_BEHIND && touch->result != 0;
    if (command->blend == BLEND_OR) {
        touch->result |= index;
    } else if (!touch->hidden) {
        touch->result = command->blend == BLEND_SOLID ? command->color : index;
    }
    return true;
}

static Color color_at(const Frame *frame, uint8_t index, int32_t x, int32_t y) {
    Color color = frame->palette[index];
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        if (change->index == index &&
            (change->row < y || (change->row == y && change->column <= x))) {
            color = change->color;
        }
    }
    return color;
}

PixelHistory pixel_history(const Frame *frame, const Atlas *atlas, uint32_t count, int32_t x,
                           int32_t y) {
    const uint8_t shown = frame->picture.pixels[y * (int32_t)frame->picture.width + x];
    PixelHistory history = {x, y, shown, color_at(frame, shown, x, y),
                            .touches = g_array_new(false, false, sizeof(Touch))};
    for (guint i = 0; i < MIN(count, frame->commands->len); i++) {
        const Command *command = &g_array_index(frame->commands, Command, i);
        Touch touch = {i, .result = history.drawn};
        if (!rect_is_empty(visible_part(command, (Rect){x, y, 1, 1})) &&
            apply(command, atlas, x, y, &touch)) {
            g_array_append_val(history.touches, touch);
            history.drawn = touch.result;
        }
    }
    return history;
}

void pixel_history_clear(PixelHistory *history) {
    g_clear_pointer(&history->touches, g_array_unref);
}

const Touch *pixel_history_top(const PixelHistory *history) {
    for (guint i = history->touches->len; i-- > 0;) {
        if (!g_array_index(history->touches, Touch, i).hidden) {
            return &g_array_index(history->touches, Touch, i);
        }
    }
    return NULL;
}

static uint8_t *paint(const Frame *frame, const Atlas *atlas, Rect screen) {
    uint8_t *pixels = g_malloc0((size_t)screen.width * (size_t)screen.height);
    for (guint i = 0; i < frame->commands->len; i++) {
        const Command *command = &g_array_index(frame->commands, Command, i);
        const Rect part = visible_part(command, screen);
        for (int32_t y = part.y; y < part.y + part.height; y++) {
            for (int32_t x = part.x; x < part.x + part.width; x++) {
                Touch touch = {.result = pixels[y * screen.width + x]};
                apply(command, atlas, x, y, &touch);
                pixels[y * screen.width + x] = touch.result;
            }
        }
    }
    return pixels;
}

static void add_run(Unexplained *found, Rect run) {
    const Rect old = found->count ? found->bounds : run;
    const int32_t left = MIN(old.x, run.x);
    const int32_t right = MAX(old.x + old.width, run.x + run.width);
    found->bounds = (Rect){left, old.y, right - left, run.y + 1 - old.y};
    found->count += (uint32_t)run.width;
    g_array_append_val(found->runs, run);
}

Unexplained unexplained_find(const Frame *frame, const Atlas *atlas) {
    const Rect screen = {0, 0, (int32_t)frame->picture.width, (int32_t)frame->picture.height};
    g_autofree uint8_t *drawn = paint(frame, atlas, screen);
    Unexplained found = {.runs = g_array_new(false, false, sizeof(Rect))};
    for (int32_t y = 0; y < screen.height; y++) {
        const int32_t row = y * screen.width;
        for (int32_t x = 0; x < screen.width; x++) {
            const int32_t start = x;
            while (x < screen.width && drawn[row + x] != frame->picture.pixels[row + x]) {
                x++;
            }
            if (x > start) {
                add_run(&found, (Rect){start, y, x - start, 1});
            }
        }
    }
    return found;
}

void unexplained_clear(Unexplained *unexplained) {
    g_clear_pointer(&unexplained->runs, g_array_unref);
}
