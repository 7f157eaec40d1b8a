#include "pack/listing.h"

#include "base/error.h"
#include "base/files.h"

#include <sys/stat.h>

enum { ID_DIGITS = 2 * sizeof(SpriteId) };

typedef struct {
    char *path;
    unsigned depth;
} Folder;

bool sprite_id_parse(const char *text, SpriteId *id) {
    for (size_t i = 0; i < ID_DIGITS; i++) {
        const int digit = g_ascii_xdigit_value(text[i]);
        if (digit < 0) {
            return false;
        }
        id->bytes[i / 2] = (uint8_t)(i % 2 ? id->bytes[i / 2] | digit : digit << 4);
    }
    return true;
}

guint sprite_id_hash(gconstpointer id) {
    guint hash;
    memcpy(&hash, id, sizeof hash);
    return hash;
}

gboolean sprite_id_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(SpriteId)) == 0;
}

static bool read_name(const char *name, SpriteId *id) {
    const size_t stem = strlen(name) - strlen(".png");
    return stem >= ID_DIGITS && sprite_id_parse(name + stem - ID_DIGITS, id);
}

static void clear_file(void *file) {
    g_free(((PackFile *)file)->path);
}

static void clear_folder(void *folder) {
    g_free(((Folder *)folder)->path);
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const PackFile *)a)->path, ((const PackFile *)b)->path);
}

static void list_entry(Folder in, const char *name, GArray *files, GArray *folders) {
    g_autofree char *path = g_build_filename(in.path, name, NULL);
    struct stat status;
    if (name[0] == '.' || (!in.depth && g_ascii_strcasecmp(name, PACK_SCENES_FOLDER) == 0) ||
        lstat(path, &status) != 0) {
        return;
    }
    PackFile file = {.stamp = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                               status.st_ctim.tv_nsec}};
    if (S_ISLNK(status.st_mode)) {
        file.fault = "is a symbolic link, which a pack never follows. Copy the file in.";
    } else if (S_ISDIR(status.st_mode) && in.depth < PACK_DEPTH_LIMIT) {
        g_array_append_vals(folders, &(Folder){g_steal_pointer(&path), in.depth + 1}, 1);
        return;
    } else if (S_ISDIR(status.st_mode)) {
        file.fault = "is more than 8 folders deep. Move its files up.";
    } else if (!in.depth && g_ascii_strcasecmp(name, PACK_MANIFEST_NAME) == 0) {
        file.is_manifest = true;
    } else if (!file_has_extension(name, ".png")) {
        return;
    } else if (!read_name(name, &file.id)) {
        file.fault = "matches no sprite: the name must end in a sprite's 32-digit id, which "
                     "`spriteloom atlas` gives.";
    }
    file.path = g_steal_pointer(&path);
    g_array_append_val(files, file);
}

GArray *pack_list(const char *folder, GError **error) {
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(PackFile));
    g_autoptr(GArray) folders = g_array_new(FALSE, FALSE, sizeof(Folder));
    g_array_set_clear_func(files, clear_file);
    g_array_set_clear_func(folders, clear_folder);
    g_array_append_vals(folders, &(Folder){g_strdup(folder), 0}, 1);
    unsigned entries = 0;
    for (guint i = 0; i < folders->len; i++) {
        const Folder in = g_array_index(folders, Folder, i);
        g_autoptr(GDir) directory = g_dir_open(in.path, 0, NULL);
        if (!directory && !in.depth) {
            error_set_errno(error, in.path);
            return NULL;
        }
        if (!directory) {
            const PackFile file = {g_strdup(in.path), .fault = "is a folder that cannot be read."};
            g_array_append_val(files, file);
        }
        for (const char *name; directory && (name = g_dir_read_name(directory));) {
            if (++entries > PACK_ENTRY_LIMIT) {
                error_set(error, "%s: has more than the %d files that a pack may have.", folder,
                          PACK_ENTRY_LIMIT);
                return NULL;
            }
            list_entry(in, name, files, folders);
        }
    }
    g_array_sort(files, compare_paths);
    return g_steal_pointer(&files);
}
