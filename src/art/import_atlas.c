#include "art/importers.h"
#include "base/error.h"
#include "base/json_text.h"
#include "picture/png_load.h"
#include "picture/rect.h"
#include "sheets/atlas_export.h"

typedef struct {
    ColorPicture picture;
    IndexedPicture indices; /* empty if it has been saved again without them */
} LoadedSheet;

static void clear_sheet(void *data) {
    LoadedSheet *sheet = data;
    color_picture_clear(&sheet->picture);
    indexed_picture_clear(&sheet->indices);
}

static bool load_sheets(const json_t *list, const char *folder, GArray *sheets, GError **error) {
    uint64_t pixels = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(list, i), "file"));
        if (!name || strchr(name, '/')) {
            return error_set(error, "sheet %zu needs a \"file\" in the atlas's own folder.", i);
        }
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_array_set_size(sheets, sheets->len + 1);
        LoadedSheet *sheet = &g_array_index(sheets, LoadedSheet, i);
        if (!png_load(path, &sheet->picture, &sheet->indices, error)) {
            return false;
        }
        pixels += (uint64_t)sheet->picture.width * sheet->picture.height;
        if (!artwork_check_size(sheets->len, pixels, error)) {
            return false;
        }
    }
    return true;
}

static void clear_color_0(ColorPicture *frame, const IndexedPicture *indices, Rect area) {
    for (size_t y = 0; y < frame->height; y++) {
        const uint8_t *row = indices->pixels + ((size_t)area.y + y) * indices->width + area.x;
        for (size_t x = 0; x < frame->width; x++) {
            if (row[x] == 0) {
                frame->pixels[y * frame->width + x] = (Color){0};
            }
        }
    }
}

static bool add_sprite(json_t *sprite, const GArray *sheets, Artwork *artwork, GError **error) {
    const guint number = artwork->frames->len;
    const char *name = "";
    int sheet_number = 0;
    int masks_color_0 = false;
    Rect area;
    json_error_t cause;
    if (json_unpack_ex(sprite, &cause, 0, "{s?s si si si si si s?b}", "name", &name, "sheet",
                       &sheet_number, "x", &area.x, "y", &area.y, "width", &area.width, "height",
                       &area.height, "masks_color_0", &masks_color_0) != 0) {
        return error_set(error, "sprite %u: %s.", number, cause.text);
    }
    if ((guint)sheet_number >= sheets->len) {
        return error_set(error, "sprite %u: there is no sheet %d.", number, sheet_number);
    }
    const LoadedSheet *sheet = &g_array_index(sheets, LoadedSheet, sheet_number);
    const bool sums_fit = (uint32_t)(area.x | area.y | area.width | area.height) <= UINT16_MAX;
    if (!sums_fit || rect_is_empty(area) || !rect_contains(picture_bounds(&sheet->picture), area)) {
        return error_set(error, "sprite %u does not lie inside its sheet.", number);
    }
    if (!artwork_add_frame(artwork, name, &sheet->picture, area, 0, error)) {
        return false;
    }
    if (masks_color_0 && sheet->indices.pixels) {
        clear_color_0(&g_array_index(artwork->frames, ArtFrame, number).picture, &sheet->indices,
                      area);
    }
    return true;
}

bool import_atlas(GBytes *file, const char *folder, Artwork *artwork, GError **error) {
    json_auto_t *index = json_text_parse(file, error);
    if (!index) {
        return false;
    }
    if (g_strcmp0(json_string_value(json_object_get(index, "format")), ATLAS_FORMAT_NAME) != 0) {
        return error_set(error, "is not an index that `spriteloom atlas` wrote.");
    }
    if (json_integer_value(json_object_get(index, "version")) > ATLAS_FORMAT_VERSION) {
        return error_set(error, "is from a newer Spriteloom.");
    }
    g_autoptr(GArray) sheets = g_array_new(false, true, sizeof(LoadedSheet));
    g_array_set_clear_func(sheets, clear_sheet);
    if (!load_sheets(json_object_get(index, "sheets"), folder, sheets, error)) {
        return false;
    }
    const json_t *sprites = json_object_get(index, "sprites");
    for (size_t i = 0; i < json_array_size(sprites); i++) {
        if (!add_sprite(json_array_get(sprites, i), sheets, artwork, error)) {
            return false;
        }
    }
    return true;
}
