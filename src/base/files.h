/* Whole files, scratch folders, and where the tool's own files are. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads a regular file. One of more than `limit` bytes is refused unread. The data is followed by
 * a NUL that its size does not count. */
GBytes *file_read(const char *path, size_t limit, GError **error);

/* Fails with the cause unless `path` is a readable regular file. */
bool file_check_readable(const char *path, GError **error);

/* Fails with the cause unless a regular file can be made or replaced at `path`. */
bool file_check_writable(const char *path, GError **error);

/* Replaces `path` in one step: a failure leaves what was there. */
bool file_write(const char *path, const void *data, size_t size, GError **error);

/* file_read, then file_write. */
bool file_copy(const char *from, const char *to, size_t limit, GError **error);

/* Whether both paths lead to one file. */
bool file_is_same(const char *first, const char *second);

/* Whether `path` ends in `extension` (".png"), in any letter case. */
bool file_has_extension(const char *path, const char *extension);

/* The path of a private temporary folder. Freeing it removes the folder and all in it. */
typedef char ScratchFolder;
ScratchFolder *scratch_folder_new(GError **error);
void scratch_folder_free(ScratchFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ScratchFolder, scratch_folder_free)

/* A path below the prefix that the running tool is in, such as "share/spriteloom/profiles". */
char *installed_path(const char *relative);
