#include "art/import.h"

#include "art/import_edits.h"
#include "art/importers.h"
#include "base/error.h"
#include "base/files.h"
#include "sheets/atlas_export.h"

typedef bool Importer(GBytes *file, Artwork *artwork, GError **error);

static Importer *importer_for(const char *path) {
    static const struct {
        const char *extension;
        Importer *import;
    } kinds[] = {
        {".png", import_png},
        {".aseprite", import_aseprite},
        {".ase", import_aseprite},
        {".spd", import_spritepad},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (file_has_extension(path, kinds[i].extension)) {
            return kinds[i].import;
        }
    }
    return NULL;
}

bool is_art_file(const char *path) {
    return importer_for(path) || file_has_extension(path, ".json");
}

void import_options_clear(ImportOptions *options) {
    g_free(options->size);
    g_free(options->margin);
    g_free(options->spacing);
    g_free(options->key);
    g_strfreev(options->tags);
    g_strfreev(options->only);
    *options = (ImportOptions){0};
}

static bool read_frames(const char *path, GBytes *file, Artwork *artwork, GError **error) {
    if (!is_art_file(path)) {
        return error_set(error, "is not a kind of art that can be read: .png, .aseprite, .ase, "
                                ".spd, or a folder from `spriteloom atlas`.");
    }
    Importer *import = importer_for(path);
    g_autofree char *folder = g_path_get_dirname(path);
    return (import ? import(file, artwork, error) : import_atlas(file, folder, artwork, error)) &&
           (artwork->frames->len || error_set(error, "has no sprites."));
}

static bool edit(Artwork **artwork, const ImportOptions *options, GError **error) {
    const bool cuts = options->size || options->margin || options->spacing;
    if ((cuts && !edit_cut(artwork, options, error)) ||
        (options->key && !edit_clear_key(*artwork, options->key, error))) {
        return false;
    }
    for (char **tag = options->tags; tag && *tag; tag++) {
        if (!edit_add_tag(*artwork, *tag, error)) {
            return false;
        }
    }
    return !options->only || edit_keep_only(artwork, options->only, error);
}

Artwork *art_import(const char *path, const ImportOptions *options, GError **error) {
    g_autofree char *index = g_build_filename(path, ATLAS_INDEX_NAME, NULL);
    path = g_file_test(path, G_FILE_TEST_IS_DIR) ? index : path;
    g_autoptr(GBytes) file = file_read(path, ART_FILE_SIZE_LIMIT, error);
    if (!file) {
        return NULL;
    }
    g_autoptr(Artwork) artwork = artwork_new();
    if (!read_frames(path, file, artwork, error) || !edit(&artwork, options, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    return g_steal_pointer(&artwork);
}
