#include "pack/manifest.h"

#include "base/error.h"
#include "base/files.h"
#include "base/json_text.h"
#include "pack/listing.h"
#include "stream/describe.h"

PaletteTable *palette_table_new(void) {
    return g_hash_table_new_full(sprite_id_hash, sprite_id_equal, g_free, g_free);
}

void palette_table_set(PaletteTable *table, SpriteId id, const Color palette[PALETTE_SIZE]) {
    g_hash_table_insert(table, g_memdup2(&id, sizeof id),
                        g_memdup2(palette, PALETTE_SIZE * sizeof(Color)));
}

static bool read_palette(const json_t *list, Color palette[PALETTE_SIZE]) {
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const char *text = json_string_value(json_array_get(list, i));
        guint64 value = 0;
        if (!text || text[0] != '#' || strlen(text) != strlen("#rrggbb") ||
            !g_ascii_string_to_unsigned(text + 1, 16, 0, UINT32_MAX, &value, NULL)) {
            return false;
        }
        palette[i] =
            (Color){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, UINT8_MAX};
    }
    return json_array_size(list) == PALETTE_SIZE;
}

static bool read_members(json_t *root, PaletteTable *table, GError **error) {
    const json_int_t version = json_integer_value(json_object_get(root, "version"));
    if (g_strcmp0(json_string_value(json_object_get(root, "format")), PACK_FORMAT_NAME) != 0 ||
        version < 1) {
        return error_set(error, "needs \"format\": \"%s\" and \"version\": %d.", PACK_FORMAT_NAME,
                         PACK_FORMAT_VERSION);
    }
    if (version > PACK_FORMAT_VERSION) {
        return error_set(error, "is of version %lld, and this program reads %d. Get a newer one.",
                         version, PACK_FORMAT_VERSION);
    }
    json_t *groups = json_object_get(root, "palettes");
    if (groups && !json_is_array(groups)) {
        return error_set(error, "\"palettes\" must be a list.");
    }
    for (size_t i = 0; i < json_array_size(groups); i++) {
        const json_t *sprites = json_object_get(json_array_get(groups, i), "sprites");
        Color palette[PALETTE_SIZE];
        if (!read_palette(json_object_get(json_array_get(groups, i), "colors"), palette) ||
            !json_is_array(sprites)) {
            return error_set(error,
                             "palette %zu needs \"colors\", sixteen of \"#rrggbb\", and a list of "
                             "\"sprites\".",
                             i + 1);
        }
        for (size_t nth = 0; nth < json_array_size(sprites); nth++) {
            const char *text = json_string_value(json_array_get(sprites, nth));
            SpriteId id;
            if (!text || strlen(text) != 2 * sizeof id || !sprite_id_parse(text, &id)) {
                return error_set(error, "sprite %zu of palette %zu is not an id of 32 digits.",
                                 nth + 1, i + 1);
            }
            palette_table_set(table, id, palette);
        }
    }
    return true;
}

static json_t *load(const char *path, GError **error) {
    g_autoptr(GBytes) file = file_read(path, JSON_TEXT_SIZE_LIMIT, error);
    json_t *root = file ? json_text_parse(file, error) : NULL;
    if (file && !root) {
        g_prefix_error(error, "%s: ", path);
    }
    return root;
}

PaletteTable *manifest_read(const char *path, GError **error) {
    json_auto_t *root = load(path, error);
    g_autoptr(PaletteTable) table = root ? palette_table_new() : NULL;
    if (root && !read_members(root, table, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    return g_steal_pointer(&table);
}

static int compare_ids(const void *a, const void *b) {
    return memcmp(a, b, sizeof(SpriteId));
}

static json_t *describe_groups(PaletteTable *table) {
    json_t *groups = json_array();
    json_auto_t *lists = json_object(); /* of sprites, by the bytes of their palette */
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(table), compare_ids);
    for (const GList *id = ids; id; id = id->next) {
        const Color *palette = g_hash_table_lookup(table, id->data);
        g_autofree char *key =
            g_base64_encode((const guchar *)palette, PALETTE_SIZE * sizeof(Color));
        if (!json_object_get(lists, key)) {
            json_object_set_new(lists, key, json_array());
            json_array_append_new(groups, json_pack("{so sO}", "colors", describe_palette(palette),
                                                    "sprites", json_object_get(lists, key)));
        }
        g_autofree char *text = sprite_id_text(*(const SpriteId *)id->data);
        json_array_append_new(json_object_get(lists, key), json_string(text));
    }
    return groups;
}

bool manifest_write(const char *path, PaletteTable *table, const char *old, GError **error) {
    json_auto_t *root =
        old ? load(old, error)
            : json_pack("{ss si}", "format", PACK_FORMAT_NAME, "version", PACK_FORMAT_VERSION);
    if (!root) {
        return false;
    }
    json_object_set_new(root, "palettes", describe_groups(table));
    g_autofree char *text = json_dumps(root, JSON_INDENT(2));
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    return file_write(path, line, strlen(line), error);
}
