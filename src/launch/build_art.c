#include "launch/build_art.h"

#include "base/error.h"
#include "base/files.h"
#include "sheets/atlas_export.h"

enum { SOURCE_SIZE_LIMIT = 64 << 20 };

bool build_is_art(const char *path) {
    g_autofree char *index = g_build_filename(path, ATLAS_INDEX_NAME, NULL);
    return is_art_file(path) || g_file_test(index, G_FILE_TEST_EXISTS);
}

/* Flipped tiles cost memory, so only the flips that the code names are made. */
static GStrv flips_named_in(GStrv code) {
    g_autoptr(GStrvBuilder) flips = g_strv_builder_new();
    for (; *code; code++) {
        g_autoptr(GBytes) file = file_read(*code, SOURCE_SIZE_LIMIT, NULL);
        const char *text = file ? g_bytes_get_data(file, NULL) : "";
        if (strstr(text, "ART_FLIP_X")) {
            g_strv_builder_add(flips, "x");
        }
        if (strstr(text, "ART_FLIP_Y")) {
            g_strv_builder_add(flips, "y");
        }
    }
    return g_strv_builder_end(flips);
}

/* A compiler looks beside the source first, and would take an old header for the new one. */
static bool check_not_hidden(const char *name, GStrv code, GError **error) {
    for (; *code; code++) {
        g_autofree char *folder = g_path_get_dirname(*code);
        g_autofree char *other = g_build_filename(folder, name, NULL);
        if (art_is_generated(other)) {
            return error_set(error,
                             "%s: is from an earlier `spriteloom shapes`, and would hide the art's "
                             "new header. Remove it, or build with its .c in place of the art.",
                             other);
        }
    }
    return true;
}

static bool write_headers(GStrv paths, GStrv code, const char *folder, GError **error) {
    static const char text[] = "#include <" BUILD_ART_NAME ".h>\n";
    for (; *paths; paths++) {
        g_autofree char *stem = art_stem(*paths), *name = g_strconcat(stem, ".h", NULL);
        g_autofree char *header = g_build_filename(folder, name, NULL);
        const bool is_taken = g_str_equal(stem, BUILD_ART_NAME) || g_str_equal(stem, "spriteloom");
        if (!check_not_hidden(name, code, error) ||
            (!is_taken && !file_write(header, text, strlen(text), error))) {
            return false;
        }
    }
    return true;
}

static bool convert(const BuildRequest *request, GStrv paths, GStrv code, BuildArt *art,
                    const Reporter *reporter, GError **error) {
    if (request->cells && !request->target->only_cells) {
        return error_set_usage(error,
                               "%s: the cell layer shows characters, not art. Leave out "
                               "--layer cells.",
                               *paths);
    }
    g_auto(GStrv) named = flips_named_in(code);
    ArtOptions options = request->art;
    options.flips = options.flips ? options.flips : named;
    g_autoptr(ArtBank) bank =
        art_convert(&(ArtRequest){request->target->name, paths, &options}, reporter, error);
    if (!bank) {
        return false;
    }
    art->shapes_needed = art_bank_shapes_needed(bank);
    g_autofree char *name = g_build_filename(art->folder, BUILD_ART_NAME, NULL);
    return art_bank_save(bank, name, NULL, error) && write_headers(paths, code, art->folder, error);
}

GStrv build_art_convert(const BuildRequest *request, GStrv sources, const char *scratch,
                        BuildArt *art, const Reporter *reporter, GError **error) {
    g_autoptr(GStrvBuilder) pictures = g_strv_builder_new(), others = g_strv_builder_new();
    for (; *sources; sources++) {
        g_strv_builder_add(build_is_art(*sources) ? pictures : others, *sources);
    }
    g_auto(GStrv) paths = g_strv_builder_end(pictures), code = g_strv_builder_end(others);
    if (!*paths && art_options_are_given(&request->art)) {
        error_set_usage(error, "there are options for art, but no art among the sources.");
        return NULL;
    }
    if (!*paths) {
        return g_steal_pointer(&code);
    }
    if (!*code) {
        error_set_usage(error, "%s: is art, and there is no program. See `spriteloom shapes`.",
                        *paths);
        return NULL;
    }
    art->folder = g_build_filename(scratch, "art", NULL);
    if (!convert(request, paths, code, art, reporter, error)) {
        return NULL;
    }
    g_autofree char *data = g_build_filename(art->folder, BUILD_ART_NAME ".c", NULL);
    g_strv_builder_add(others, data);
    g_strv_builder_addv(others, (const char **)code);
    return g_strv_builder_end(others);
}
