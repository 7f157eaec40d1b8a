#include "sheets/atlas_export.h"

#include "base/error.h"
#include "base/files.h"
#include "base/staging.h"
#include "picture/png.h"
#include "sheets/packing.h"
#include "stream/describe.h"

#include <unistd.h>

enum { INDEX_SIZE_LIMIT = 1 << 27 }; /* what a full atlas with long names takes */

static char *sheet_name(uint32_t number) {
    return g_strdup_printf("sheet-%03u.png", number);
}

static json_t *describe_sheets(const GArray *sheets) {
    json_t *list = json_array();
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = &g_array_index(sheets, Sheet, i);
        g_autofree char *name = sheet_name(i);
        json_array_append_new(list, json_pack("{ss si si so}", "file", name, "width",
                                              sheet->picture.width, "height", sheet->picture.height,
                                              "palette", describe_palette(sheet->palette)));
    }
    return list;
}

static json_t *describe_use(const SpriteUse *use, Placement at, const Atlas *atlas) {
    json_t *sprite = describe_sprite(atlas_sprite(atlas, use->sprite));
    /* clang-format off */
    json_object_update_new(sprite, json_pack("{si si si sI sI so sb}",
        "sheet", at.sheet, "x", at.x, "y", at.y,
        "uses", (json_int_t)use->uses,
        "frames", (json_int_t)use->frames,
        "example_frame", use->uses ? json_integer(use->example_frame) : json_null(),
        "masks_color_0", use->masks_color_0));
    /* clang-format on */
    return sprite;
}

static int append_dump(const char *bytes, size_t size, void *text) {
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

/* A sprite to a line. A full atlas as one JSON value would take ten times the memory. */
static bool write_index(const char *path, const GArray *sheets, const GArray *uses,
                        const Placement *placements, const Atlas *atlas, GError **error) {
    json_auto_t *head = json_pack("{ss si so}", "format", ATLAS_FORMAT_NAME, "version",
                                  ATLAS_FORMAT_VERSION, "sheets", describe_sheets(sheets));
    g_autoptr(GString) text = g_string_new("{");
    json_dump_callback(head, append_dump, text, JSON_INDENT(2) | JSON_EMBED);
    g_string_truncate(text, text->len - strlen("\n"));
    g_string_append(text, ",\n  \"sprites\": [");
    for (guint i = 0; i < uses->len; i++) {
        json_auto_t *sprite =
            describe_use(&g_array_index(uses, SpriteUse, i), placements[i], atlas);
        g_string_append(text, i ? ",\n    " : "\n    ");
        json_dump_callback(sprite, append_dump, text, 0);
    }
    g_string_append(text, "\n  ]\n}\n");
    return file_write(path, text->str, text->len, error);
}

static bool write_sheets(Staging *staging, const GArray *sheets, GError **error) {
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = &g_array_index(sheets, Sheet, i);
        g_autofree char *name = sheet_name(i);
        if (!png_save_indexed(staging_path(staging, name), &sheet->picture, sheet->palette,
                              PALETTE_SIZE, error)) {
            return false;
        }
    }
    return true;
}

/* An earlier atlas in the folder may have had more sheets. Its index may be too large to parse. */
static size_t count_old_sheets(const char *folder) {
    g_autofree char *path = g_build_filename(folder, ATLAS_INDEX_NAME, NULL);
    g_autoptr(GBytes) file = file_read(path, INDEX_SIZE_LIMIT, NULL);
    const char *rest = file ? strstr(g_bytes_get_data(file, NULL), ATLAS_FORMAT_NAME) : NULL;
    for (uint32_t count = 0;; count++) {
        g_autofree char *name = sheet_name(count);
        if (!rest || !(rest = strstr(rest, name))) {
            return count;
        }
    }
}

static void remove_sheets(const char *folder, uint32_t first, size_t end) {
    for (uint32_t number = first; number < end; number++) {
        g_autofree char *name = sheet_name(number);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        unlink(path);
    }
}

bool atlas_export(const char *stream, const char *folder, const Reporter *reporter,
                  AtlasTotals *totals, GError **error) {
    g_autoptr(StreamReader) reader = stream_open(stream, reporter, error);
    g_autoptr(GArray) uses = reader ? survey_for_export(reader, stream, error) : NULL;
    if (!uses) {
        return false;
    }
    const Atlas *atlas = stream_atlas(reader);
    g_autofree Placement *placements = g_new(Placement, uses->len);
    g_autoptr(GArray) sheets = pack_sheets(uses, atlas, placements);
    const size_t old_sheets = count_old_sheets(folder);
    g_autoptr(Staging) staging = staging_new(folder, error);
    if (!staging || !write_sheets(staging, sheets, error) ||
        !write_index(staging_path(staging, ATLAS_INDEX_NAME), sheets, uses, placements, atlas,
                     error) ||
        !staging_commit(staging, error)) {
        return false;
    }
    remove_sheets(folder, sheets->len, old_sheets);
    *totals = (AtlasTotals){uses->len, sheets->len};
    return true;
}
