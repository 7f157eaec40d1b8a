#include "pack/starter.h"

#include "base/staging.h"
#include "pack/listing.h"
#include "pack/manifest.h"
#include "picture/png.h"
#include "picture/png_load.h"
#include "picture/rect.h"
#include "sheets/survey.h"

/* A scene's palette has the game's colours, then the same dimmed, then that of the frame. */
enum { DIMMED = PALETTE_SIZE, MARK = 2 * PALETTE_SIZE, SCENE_COLORS };

typedef struct {
    StreamReader *reader;
    Staging *staging;
    uint32_t scale;
    Frame frame;
} Starter;

/* The sprite's name, as far as it is safe in a file's on any system, and then its id. */
static char *file_name(const char *folder, const Sprite *sprite) {
    g_autofree char *name = g_strcanon(g_strdup(*sprite->name ? sprite->name : "sprite"),
                                       G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_", '-');
    g_autofree char *id = sprite_id_text(sprite->id);
    return g_strdup_printf("%s/%s.%s.png", folder, name, id);
}

static bool write_sprite(Starter *starter, const SpriteUse *use, GError **error) {
    const Sprite *sprite = atlas_sprite(stream_atlas(starter->reader), use->sprite);
    const IndexedPicture *from = &sprite->picture;
    uint32_t scale = MIN(starter->scale, PNG_SIDE_LIMIT / MAX(from->width, from->height));
    while (from->width * scale * from->height * scale > PNG_PIXEL_LIMIT) {
        scale--;
    }
    g_auto(ColorPicture) picture = {0};
    color_picture_resize(&picture, from->width * scale, from->height * scale);
    for (uint32_t y = 0; y < picture.height; y++) {
        for (uint32_t x = 0; x < picture.width; x++) {
            const uint8_t index = from->pixels[y / scale * from->width + x / scale];
            const bool shows = index != INDEX_TRANSPARENT && (index || !use->ever_masks);
            picture.pixels[y * picture.width + x] = shows ? use->palette[index] : (Color){0};
        }
    }
    g_autofree char *name = file_name("sprites", sprite);
    return png_save_color(staging_path(starter->staging, name), &picture, error);
}

static bool write_scene(Starter *starter, const SpriteUse *use, GError **error) {
    if (!stream_read_frame(starter->reader, use->example_frame, &starter->frame, error)) {
        return false;
    }
    Color palette[SCENE_COLORS] = {[MARK] = {UINT8_MAX, 0, UINT8_MAX, UINT8_MAX}};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const Color color = palette[i] = use->palette[i];
        palette[DIMMED + i] = (Color){color.red / 2, color.green / 2, color.blue / 2, UINT8_MAX};
    }
    IndexedPicture *picture = &starter->frame.picture;
    const Rect area = use->example_area;
    const Rect around = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    uint8_t *index = picture->pixels;
    for (Rect pixel = {0, 0, 1, 1}; pixel.y < (int32_t)picture->height; pixel.y++) {
        for (pixel.x = 0; pixel.x < (int32_t)picture->width; pixel.x++, index++) {
            if (!rect_contains(area, pixel)) {
                *index = rect_contains(around, pixel) ? MARK : (uint8_t)(*index + DIMMED);
            }
        }
    }
    g_autofree char *name =
        file_name(PACK_SCENES_FOLDER, atlas_sprite(stream_atlas(starter->reader), use->sprite));
    return png_save_indexed(staging_path(starter->staging, name), picture, palette, SCENE_COLORS,
                            error);
}

/* Reading a stream forward is quickest. */
static int compare_examples(const void *a, const void *b) {
    const uint32_t first = ((const SpriteUse *)a)->example_frame;
    const uint32_t second = ((const SpriteUse *)b)->example_frame;
    return (first > second) - (first < second);
}

/* Collects the ids that have a picture, and returns the manifest's path or NULL. */
static const char *take_stock(const GArray *files, GHashTable *drawn) {
    const char *manifest = NULL;
    for (guint i = 0; i < files->len; i++) {
        PackFile *file = &g_array_index(files, PackFile, i);
        if (file->is_manifest) {
            manifest = file->path;
        } else if (!file->fault) {
            g_hash_table_add(drawn, &file->id);
        }
    }
    return manifest;
}

static bool write_files(Starter *starter, const char *folder, const GArray *uses,
                        const Reporter *reporter, StarterTotals *totals, GError **error) {
    g_autoptr(GArray) files = pack_list(folder, error);
    if (!files) {
        return false;
    }
    g_autoptr(GHashTable) drawn = g_hash_table_new(sprite_id_hash, sprite_id_equal);
    const char *manifest = take_stock(files, drawn);
    g_autoptr(PaletteTable) palettes =
        manifest ? manifest_read(manifest, error) : palette_table_new();
    if (!palettes) {
        return false;
    }
    for (guint i = 0; i < uses->len; i++) {
        report_progress(reporter, "sprites", i, uses->len);
        const SpriteUse *use = &g_array_index(uses, SpriteUse, i);
        const SpriteId id = atlas_sprite(stream_atlas(starter->reader), use->sprite)->id;
        const bool kept = g_hash_table_contains(drawn, &id);
        ++*(kept ? &totals->kept : &totals->written);
        if (!kept || !g_hash_table_contains(palettes, &id)) {
            palette_table_set(palettes, id, use->palette);
        }
        if ((!kept && !write_sprite(starter, use, error)) ||
            (!rect_is_empty(use->example_area) && !write_scene(starter, use, error))) {
            return false;
        }
    }
    g_autofree char *name = g_path_get_basename(manifest ? manifest : PACK_MANIFEST_NAME);
    return manifest_write(staging_path(starter->staging, name), palettes, manifest, error);
}

bool starter_write(const char *stream, const char *folder, uint32_t scale, const Reporter *reporter,
                   StarterTotals *totals, GError **error) {
    g_autoptr(StreamReader) reader = stream_open(stream, reporter, error);
    g_autoptr(GArray) uses = reader ? survey_for_export(reader, stream, error) : NULL;
    g_autoptr(Staging) staging = uses ? staging_new(folder, error) : NULL;
    if (!staging) {
        return false;
    }
    g_array_sort(uses, compare_examples);
    Starter starter = {reader, staging, .scale = scale};
    frame_init(&starter.frame);
    *totals = (StarterTotals){0};
    const bool written = write_files(&starter, folder, uses, reporter, totals, error);
    frame_clear(&starter.frame);
    return written && staging_commit(staging, error);
}
