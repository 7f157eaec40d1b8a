#include "stream/output.h"

#include "base/error.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define EXTENSION ".loom"

/* An earlier partial stream may be all that is left of a capture, so each gets its own name. */
static char *partial_name(const char *path, unsigned attempt) {
    const size_t extension = file_has_extension(path, EXTENSION) ? strlen(EXTENSION) : 0;
    const int stem = (int)(strlen(path) - extension);
    return attempt == 1 ? g_strdup_printf("%.*s.partial" EXTENSION, stem, path)
                        : g_strdup_printf("%.*s.partial-%u" EXTENSION, stem, path, attempt);
}

bool output_open(Output *output, const char *path, GError **error) {
    if (!file_check_writable(path, error)) {
        return false;
    }
    for (unsigned attempt = 1;; attempt++) {
        g_autofree char *partial = partial_name(path, attempt);
        const int descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            *output = (Output){g_strdup(path), g_steal_pointer(&partial), descriptor, 0, false};
            return true;
        }
        if (errno != EEXIST) {
            return error_set_errno(error, partial);
        }
    }
}

static bool fail_writing(Output *output, GError **error) {
    const int cause = errno;
    const bool full = cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
    output->failed = true;
    return error_set(error, "%s: cannot write: %s.%s", output->path, g_strerror(cause),
                     full ? " Free some space, or write to another disk." : "");
}

bool output_append(Output *output, const GByteArray *bytes, GError **error) {
    for (size_t done = 0; done < bytes->len;) {
        const ssize_t written =
            TEMP_FAILURE_RETRY(write(output->descriptor, bytes->data + done, bytes->len - done));
        if (written < 0) {
            return fail_writing(output, error);
        }
        done += (size_t)written;
    }
    output->size += bytes->len;
    return true;
}

static bool move(Output *output) {
    if (rename(output->current_path, output->path) != 0) {
        return false;
    }
    g_free(output->current_path);
    output->current_path = g_strdup(output->path);
    return true;
}

void output_move_if_free(Output *output) {
    if (access(output->path, F_OK) != 0) {
        move(output);
    }
}

bool output_replace(Output *output, GError **error) {
    if (g_str_equal(output->path, output->current_path)) {
        return true;
    }
    /* An old file goes only when the new one is on the disk. */
    const bool replacing = access(output->path, F_OK) == 0;
    return ((!replacing || fsync(output->descriptor) == 0) && move(output)) ||
           fail_writing(output, error);
}

void output_close(Output *output, bool keep_file) {
    close(output->descriptor);
    if (!keep_file) {
        unlink(output->current_path);
    }
    g_free(output->path);
    g_free(output->current_path);
}
