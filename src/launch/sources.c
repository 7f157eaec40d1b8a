#include "launch/sources.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/build_art.h"
#include "launch/toolchain.h"

bool sources_is_source(const Target *target, const char *path) {
    for (const char *const *each = target->toolchain->source_extensions; *each; each++) {
        if (file_has_extension(path, *each)) {
            return true;
        }
    }
    return false;
}

char *sources_as_argument(const char *path) {
    return g_strconcat(*path == '-' || *path == '@' ? "./" : "", path, NULL);
}

static char *without_extension(const char *source) {
    return g_strndup(source, (size_t)(strrchr(source, '.') - source));
}

bool sources_use_cells(const BuildRequest *request) {
    return request->cells || request->target->only_cells;
}

/* Returns NULL for a twin that is for another build. */
static char *file_for_build(const BuildRequest *request, const char *source) {
    const Target *target = request->target;
    const char *wanted[] = {target->name, target->only_cells ? "cells" : target->family, NULL,
                            NULL};
    if (request->cells && !target->only_cells) {
        wanted[0] = "cells";
        wanted[1] = target->name;
        wanted[2] = target->family;
    }
    const char *extension = strrchr(source, '.');
    g_autofree char *stem = without_extension(source);
    char *dot = strrchr(stem, '.');
    const char *named = dot && target_is_twin_name(dot + 1) ? dot + 1 : NULL;
    if (named) {
        *dot = '\0';
        g_autofree char *lower = g_ascii_strdown(named, -1);
        if (!g_strv_contains(wanted, lower)) {
            return NULL;
        }
    }
    for (const char **each = wanted; *each; each++) {
        if (named && g_ascii_strcasecmp(named, *each) == 0) {
            break;
        }
        g_autofree char *twin = g_strconcat(stem, ".", *each, extension, NULL);
        if (g_file_test(twin, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&twin);
        }
    }
    return g_strdup(source);
}

static gboolean is_same_file(const void *first, const void *second) {
    return file_is_same(first, second);
}

static GStrv finish_list(GPtrArray *list) {
    g_ptr_array_add(list, NULL);
    return (GStrv)g_ptr_array_steal(list, NULL);
}

GStrv sources_choose(const BuildRequest *request, GError **error) {
    const Target *target = request->target;
    g_autoptr(GPtrArray) chosen = g_ptr_array_new_with_free_func(g_free);
    for (GStrv named = request->sources; *named; named++) {
        if (g_file_test(*named, G_FILE_TEST_IS_DIR) && build_is_art(*named)) {
            g_ptr_array_add(chosen, g_strdup(*named));
            continue;
        }
        if (!sources_is_source(target, *named) && !is_art_file(*named)) {
            g_autofree char *kinds = g_strjoinv(" ", (GStrv)target->toolchain->source_extensions);
            if (file_check_readable(*named, error)) {
                error_set(error,
                          "%s: is not a source file. Sources end in: %s. Art ends in: .png "
                          ".aseprite .ase .spd.",
                          *named, kinds);
            }
            return NULL;
        }
        g_autofree char *file = file_for_build(request, *named);
        if (!file_check_readable(file ? file : *named, error)) {
            return NULL;
        }
        if (file && !g_ptr_array_find_with_equal_func(chosen, file, is_same_file, NULL)) {
            g_ptr_array_add(chosen, sources_as_argument(file));
        }
    }
    if (chosen->len == 0) {
        error_set(error, "every source is a twin for another machine than the %s.", target->name);
        return NULL;
    }
    return finish_list(chosen);
}

GStrv sources_runtime_folders(const BuildRequest *request) {
    g_autofree char *runtime = installed_path("share/spriteloom/runtime");
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    if (sources_use_cells(request)) {
        g_ptr_array_add(folders, g_build_filename(runtime, "cells", NULL));
    }
    for (const char *const *name = request->target->folders; *name; name++) {
        g_ptr_array_add(folders, g_build_filename(runtime, *name, NULL));
    }
    g_ptr_array_add(folders, g_build_filename(runtime, "include", NULL));
    return finish_list(folders);
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

/* Shared sources are never a machine's own, whatever their stem. */
static bool is_left_out(const BuildRequest *request, const char *folder, const char *name) {
    g_autofree char *stem = without_extension(name);
    return request->cells && request->target->native_sources &&
           !g_str_has_suffix(folder, "/common") && !g_str_has_suffix(folder, "/cells") &&
           g_strv_contains(request->target->native_sources, stem);
}

GStrv sources_of_runtime(const BuildRequest *request, bool with_art, GError **error) {
    g_auto(GStrv) folders = sources_runtime_folders(request);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    for (GStrv folder = folders; *folder; folder++) {
        g_autoptr(GDir) listing = g_dir_open(*folder, 0, NULL);
        if (!listing) {
            error_set(error, "%s: the runtime is missing. Install Spriteloom again.", *folder);
            return NULL;
        }
        for (const char *name; (name = g_dir_read_name(listing));) {
            if (sources_is_source(request->target, name) && !is_left_out(request, *folder, name) &&
                (with_art || !g_str_has_prefix(name, "art_")) &&
                g_hash_table_add(stems, without_extension(name))) {
                g_ptr_array_add(sources, g_build_filename(*folder, name, NULL));
            }
        }
    }
    /* The order decides the program's layout, which must not depend on the file system. */
    g_ptr_array_sort(sources, compare_paths);
    return finish_list(sources);
}
