#include "launch/library_cache.h"

#include "base/files.h"

#include <glib/gstdio.h>

enum { ENTRY_LIMIT = 128, LIBRARY_SIZE_LIMIT = 16 << 20 };

static void add_text(GChecksum *key, const char *text) {
    g_checksum_update(key, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* The time of the last change to the inode, unlike that to the data, cannot be set back. */
static void add_file(GChecksum *key, const char *path) {
    GStatBuf status = {0};
    g_stat(path, &status);
    const int64_t facts[] = {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    add_text(key, path);
    g_checksum_update(key, (const guchar *)facts, sizeof facts);
}

/* The paths of a folder's entries; none if it is not one. */
static GPtrArray *list_folder(const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    }
    return paths;
}

static void add_tree(GChecksum *key, const char *path) {
    add_file(key, path);
    g_autoptr(GPtrArray) inside = list_folder(path);
    for (guint i = 0; i < inside->len; i++) {
        add_tree(key, inside->pdata[i]);
    }
}

char *library_cache_entry(const Build *build, GStrv sources) {
    g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
    add_file(key, "/proc/self/exe");
    for (const char *const *each = build->request->target->toolchain->programs; *each; each++) {
        g_autofree char *program = g_find_program_in_path(*each);
        add_file(key, program ? program : "");
    }
    for (GStrv folder = build->includes; *folder; folder++) {
        add_tree(key, *folder);
    }
    for (GStrv define = build->defines; *define; define++) {
        add_text(key, *define);
    }
    for (GStrv source = sources; *source; source++) {
        add_text(key, *source);
    }
    return g_build_filename(g_get_user_cache_dir(), "spriteloom", "libraries",
                            g_checksum_get_string(key), NULL);
}

bool library_cache_fetch(const char *entry, const char *library) {
    g_utime(entry, NULL);
    return file_copy(entry, library, LIBRARY_SIZE_LIMIT, NULL);
}

static void drop_oldest(const GPtrArray *entries) {
    const char *oldest = NULL;
    time_t oldest_time = 0;
    for (guint i = 0; i < entries->len; i++) {
        GStatBuf status;
        if (g_stat(entries->pdata[i], &status) == 0 && (!oldest || status.st_mtime < oldest_time)) {
            oldest = entries->pdata[i];
            oldest_time = status.st_mtime;
        }
    }
    if (oldest) {
        g_unlink(oldest);
    }
}

void library_cache_store(const char *entry, const char *library) {
    g_autofree char *folder = g_path_get_dirname(entry);
    g_autoptr(GPtrArray) entries = list_folder(folder);
    for (guint count = entries->len; count >= ENTRY_LIMIT; count--) {
        drop_oldest(entries);
    }
    g_autoptr(GBytes) bytes = file_read(library, LIBRARY_SIZE_LIMIT, NULL);
    if (bytes && g_mkdir_with_parents(folder, 0700) == 0) {
        /* Unlike file_write, this also waits for the disk, so that a crash leaves no empty entry.
         */
        const GFileSetContentsFlags flags =
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
        g_file_set_contents_full(entry, g_bytes_get_data(bytes, NULL),
                                 (gssize)g_bytes_get_size(bytes), flags, 0600, NULL);
    }
}
