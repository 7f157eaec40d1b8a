#include "art/bank.h"

enum { FRAMES_ACROSS = 16 };

/* A wide pixel may reach past its frame's edge, on the machine and so here. */
static void cell_size(const ArtBank *bank, const Sheet *sheet, unsigned *width, unsigned *height) {
    *width = *height = 0;
    for (guint i = 0; i < sheet->artwork->frames->len; i++) {
        const Shape *shape = bank_shape(bank, sheet->first_shape + i);
        for (unsigned j = 0; j < shape->columns * shape->rows; j++) {
            const SpriteMode *mode = &bank->machine->modes[shape->patches[j]->mode];
            *width = MAX(*width, round_up(shape->frame->picture.width, mode->pixel_width));
            *height = MAX(*height, round_up(shape->frame->picture.height, mode->pixel_height));
        }
    }
}

static void draw_shape(const ArtMachine *machine, const Shape *shape, ColorPicture *preview,
                       unsigned left, unsigned top) {
    for (unsigned i = 0; i < shape->columns * shape->rows; i++) {
        const Patch *patch = shape->patches[i];
        for (unsigned at = 0; at < TILE_PIXEL_LIMIT; at++) {
            if (!patch->values[at]) {
                continue;
            }
            const Rgb rgb = swatch_at(patch->inks, patch->values[at] - 1U)->rgb;
            const size_t x =
                left + i % shape->columns * machine->tile_width + at % machine->tile_width;
            const size_t y =
                top + i / shape->columns * machine->tile_height + at / machine->tile_width;
            preview->pixels[y * preview->width + x] =
                (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
        }
    }
}

/* Returns the area that the frames take. With no `preview`, it only measures. */
static Rect lay_out(const ArtBank *bank, ColorPicture *preview) {
    unsigned right = 0, top = 0;
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        const unsigned count = sheet->artwork->frames->len;
        unsigned width = 0, height = 0;
        cell_size(bank, sheet, &width, &height);
        for (unsigned j = 0; preview && j < count; j++) {
            draw_shape(bank->machine, bank_shape(bank, sheet->first_shape + j), preview,
                       j % FRAMES_ACROSS * width, top + j / FRAMES_ACROSS * height);
        }
        right = MAX(right, MIN(count, FRAMES_ACROSS) * width);
        top += round_up(count, FRAMES_ACROSS) / FRAMES_ACROSS * height;
    }
    return (Rect){0, 0, (int32_t)right, (int32_t)top};
}

void bank_preview(const ArtBank *bank, ColorPicture *preview) {
    const Rect area = lay_out(bank, NULL);
    color_picture_resize(preview, (uint32_t)area.width, (uint32_t)area.height);
    memset(preview->pixels, 0, sizeof(Color) * preview->width * preview->height);
    lay_out(bank, preview);
}
