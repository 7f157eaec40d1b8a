#include "render/sheet.h"

#include "stream/limits.h"

/* Powers of two, so that texture coordinates are exact. The sheet is twice as wide as high. */
enum { FIRST_HEIGHT = 256, HEIGHT_LIMIT = 2 * SPRITE_SIDE_LIMIT, MARGIN = 1 };

typedef struct {
    gint64 key;
    Cell cell;
} Entry;

struct Sheet {
    Surface surface;
    GArray *palettes;    /* of Palette */
    GHashTable *entries; /* a set of Entry */
    Rect shelf;          /* the filled part of the last row of cells */
    ColorPicture staging;
};

/* g_int64_hash would ignore the upper half, and so the palette. */
static guint hash_key(gconstpointer key) {
    return (guint)(*(const guint64 *)key % 4294967291U);
}

Sheet *sheet_new(void) {
    Sheet *sheet = g_new0(Sheet, 1);
    surface_resize(&sheet->surface, 2 * FIRST_HEIGHT, FIRST_HEIGHT);
    sheet->palettes = g_array_new(FALSE, FALSE, sizeof(Palette));
    sheet->entries = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    surface_clear(&sheet->surface);
    g_array_unref(sheet->palettes);
    g_hash_table_unref(sheet->entries);
    color_picture_clear(&sheet->staging);
    g_free(sheet);
}

const Surface *sheet_surface(const Sheet *sheet) {
    return &sheet->surface;
}

static void forget_cells(Sheet *sheet) {
    g_hash_table_remove_all(sheet->entries);
    sheet->shelf = (Rect){0};
}

void sheet_set_palettes(Sheet *sheet, const PaletteMap *map) {
    const guint count = map->palettes->len;
    if (sheet->palettes->len != count ||
        memcmp(sheet->palettes->data, map->palettes->data, count * sizeof(Palette)) != 0) {
        g_array_set_size(sheet->palettes, 0);
        g_array_append_vals(sheet->palettes, map->palettes->data, count);
        forget_cells(sheet);
    }
}

void sheet_make_room(Sheet *sheet) {
    const uint32_t height = MIN(2 * sheet->surface.height, HEIGHT_LIMIT);
    surface_resize(&sheet->surface, 2 * height, height);
    forget_cells(sheet);
}

/* Sets the position of `place`. */
static bool reserve(Sheet *sheet, Rect *place) {
    const Rect bounds = surface_bounds(&sheet->surface);
    Rect shelf = sheet->shelf;
    if (shelf.width + place->width > bounds.width) {
        shelf = (Rect){.y = shelf.y + shelf.height};
    }
    place->x = shelf.width;
    place->y = shelf.y;
    sheet->shelf = (Rect){0, shelf.y, shelf.width + place->width, MAX(shelf.height, place->height)};
    return place->width <= bounds.width && place->y + place->height <= bounds.height;
}

static void paint(ColorPicture *staging, int32_t left, const IndexedPicture *picture,
                  const Color *colors) {
    for (uint32_t y = 0; y < picture->height; y++) {
        const uint8_t *from = picture->pixels + y * picture->width;
        Color *to = staging->pixels + (y + MARGIN) * staging->width + left + MARGIN;
        for (uint32_t x = 0, width = picture->width; x < width; x++) {
            to[x] = colors[from[x]];
        }
    }
}

static bool add_cell(Sheet *sheet, const Ink *ink, const Palette *palette, Cell *cell) {
    const IndexedPicture *picture = ink->picture;
    const size_t size = (size_t)picture->width * picture->height;
    const bool has_holes = memchr(picture->pixels, INDEX_TRANSPARENT, size) != NULL;
    const bool has_zero = ink->solid < 0 ? memchr(picture->pixels, 0, size) != NULL : !ink->solid;
    const bool needs_cover = has_zero && ink->zero == ZERO_ERASES && (has_holes || ink->soft);
    const int32_t width = (int32_t)picture->width + 2 * MARGIN;
    Rect place = {0, 0, needs_cover ? 2 * width : width, (int32_t)picture->height + 2 * MARGIN};
    if (!reserve(sheet, &place)) {
        return false;
    }
    *cell = (Cell){place.x + MARGIN, place.y + MARGIN,
                   .fills = !has_holes && (!has_zero || ink->zero != ZERO_SKIPPED),
                   .cover_offset = needs_cover ? width : 0};

    ColorPicture *staging = &sheet->staging;
    color_picture_resize(staging, (uint32_t)place.width, (uint32_t)place.height);
    memset(staging->pixels, 0, sizeof(Color) * staging->width * staging->height);
    Color colors[UINT8_MAX + 1] = {{0}};
    for (int index = 0; index < PALETTE_SIZE; index++) {
        const int shown = ink->solid < 0 ? index : ink->solid;
        colors[index] = shown || ink->zero == ZERO_PAINTED ? palette->colors[shown] : (Color){0};
    }
    paint(staging, 0, picture, colors);
    if (needs_cover) {
        memset(colors, UINT8_MAX, PALETTE_SIZE * sizeof(Color));
        paint(staging, width, picture, colors);
    }
    surface_write(&sheet->surface, place, GL_RGBA, staging->pixels);
    return true;
}

bool sheet_find(Sheet *sheet, const Ink *ink, uint32_t palette, Cell *cell) {
    const uint32_t style = (uint32_t)(ink->solid + 1) << 3 | ink->zero << 1 | ink->soft;
    const gint64 key = (gint64)((uint64_t)(palette << 8 | style) << 32 | ink->id);
    const Entry *known = g_hash_table_lookup(sheet->entries, &key);
    if (known) {
        *cell = known->cell;
        return true;
    }
    if (!add_cell(sheet, ink, &g_array_index(sheet->palettes, Palette, palette), cell)) {
        return false;
    }
    if (ink->id != SHEET_UNNAMED) {
        g_hash_table_add(sheet->entries, g_memdup2(&(Entry){key, *cell}, sizeof(Entry)));
    }
    return true;
}
