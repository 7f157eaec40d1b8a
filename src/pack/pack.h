/* A folder of replacement art, as docs/packs.md describes. A file that is broken, or that cannot
 * belong to any sprite, gets one notice and is passed over.
 *
 *     pack = pack_open(folder, reporter, error)
 *     pack_fit_stream(pack, reader, error)     for a stream
 *     pack_poll(pack)                          before each frame, to follow the files
 *     pack_name_unmatched(pack, atlas)         for a running game, once it has ended
 */
#pragma once

#include "stream/reader.h"

typedef struct Pack Pack;

typedef struct {
    ColorPicture picture;
    Color palette[PALETTE_SIZE]; /* under which it shows in its own colours */
    uint32_t revision;           /* above 0; unique to this picture and palette, among all packs */
} Replacement;

/* `reporter` must outlive the pack. */
Pack *pack_open(const char *folder, const Reporter *reporter, GError **error);
void pack_free(Pack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pack, pack_free)

/* Reads what has changed on disk, and returns whether anything has. */
bool pack_reload(Pack *pack);

/* The same, but it looks only a few times a second, so it may be called for every frame. */
bool pack_poll(Pack *pack);

/* NULL if the sprite has none. Valid until the next reload. A replacement whose palette is not
 * known takes the `live` palette of most contrast that it has been asked for with. */
const Replacement *pack_find(Pack *pack, SpriteId id, const Color live[PALETTE_SIZE]);

/* Names the files that match no sprite of `atlas`, each once. */
void pack_name_unmatched(Pack *pack, const Atlas *atlas);

/* Does that for the stream's atlas, now and after each reload, and gives replacements whose palette
 * is not stated that of their scene. `reader` must outlive the pack's last reload. */
bool pack_fit_stream(Pack *pack, StreamReader *reader, GError **error);
