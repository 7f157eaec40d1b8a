#include "pack/pack.h"

#include "base/error.h"
#include "pack/listing.h"
#include "pack/manifest.h"
#include "picture/png_load.h"
#include "sheets/survey.h"

enum { PACK_PIXEL_LIMIT = 1 << 28 };

/* A large pack is looked at less often, so that looking takes no more than this share of the time.
 */
enum { POLL_INTERVAL_US = 200000, POLL_DUTY = 50 };

/* One file, as it was when last read. */
typedef struct {
    FileStamp stamp;
    SpriteId id;
    Replacement replacement; /* with no pixels unless the file is a good picture */
    bool named;              /* as unmatched or as a twin */
} Entry;

struct Pack {
    char *folder;
    const Reporter *reporter;
    GTree *entries;       /* of Entry, by path */
    GHashTable *pictures; /* of Entry, by id */
    size_t pixels;
    PaletteTable *stated, *guessed;
    StreamReader *reader;
    bool surveyed, unlisted;
    int64_t next_poll_us;
};

static int compare_paths(const void *a, const void *b, G_GNUC_UNUSED void *context) {
    return strcmp(a, b);
}

static void free_entry(void *entry) {
    color_picture_clear(&((Entry *)entry)->replacement.picture);
    g_free(entry);
}

static size_t pixel_count(const Entry *entry) {
    return (size_t)entry->replacement.picture.width * entry->replacement.picture.height;
}

static bool read_file(Pack *pack, const PackFile *file, Entry *entry, GError **error) {
    if (file->fault) {
        return error_set(error, "%s: %s", file->path, file->fault);
    }
    if (file->is_manifest) {
        PaletteTable *table = manifest_read(file->path, error);
        if (table) {
            g_hash_table_unref(pack->stated);
            pack->stated = table;
        }
        return table != NULL;
    }
    if (pack->pixels >= PACK_PIXEL_LIMIT) {
        return error_set(error, "%s: the pack is past its limit of %d pixels.", file->path,
                         PACK_PIXEL_LIMIT);
    }
    g_auto(ColorPicture) picture = {0};
    if (!png_load(file->path, &picture, NULL, error)) {
        return false;
    }
    entry->replacement.picture = picture;
    picture = (ColorPicture){0};
    pack->pixels += pixel_count(entry);
    return true;
}

static bool is_current(const Pack *pack, const PackFile *file) {
    const Entry *entry = g_tree_lookup(pack->entries, file->path);
    return entry && memcmp(&entry->stamp, &file->stamp, sizeof file->stamp) == 0;
}

/* Of two pictures for one sprite, the first by path is used. */
static void index_picture(Pack *pack, const char *path, Entry *entry) {
    if (!g_hash_table_contains(pack->pictures, &entry->id)) {
        g_hash_table_insert(pack->pictures, &entry->id, entry);
    } else if (!entry->named) {
        entry->named = true;
        report_notice(pack->reporter, "%s: not used, as another file is for the same sprite.",
                      path);
    }
}

/* With `refusal`, a manifest that cannot be read is an error and not a notice. */
static bool take_files(Pack *pack, const GArray *files, GError **refusal) {
    g_autoptr(GTree) entries = g_tree_new_full(compare_paths, NULL, g_free, free_entry);
    g_hash_table_remove_all(pack->pictures);
    pack->pixels = 0;
    for (guint i = 0; i < files->len; i++) {
        const PackFile *file = &g_array_index(files, PackFile, i);
        Entry *entry = g_new0(Entry, 1);
        g_tree_insert(entries, g_strdup(file->path), entry);
        g_autoptr(GError) fault = NULL;
        if (is_current(pack, file)) {
            Entry *old = g_tree_lookup(pack->entries, file->path);
            *entry = *old;
            *old = (Entry){0};
            pack->pixels += pixel_count(entry);
        } else {
            *entry = (Entry){.stamp = file->stamp, .id = file->id};
            read_file(pack, file, entry, &fault);
        }
        if (fault && file->is_manifest && refusal) {
            g_propagate_error(refusal, g_steal_pointer(&fault));
            return false;
        }
        if (fault) {
            report_notice(pack->reporter, "%s", fault->message);
        } else if (entry->replacement.picture.pixels) {
            index_picture(pack, file->path, entry);
        }
    }
    g_tree_unref(pack->entries);
    pack->entries = g_steal_pointer(&entries);
    return true;
}

static bool check_size(const char *folder, const GArray *files, GError **error) {
    uint64_t pixels = 0;
    for (guint i = 0; i < files->len; i++) {
        const PackFile *file = &g_array_index(files, PackFile, i);
        pixels += file->fault ? 0 : png_count_pixels(file->path);
    }
    return pixels <= PACK_PIXEL_LIMIT ||
           error_set(error,
                     "%s: has %" G_GUINT64_FORMAT " pixels, and the limit is %d. Make its largest "
                     "pictures smaller.",
                     folder, pixels, PACK_PIXEL_LIMIT);
}

Pack *pack_open(const char *folder, const Reporter *reporter, GError **error) {
    g_autoptr(Pack) pack = g_new(Pack, 1);
    *pack = (Pack){.folder = g_strdup(folder),
                   .reporter = reporter,
                   .entries = g_tree_new_full(compare_paths, NULL, g_free, free_entry),
                   .pictures = g_hash_table_new(sprite_id_hash, sprite_id_equal),
                   .stated = palette_table_new(),
                   .guessed = palette_table_new()};
    g_autoptr(GArray) files = pack_list(folder, error);
    g_autoptr(GError) refusal = NULL;
    if (!files || !check_size(folder, files, error)) {
        return NULL;
    }
    if (!take_files(pack, files, &refusal)) {
        g_propagate_error(error, g_steal_pointer(&refusal));
        return NULL;
    }
    if (!files->len) {
        report_notice(reporter, "%s: has no pictures. `spriteloom atlas --pack` starts a pack.",
                      folder);
    }
    return g_steal_pointer(&pack);
}

void pack_free(Pack *pack) {
    g_hash_table_unref(pack->pictures);
    g_tree_unref(pack->entries);
    g_hash_table_unref(pack->stated);
    g_hash_table_unref(pack->guessed);
    g_free(pack->folder);
    g_free(pack);
}

void pack_name_unmatched(Pack *pack, const Atlas *atlas) {
    enum { NAMED_LIMIT = 4 };
    unsigned listed = 0;
    g_autoptr(GHashTable) known = g_hash_table_new(sprite_id_hash, sprite_id_equal);
    for (uint32_t i = 0; i < atlas_count(atlas); i++) {
        g_hash_table_add(known, (void *)&atlas_sprite(atlas, i)->id);
    }
    for (GTreeNode *node = g_tree_node_first(pack->entries); node; node = g_tree_node_next(node)) {
        Entry *entry = g_tree_node_value(node);
        if (pixel_count(entry) && !entry->named && !g_hash_table_contains(known, &entry->id)) {
            entry->named = true;
            /* What the index lists is real art for another part of the game, and may be plenty. */
            if (!g_hash_table_contains(pack->stated, &entry->id) || ++listed <= NAMED_LIMIT) {
                report_notice(pack->reporter, "%s: matches no sprite of this capture.",
                              (const char *)g_tree_node_key(node));
            }
        }
    }
    if (listed > NAMED_LIMIT) {
        report_notice(pack->reporter, "%u more pictures are for sprites that it never drew.",
                      listed - NAMED_LIMIT);
    }
}

static gboolean lacks_palette(void *id, G_GNUC_UNUSED void *entry, void *stated) {
    return !g_hash_table_contains(stated, id);
}

bool pack_fit_stream(Pack *pack, StreamReader *reader, GError **error) {
    const Atlas *atlas = stream_atlas(reader);
    pack->reader = reader;
    pack_name_unmatched(pack, atlas);
    if (pack->surveyed || !g_hash_table_find(pack->pictures, lacks_palette, pack->stated)) {
        return true;
    }
    g_autoptr(GArray) uses = survey_sprites(reader, error);
    for (guint i = 0; uses && i < uses->len; i++) {
        const SpriteUse *use = &g_array_index(uses, SpriteUse, i);
        palette_table_set(pack->guessed, atlas_sprite(atlas, use->sprite)->id, use->palette);
    }
    pack->surveyed = uses != NULL;
    return pack->surveyed;
}

bool pack_reload(Pack *pack) {
    const int64_t start = g_get_monotonic_time();
    g_autoptr(GError) fault = NULL;
    g_autoptr(GArray) files = pack_list(pack->folder, &fault);
    pack->next_poll_us =
        start + MAX(POLL_INTERVAL_US, POLL_DUTY * (g_get_monotonic_time() - start));
    if (fault && !pack->unlisted) {
        report_notice(pack->reporter, "%s", fault->message);
    }
    pack->unlisted = !files;
    bool changed = files && files->len != (guint)g_tree_nnodes(pack->entries);
    for (guint i = 0; files && !changed && i < files->len; i++) {
        changed = !is_current(pack, &g_array_index(files, PackFile, i));
    }
    if (changed && take_files(pack, files, NULL) && pack->reader) {
        pack_fit_stream(pack, pack->reader, NULL);
    }
    return changed;
}

bool pack_poll(Pack *pack) {
    return g_get_monotonic_time() >= pack->next_poll_us && pack_reload(pack);
}

/* Fades, to black or to white, take the colours closer together. */
static int contrast_of(const Color palette[PALETTE_SIZE]) {
    int sum = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        for (size_t j = 0; j < i; j++) {
            sum += color_distance(palette[i], palette[j]);
        }
    }
    return sum;
}

static const Color *palette_for(Pack *pack, SpriteId id, const Color live[PALETTE_SIZE]) {
    const Color *stated = g_hash_table_lookup(pack->stated, &id);
    if (stated) {
        return stated;
    }
    const Color *guessed = g_hash_table_lookup(pack->guessed, &id);
    if (!guessed || (!pack->surveyed && contrast_of(live) > contrast_of(guessed))) {
        palette_table_set(pack->guessed, id, live);
        return live;
    }
    return guessed;
}

const Replacement *pack_find(Pack *pack, SpriteId id, const Color live[PALETTE_SIZE]) {
    static uint32_t revisions;
    Entry *entry = g_hash_table_lookup(pack->pictures, &id);
    if (!entry) {
        return NULL;
    }
    Replacement *replacement = &entry->replacement;
    const Color *palette = palette_for(pack, id, live);
    if (!replacement->revision ||
        memcmp(replacement->palette, palette, sizeof replacement->palette) != 0) {
        memcpy(replacement->palette, palette, sizeof replacement->palette);
        replacement->revision = ++revisions;
    }
    return replacement;
}
