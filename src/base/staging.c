#include "base/staging.h"

#include "base/error.h"
#include "base/files.h"

#include <stdio.h>

struct Staging {
    char *folder;
    ScratchFolder *hidden;
    GPtrArray *staged, *final; /* of paths, in pairs */
};

Staging *staging_new(const char *folder, GError **error) {
    g_autofree char *hidden = g_build_filename(folder, ".spriteloom-XXXXXX", NULL);
    if (g_mkdir_with_parents(folder, 0777) != 0 || !g_mkdtemp(hidden)) {
        error_set_errno(error, folder);
        return NULL;
    }
    Staging *staging = g_new(Staging, 1);
    *staging =
        (Staging){g_strdup(folder), g_steal_pointer(&hidden),
                  g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    return staging;
}

const char *staging_path(Staging *staging, const char *name) {
    char *path = g_strdup_printf("%s/%u", staging->hidden, staging->staged->len);
    g_ptr_array_add(staging->staged, path);
    g_ptr_array_add(staging->final, g_build_filename(staging->folder, name, NULL));
    return path;
}

bool staging_commit(Staging *staging, GError **error) {
    for (guint i = 0; i < staging->final->len; i++) {
        g_autofree char *folder = g_path_get_dirname(staging->final->pdata[i]);
        if (g_mkdir_with_parents(folder, 0777) != 0) {
            return error_set_errno(error, folder);
        }
        if (!file_check_writable(staging->final->pdata[i], error)) {
            return false;
        }
    }
    for (guint i = 0; i < staging->final->len; i++) {
        if (rename(staging->staged->pdata[i], staging->final->pdata[i]) != 0) {
            return error_set_errno(error, staging->final->pdata[i]);
        }
    }
    return true;
}

void staging_free(Staging *staging) {
    scratch_folder_free(staging->hidden);
    g_ptr_array_unref(staging->staged);
    g_ptr_array_unref(staging->final);
    g_free(staging->folder);
    g_free(staging);
}
