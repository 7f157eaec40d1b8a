#include "sheets/packing.h"

#include <math.h>

enum { SPACING = 1, SHEET_SIDE_LIMIT = 2048 };

/* The sprites of one palette, and where the next of them goes. */
typedef struct {
    uint64_t area;
    uint32_t width_limit;
    bool has_sheet;
    Placement next;
} Shelves;

static Shelves *shelves_for(GHashTable *by_palette, const SpriteUse *use) {
    g_autoptr(GBytes) key = g_bytes_new_static(use->palette, sizeof use->palette);
    Shelves *shelves = g_hash_table_lookup(by_palette, key);
    if (!shelves) {
        shelves = g_new0(Shelves, 1);
        g_hash_table_insert(by_palette, g_bytes_ref(key), shelves);
    }
    return shelves;
}

static void widen_for(Shelves *shelves, const IndexedPicture *picture) {
    shelves->area += (uint64_t)(picture->width + SPACING) * (picture->height + SPACING);
    const uint32_t square_side = (uint32_t)ceil(sqrt((double)shelves->area));
    const uint32_t wanted = MAX(picture->width, MIN(square_side, SHEET_SIDE_LIMIT));
    shelves->width_limit = MAX(shelves->width_limit, wanted);
}

static Placement place(Shelves *shelves, GArray *sheets, const SpriteUse *use,
                       const IndexedPicture *picture) {
    Placement *next = &shelves->next;
    if (next->x + picture->width > shelves->width_limit) {
        next->x = 0;
        next->y = g_array_index(sheets, Sheet, next->sheet).picture.height + SPACING;
    }
    if (!shelves->has_sheet || next->y + picture->height > SHEET_SIDE_LIMIT) {
        Sheet sheet = {0};
        memcpy(sheet.palette, use->palette, sizeof sheet.palette);
        *next = (Placement){sheets->len, 0, 0};
        g_array_append_val(sheets, sheet);
        shelves->has_sheet = true;
    }
    const Placement placement = *next;
    IndexedPicture *extent = &g_array_index(sheets, Sheet, next->sheet).picture;
    extent->width = MAX(extent->width, next->x + picture->width);
    extent->height = MAX(extent->height, next->y + picture->height);
    next->x += picture->width + SPACING;
    return placement;
}

static void paste(IndexedPicture *sheet, Placement at, const IndexedPicture *picture) {
    if (!sheet->pixels) {
        indexed_picture_resize(sheet, sheet->width, sheet->height);
        memset(sheet->pixels, INDEX_TRANSPARENT, (size_t)sheet->width * sheet->height);
    }
    for (size_t y = 0; y < picture->height; y++) {
        memcpy(sheet->pixels + (at.y + y) * sheet->width + at.x,
               picture->pixels + y * picture->width, picture->width);
    }
}

static void clear_sheet(void *sheet) {
    indexed_picture_clear(&((Sheet *)sheet)->picture);
}

GArray *pack_sheets(const GArray *uses, const Atlas *atlas, Placement *placements) {
    const SpriteUse *use = (const SpriteUse *)(const void *)uses->data;
    g_autoptr(GHashTable) by_palette =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    GArray *sheets = g_array_new(false, false, sizeof(Sheet));
    g_array_set_clear_func(sheets, clear_sheet);
    for (guint i = 0; i < uses->len; i++) {
        widen_for(shelves_for(by_palette, &use[i]), &atlas_sprite(atlas, use[i].sprite)->picture);
    }
    for (guint i = 0; i < uses->len; i++) {
        placements[i] = place(shelves_for(by_palette, &use[i]), sheets, &use[i],
                              &atlas_sprite(atlas, use[i].sprite)->picture);
    }
    for (guint i = 0; i < uses->len; i++) {
        paste(&g_array_index(sheets, Sheet, placements[i].sheet).picture, placements[i],
              &atlas_sprite(atlas, use[i].sprite)->picture);
    }
    return sheets;
}
