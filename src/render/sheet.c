#include "render/sheet.h"

#include "picture/rect.h"
#include "render/gallery.h"

/* Powers of two, so that texture coordinates are exact. The sheet is twice as wide as high. Past a
 * roomy size, it grows only if it fills again before it has settled. */
enum { FIRST_HEIGHT = 256, ROOMY_HEIGHT = 1024, SETTLED_AGE = 50, MARGIN = 1 };
enum { HEIGHT_LIMIT = ARTWORK_SIDE_LIMIT + 2 * MARGIN };

typedef struct {
    gint64 key;
    uint32_t serial; /* of the artwork, or 0 */
    Cell cell;
    Rect place; /* with its margins and its cover */
    InkUse use;
    Palette painted;
    uint16_t depends; /* on these entries of it */
} Entry;

struct Sheet {
    Surface surface;
    const PaletteMap *map;
    GHashTable *entries; /* a set of Entry */
    /* The filled parts of the last rows of cells. Lasting cells go down from the top, and those of
     * one frame up from the bottom, from which their shelf is measured. */
    Rect lasting, passing;
    uint32_t age; /* frames since it was last emptied, up to SETTLED_AGE */
    ColorPicture staging;
};

/* g_int64_hash would ignore the upper half, and so the palette. */
static guint hash_key(gconstpointer key) {
    return (guint)(*(const guint64 *)key % 4294967291U);
}

Sheet *sheet_new(void) {
    Sheet *sheet = g_new0(Sheet, 1);
    surface_resize(&sheet->surface, 2 * FIRST_HEIGHT, FIRST_HEIGHT);
    sheet->entries = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    surface_clear(&sheet->surface);
    g_hash_table_unref(sheet->entries);
    color_picture_clear(&sheet->staging);
    g_free(sheet);
}

const Surface *sheet_surface(const Sheet *sheet) {
    return &sheet->surface;
}

void sheet_begin(Sheet *sheet, const PaletteMap *map) {
    sheet->map = map;
    sheet->passing = (Rect){0};
    sheet->age = MIN(sheet->age + 1, SETTLED_AGE);
}

void sheet_make_room(Sheet *sheet) {
    if (sheet->age < SETTLED_AGE || sheet->surface.height < ROOMY_HEIGHT) {
        const uint32_t height = MIN(2 * sheet->surface.height, HEIGHT_LIMIT);
        surface_resize(&sheet->surface, 2 * height, height);
    }
    g_hash_table_remove_all(sheet->entries);
    sheet->lasting = sheet->passing = (Rect){0};
    sheet->age = 0;
}

/* Sets the position of `place`. */
static bool reserve(Sheet *sheet, bool lasts, Rect *place) {
    const Rect bounds = surface_bounds(&sheet->surface);
    Rect *shelf = lasts ? &sheet->lasting : &sheet->passing;
    if (shelf->width + place->width > bounds.width) {
        *shelf = (Rect){.y = shelf->y + shelf->height};
    }
    place->x = shelf->width;
    place->y = lasts ? shelf->y : bounds.height - shelf->y - place->height;
    shelf->width += place->width;
    shelf->height = MAX(shelf->height, place->height);
    return place->width <= bounds.width &&
           sheet->lasting.y + sheet->lasting.height + sheet->passing.y + sheet->passing.height <=
               bounds.height;
}

static bool lay_out(Sheet *sheet, const Ink *ink, Rect window, bool lasts, Entry *entry) {
    const InkUse use = entry->use = ink_use(ink, window);
    const bool has_zero = use.entries & 1;
    const bool needs_cover = has_zero && ink->zero == ZERO_ERASES && (use.has_holes || ink->soft);
    const int32_t width = window.width + 2 * MARGIN;
    entry->place = (Rect){0, 0, needs_cover ? 2 * width : width, window.height + 2 * MARGIN};
    if (!reserve(sheet, lasts, &entry->place)) {
        return false;
    }
    entry->cell = (Cell){entry->place.x + MARGIN - window.x, entry->place.y + MARGIN - window.y,
                         .fills = !use.has_holes && (!has_zero || ink->zero != ZERO_SKIPPED),
                         .cover_offset = needs_cover ? width : 0};
    return true;
}

static void repeat_edges(ColorPicture *staging, size_t cell_width) {
    const size_t width = staging->width;
    Color *last_row = staging->pixels + (staging->height - 1) * width;
    for (Color *row = staging->pixels + width; row < last_row; row += cell_width) {
        row[0] = row[1];
        row[cell_width - 1] = row[cell_width - 2];
    }
    memcpy(staging->pixels, staging->pixels + width, width * sizeof(Color));
    memcpy(last_row, last_row - width, width * sizeof(Color));
}

static void paint(Sheet *sheet, const Ink *ink, Rect window, const Palette *palette, Entry *entry) {
    ColorPicture *staging = &sheet->staging;
    color_picture_resize(staging, (uint32_t)entry->place.width, (uint32_t)entry->place.height);
    if (ink->soft) {
        memset(staging->pixels, 0, sizeof(Color) * staging->width * staging->height);
    }
    Color *first = staging->pixels + MARGIN * staging->width + MARGIN;
    entry->painted = *palette;
    entry->depends = ink_paint(ink, window, entry->use, palette->colors, first, staging->width);
    if (entry->cell.cover_offset) {
        ink_paint_cover(ink, window, first + entry->cell.cover_offset, staging->width);
    }
    if (!ink->soft) {
        repeat_edges(staging, (size_t)window.width + 2 * MARGIN);
    }
    surface_write_colors(&sheet->surface, entry->place, staging->pixels);
}

static bool is_stale(const Entry *entry, const Palette *palette) {
    if (memcmp(&entry->painted, palette, sizeof *palette) == 0) {
        return false;
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        if ((entry->depends >> i & 1) &&
            color_distance(entry->painted.colors[i], palette->colors[i])) {
            return true;
        }
    }
    return false;
}

bool sheet_find(Sheet *sheet, const Ink *ink, Rect window, uint32_t palette, Cell *cell) {
    const Palette *colors = &g_array_index(sheet->map->palettes, Palette, palette);
    const bool lasts = ink->id != INK_UNNAMED && rect_equal(window, ink_bounds(ink));
    const uint32_t style = (uint32_t)(ink->solid + 1) << 4 | ink->zero << 2 |
                           (uint32_t)ink->soft << 1 | (ink->artwork != NULL);
    Entry fresh = {.key = (gint64)((uint64_t)(palette << 9 | style) << 32 | ink->id),
                   .serial = ink->artwork ? ink->artwork->serial : 0};
    Entry *known = lasts ? g_hash_table_lookup(sheet->entries, &fresh.key) : NULL;
    if (known && known->serial == fresh.serial) {
        if (is_stale(known, colors)) {
            paint(sheet, ink, window, colors, known);
        }
        *cell = known->cell;
        return true;
    }
    if (!lay_out(sheet, ink, window, lasts, &fresh)) {
        return false;
    }
    paint(sheet, ink, window, colors, &fresh);
    if (lasts) {
        g_hash_table_add(sheet->entries, g_memdup2(&fresh, sizeof fresh));
    }
    *cell = fresh.cell;
    return true;
}
