/* pack.json: the version of a pack's format, and the palette that each picture was drawn for. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

#define PACK_FORMAT_NAME "spriteloom-pack"
enum { PACK_FORMAT_VERSION = 1 };

/* From a SpriteId to PALETTE_SIZE colours. */
typedef GHashTable PaletteTable;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PaletteTable, g_hash_table_unref)

PaletteTable *palette_table_new(void);
void palette_table_set(PaletteTable *table, SpriteId id, const Color palette[PALETTE_SIZE]);

PaletteTable *manifest_read(const char *path, GError **error);

/* Writes `table`. Members that it does not know are kept from the manifest at `old`, unless that is
 * NULL. */
bool manifest_write(const char *path, PaletteTable *table, const char *old, GError **error);
