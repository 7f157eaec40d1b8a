#include "art/bank.h"
#include "base/error.h"

enum { TILE_BYTE_LIMIT = 256, LAYOUT_LIMIT = 255 };

/* A tile's pixel values, and the part of them that a flip turns over. */
typedef struct {
    uint8_t values[TILE_PIXEL_LIMIT];
    unsigned width, height;
} Tile;

static Tile flipped(const Tile *tile, unsigned stride, unsigned flips) {
    Tile result = {.width = tile->width, .height = tile->height};
    for (unsigned y = 0; y < tile->height; y++) {
        const unsigned row = flips & FLIP_Y ? tile->height - 1 - y : y;
        for (unsigned x = 0; x < tile->width; x++) {
            result.values[y * stride + x] =
                tile->values[row * stride + (flips & FLIP_X ? tile->width - 1 - x : x)];
        }
    }
    return result;
}

/* Rows start on a byte, and the leftmost pixel is in the highest bits. */
static void encode(const Tile *tile, const ArtMachine *machine, const SpriteMode *mode,
                   uint8_t *bytes) {
    const unsigned planes = machine->planar ? mode->bits : 1, bits = mode->bits / planes;
    const unsigned columns = machine->tile_width / mode->pixel_width;
    const unsigned rows = machine->tile_height / mode->pixel_height;
    const unsigned row_bytes = (columns * bits + 7) / 8;
    memset(bytes, 0, machine->tile_bytes);
    for (unsigned line = 0; line < planes * rows; line++) {
        const unsigned first = line % rows * mode->pixel_height * machine->tile_width;
        for (unsigned x = 0; x < columns; x++) {
            const unsigned value = tile->values[first + x * mode->pixel_width];
            const unsigned stored = value ? value + machine->value_offset : 0;
            bytes[line * row_bytes + x * bits / 8] |=
                (uint8_t)((stored >> line / rows & ((1U << bits) - 1))
                          << (8 - bits - x * bits % 8));
        }
    }
}

/* Returns the tile's number. Where the chip can flip one that is there already, adds to `style`. */
static unsigned store(ArtBank *bank, Tile tile, const SpriteMode *mode, uint8_t *style) {
    const ArtMachine *machine = bank->machine;
    uint8_t bytes[TILE_BYTE_LIMIT];
    tile.width = machine->tile_width;
    tile.height = machine->tile_height;
    for (unsigned flips = 0; machine->flip_styles[0] && flips < FLIP_STATES; flips++) {
        const Tile turned = flipped(&tile, machine->tile_width, flips);
        encode(&turned, machine, mode, bytes);
        const int found = pool_find(&bank->tiles, bytes, machine->tile_bytes);
        if (found >= 0) {
            *style |= (uint8_t)((flips & FLIP_X ? machine->flip_styles[0] : 0) |
                                (flips & FLIP_Y ? machine->flip_styles[1] : 0));
            return (unsigned)found;
        }
    }
    encode(&tile, machine, mode, bytes);
    return pool_add(&bank->tiles, bytes, machine->tile_bytes);
}

static bool is_blank(const Patch *patch) {
    return patch->drafts[patch->mode].colors->len == 0;
}

/* The machine's grid, or a coarser one if the shape has wide pixels. */
static unsigned step_across(const ArtMachine *machine, const Shape *shape) {
    unsigned step = machine->step;
    for (unsigned i = 0; i < shape->columns * shape->rows; i++) {
        step = MAX(step, machine->modes[shape->patches[i]->mode].pixel_width);
    }
    return step;
}

/* Returns how many sprites the look takes. The one at the corner is there even if it is blank,
 * since it holds the object's position. */
static unsigned make_look(ArtBank *bank, Shape *shape, unsigned flips) {
    const ArtMachine *machine = bank->machine;
    const unsigned width = round_up(shape->frame->picture.width, step_across(machine, shape));
    const unsigned height = round_up(shape->frame->picture.height, machine->step);
    g_autoptr(GByteArray) look = g_byte_array_new(), layout = g_byte_array_new();
    for (unsigned i = 0; i < shape->columns * shape->rows; i++) {
        unsigned column = i % shape->columns, row = i / shape->columns;
        column = flips & FLIP_X ? shape->columns - 1 - column : column;
        row = flips & FLIP_Y ? shape->rows - 1 - row : row;
        const Patch *patch = shape->patches[row * shape->columns + column];
        if (i && is_blank(patch)) {
            continue;
        }
        const unsigned left = column * machine->tile_width, top = row * machine->tile_height;
        Tile tile = {.width = MIN(machine->tile_width, width - left),
                     .height = MIN(machine->tile_height, height - top)};
        memcpy(tile.values, patch->values, sizeof tile.values);
        const SpriteMode *mode = &machine->modes[patch->mode];
        uint8_t style = mode->style;
        const uint8_t number =
            (uint8_t)store(bank, flipped(&tile, machine->tile_width, flips), mode, &style);
        const uint8_t place[] = {patch->color, style,
                                 (uint8_t)(flips & FLIP_X ? width - left - tile.width : left),
                                 (uint8_t)(flips & FLIP_Y ? height - top - tile.height : top)};
        g_byte_array_append(look, &number, 1);
        g_byte_array_append(layout, place, sizeof place);
        bank->styles |= style;
    }
    const unsigned sprites = look->len;
    const unsigned layout_number = pool_add(&bank->layouts, layout->data, layout->len) + 1;
    const uint8_t head[] = {layout_number <= LAYOUT_LIMIT ? (uint8_t)layout_number : 0,
                            (uint8_t)sprites};
    g_byte_array_prepend(look, head, sizeof head);
    g_byte_array_append(look, layout->data, layout->len);
    shape->looks[flips] = pool_add(&bank->looks, look->data, look->len);
    return sprites;
}

/* From the source, so that a shape's size is the same on every machine. */
static void measure(Shape *shape) {
    const ColorPicture *picture = &shape->frame->picture;
    for (unsigned at = 0; at < picture->width * picture->height; at++) {
        if (picture->pixels[at].alpha) {
            shape->right_edge = MAX(shape->right_edge, at % picture->width + 1);
            shape->low_edge = at / picture->width + 1;
        }
    }
}

bool bank_refuse_tiles(const ArtBank *bank, const char *bound, unsigned tiles, GError **error) {
    const ArtMachine *machine = bank->machine;
    const Sheet *last = bank_shape(bank, bank->shapes->len - 1)->sheet;
    return error_set(error,
                     "%s: the art needs %s%u different sprites of %ux%u, %u more than %s holds. "
                     "Choose frames with --only%s.",
                     last->path, bound, tiles, machine->tile_width, machine->tile_height,
                     tiles - machine->tile_limit, machine->title,
                     bank->flips && !machine->flip_styles[0] ? ", or flip fewer with --flip" : "");
}

bool bank_make_looks(ArtBank *bank, GError **error) {
    const ArtMachine *machine = bank->machine;
    for (guint i = 0; i < bank->shapes->len; i++) {
        Shape *shape = bank_shape(bank, i);
        measure(shape);
        for (unsigned flips = 0; flips < FLIP_STATES; flips++) {
            if (flips & ~shape->sheet->flips) {
                shape->looks[flips] = shape->looks[flips & shape->sheet->flips];
            } else {
                const unsigned sprites = make_look(bank, shape, flips);
                shape->sprites = MAX(shape->sprites, sprites);
            }
        }
        if (shape->sprites > machine->sprite_limit) {
            return error_set(error,
                             "%s: frame %u is %ux%u and takes %u sprites, %u more than %s has. If "
                             "it is a sheet, give its frames' size with --size.",
                             shape->sheet->path, shape->number, shape->frame->picture.width,
                             shape->frame->picture.height, shape->sprites,
                             shape->sprites - machine->sprite_limit, machine->title);
        }
    }
    const unsigned tiles = bank->tiles.items->len;
    return tiles <= machine->tile_limit || bank_refuse_tiles(bank, "", tiles, error);
}
