#include "launch/sources.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/toolchain.h"

#include <sys/stat.h>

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

bool sources_same_file(const char *first, const char *second) {
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static char *without_extension(const char *source) {
    return g_strndup(source, (size_t)(strrchr(source, '.') - source));
}

/* Returns NULL for another machine's twin. */
static char *file_for_target(const Target *target, const char *source) {
    g_autofree char *stem = without_extension(source);
    const char *machine = strrchr(stem, '.');
    if (machine && target_is_twin_name(machine + 1)) {
        return g_ascii_strcasecmp(machine + 1, target->name) == 0 ? g_strdup(source) : NULL;
    }
    g_autofree char *twin = g_strconcat(stem, ".", target->name, source + strlen(stem), NULL);
    return g_strdup(g_file_test(twin, G_FILE_TEST_EXISTS) ? twin : source);
}

static gboolean is_same_file(const void *first, const void *second) {
    return sources_same_file(first, second);
}

static GStrv finish_list(GPtrArray *list) {
    g_ptr_array_add(list, NULL);
    return (GStrv)g_ptr_array_steal(list, NULL);
}

GStrv sources_choose(const Target *target, GStrv named, GError **error) {
    g_autoptr(GPtrArray) chosen = g_ptr_array_new_with_free_func(g_free);
    for (; *named; named++) {
        if (!sources_is_source(target, *named)) {
            g_autofree char *kinds = g_strjoinv(" ", (GStrv)target->toolchain->source_extensions);
            if (file_check_readable(*named, error)) {
                error_set(error, "%s: is not a source file. Sources end in: %s", *named, kinds);
            }
            return NULL;
        }
        g_autofree char *file = file_for_target(target, *named);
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

GStrv sources_runtime_folders(const Target *target) {
    g_autofree char *runtime = installed_path("share/spriteloom/runtime");
    g_autoptr(GPtrArray) folders = g_ptr_array_new();
    for (const char *const *name = target->folders; *name; name++) {
        g_ptr_array_add(folders, g_build_filename(runtime, *name, NULL));
    }
    g_ptr_array_add(folders, g_build_filename(runtime, "include", NULL));
    return finish_list(folders);
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

GStrv sources_of_runtime(const Target *target, GError **error) {
    g_auto(GStrv) folders = sources_runtime_folders(target);
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    for (GStrv folder = folders; *folder; folder++) {
        g_autoptr(GDir) listing = g_dir_open(*folder, 0, NULL);
        if (!listing) {
            error_set(error, "%s: the runtime is missing. Install Spriteloom again.", *folder);
            return NULL;
        }
        for (const char *name; (name = g_dir_read_name(listing));) {
            if (sources_is_source(target, name) &&
                g_hash_table_add(stems, without_extension(name))) {
                g_ptr_array_add(sources, g_build_filename(*folder, name, NULL));
            }
        }
    }
    /* The order decides the program's layout, which must not depend on the file system. */
    g_ptr_array_sort(sources, compare_paths);
    return finish_list(sources);
}
