#include "art/import_edits.h"
#include "base/error.h"
#include "base/number.h"

enum { SIDE_LIMIT = UINT16_MAX, SMALLEST_SUGGESTION = 4 };

typedef struct {
    uint32_t width, height, margin, spacing;
} Grid;

/* Returns 0 unless frames of `size` fill `length`. Tools differ on whether the last frame is
 * followed by the margin, the spacing, both or neither. */
static uint32_t count_frames(const Grid *grid, uint32_t length, uint32_t size) {
    const uint32_t endings[] = {grid->margin, grid->margin + grid->spacing, 0, grid->spacing};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        const int64_t span = (int64_t)length + grid->spacing - grid->margin - endings[i];
        if (span > 0 && span % (size + grid->spacing) == 0) {
            return (uint32_t)(span / (size + grid->spacing));
        }
    }
    return 0;
}

static char *sizes_that_fit(const Grid *grid, uint32_t length) {
    GString *list = g_string_new(NULL);
    for (uint32_t size = MIN(SMALLEST_SUGGESTION, length); size <= length; size++) {
        if (count_frames(grid, length, size)) {
            g_string_append_printf(list, "%s%u", list->len ? ", " : "", size);
        }
    }
    return g_string_free(list->len ? list : g_string_append(list, "none"), false);
}

static bool refuse(const Grid *grid, const ColorPicture *sheet, GError **error) {
    g_autofree char *widths = sizes_that_fit(grid, sheet->width);
    g_autofree char *heights = sizes_that_fit(grid, sheet->height);
    return error_set(error,
                     "%ux%u pixels do not divide into %ux%u frames with margin %u and spacing %u. "
                     "Widths that fit: %s. Heights: %s.",
                     sheet->width, sheet->height, grid->width, grid->height, grid->margin,
                     grid->spacing, widths, heights);
}

static bool parse_grid(const ImportOptions *options, Grid *grid, GError **error) {
    if (!options->size) {
        return error_set_usage(error, "--margin and --spacing need --size.");
    }
    return size_parse("--size", options->size, SIDE_LIMIT, &grid->width, &grid->height, error) &&
           (!options->margin ||
            number_parse("--margin", options->margin, 0, SIDE_LIMIT, &grid->margin, error)) &&
           (!options->spacing ||
            number_parse("--spacing", options->spacing, 0, SIDE_LIMIT, &grid->spacing, error));
}

bool edit_cut(Artwork **artwork, const ImportOptions *options, GError **error) {
    Grid grid = {.width = 1, .height = 1};
    if (!parse_grid(options, &grid, error)) {
        return false;
    }
    if ((*artwork)->frames->len > 1) {
        return true;
    }
    const ColorPicture *sheet = &g_array_index((*artwork)->frames, ArtFrame, 0).picture;
    const uint32_t columns = count_frames(&grid, sheet->width, grid.width);
    const uint32_t count = columns * count_frames(&grid, sheet->height, grid.height);
    if (!count) {
        return refuse(&grid, sheet, error);
    }
    if (grid.width == sheet->width && grid.height == sheet->height) {
        return true;
    }
    g_autoptr(Artwork) cut = artwork_new();
    cut->softened_pixels = (*artwork)->softened_pixels;
    for (uint32_t i = 0; i < count; i++) {
        const Rect area = {(int32_t)(grid.margin + i % columns * (grid.width + grid.spacing)),
                           (int32_t)(grid.margin + i / columns * (grid.height + grid.spacing)),
                           (int32_t)grid.width, (int32_t)grid.height};
        if (!artwork_add_frame(cut, "", sheet, area, 0, error)) {
            return false;
        }
    }
    artwork_free(*artwork);
    *artwork = g_steal_pointer(&cut);
    return true;
}
