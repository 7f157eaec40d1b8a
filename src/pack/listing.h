/* The files of a pack, found without following any symbolic link. */
#pragma once

#include "stream/atlas.h"

#define PACK_MANIFEST_NAME "pack.json"
#define PACK_SCENES_FOLDER "scenes"

enum { PACK_ENTRY_LIMIT = 1 << 16, PACK_DEPTH_LIMIT = 8 };

/* Changes whenever its file does. */
typedef struct {
    int64_t inode, size, seconds, nanoseconds;
} FileStamp;

typedef struct {
    char *path;
    FileStamp stamp;
    const char *fault; /* why it must not be read, or NULL */
    bool is_manifest;
    SpriteId id; /* of a picture */
} PackFile;

/* Returns an array of PackFile in order of path: the manifest, PNG files, and whatever has a fault.
 * Hidden files, other kinds of file and the scenes folder are left out. */
GArray *pack_list(const char *folder, GError **error);

/* Reads the 32 hexadecimal digits at `text`, in either case. */
bool sprite_id_parse(const char *text, SpriteId *id);

/* For hash tables keyed by a pointer to a SpriteId. */
guint sprite_id_hash(gconstpointer id);
gboolean sprite_id_equal(gconstpointer a, gconstpointer b);
