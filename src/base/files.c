#include "base/files.h"

#include "base/error.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool stat_readable(const char *path, struct stat *status, GError **error) {
    if (stat(path, status) != 0 || access(path, R_OK) != 0) {
        return error_set_errno(error, path);
    }
    if (!S_ISREG(status->st_mode)) {
        return error_set(error, "%s: is %s.", path,
                         S_ISDIR(status->st_mode) ? "a folder, not a file" : "not a regular file");
    }
    return true;
}

bool file_check_readable(const char *path, GError **error) {
    struct stat status;
    return stat_readable(path, &status, error);
}

GBytes *file_read(const char *path, size_t limit, GError **error) {
    struct stat status;
    if (!stat_readable(path, &status, error)) {
        return NULL;
    }
    if ((size_t)status.st_size > limit) {
        g_autofree char *limit_text = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
        error_set(error, "%s: is larger than the limit of %s.", path, limit_text);
        return NULL;
    }
    char *data = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &data, &size, error) ? g_bytes_new_take(data, size) : NULL;
}

bool file_check_writable(const char *path, GError **error) {
    /* Replacing works by renaming, which would put a plain file in the place of a device. */
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return error_set(error, "%s: cannot write: it is not a regular file.", path);
    }
    g_autofree char *folder = g_path_get_dirname(path);
    if (access(folder, W_OK) != 0) {
        return error_set(error, "%s: cannot write in %s: %s.", path, folder, g_strerror(errno));
    }
    return true;
}

bool file_write(const char *path, const void *data, size_t size, GError **error) {
    if (!file_check_writable(path, error)) {
        return false;
    }
    const GFileSetContentsFlags flags =
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    return g_file_set_contents_full(path, data, (gssize)size, flags, 0666, error);
}

bool file_copy(const char *from, const char *to, size_t limit, GError **error) {
    g_autoptr(GBytes) bytes = file_read(from, limit, error);
    return bytes && file_write(to, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

bool file_is_same(const char *first, const char *second) {
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool file_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

ScratchFolder *scratch_folder_new(GError **error) {
    return g_dir_make_tmp("spriteloom-XXXXXX", error);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place) {
    return remove(path);
}

void scratch_folder_free(ScratchFolder *folder) {
    enum { OPEN_FOLDER_LIMIT = 16 };
    nftw(folder, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

char *installed_path(const char *relative) {
    g_autofree char *tool = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(tool, "..", "..", relative, NULL);
    return g_canonicalize_filename(path, NULL);
}
