/* Reads the chunks of an Aseprite file, as its docs/ase-file-specs.md gives them. */
#include "art/aseprite.h"
#include "art/importers.h"
#include "base/error.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_SIZE = 128, CEL_LIMIT = 1 << 20 };
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_HAVE_OPACITY = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_GROUP = 1, LAYER_TILEMAP = 2 };
enum { TILESET_LINKED = 1, TILESET_EMBEDDED = 2, COLOR_HAS_NAME = 1 };
enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_PALETTE_6_BIT = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_TILESET = 0x2023,
};

typedef struct {
    AsepriteDocument document;
    uint32_t flags, frame;
    bool has_new_palette;
    GArray *groups;        /* of AsepriteLayer: the latest at each depth */
    GHashTable *cels;      /* AsepriteCel by cel_key */
    GPtrArray *frame_cels; /* those of the frame being read */
    ByteReader tags;       /* kept until the frames exist */
    uint64_t tileset_pixels;
} Reading;

static void free_tileset(void *tileset) {
    g_free(((AsepriteTileset *)tileset)->pixels);
    g_free(tileset);
}

static void reading_clear(Reading *reading) {
    g_array_unref(reading->document.layers);
    g_hash_table_unref(reading->document.tilesets);
    g_array_unref(reading->groups);
    g_hash_table_unref(reading->cels);
    g_ptr_array_unref(reading->frame_cels);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static void skip_text(ByteReader *from) {
    bytes_take(from, bytes_get16(from));
}

static void read_old_palette(Reading *reading, ByteReader *from, unsigned brightest) {
    unsigned index = 0;
    for (unsigned packets = bytes_get16(from); packets && !from->failed; packets--) {
        index += bytes_get8(from);
        const unsigned count = (uint8_t)(bytes_get8(from) - 1) + 1U;
        for (unsigned i = 0; i < count; i++, index++) {
            uint8_t levels[3];
            for (size_t channel = 0; channel < 3; channel++) {
                levels[channel] = (uint8_t)(bytes_get8(from) * 255U / brightest);
            }
            if (index < ASEPRITE_PALETTE_SIZE && !reading->has_new_palette) {
                reading->document.palette[index] = (Color){levels[0], levels[1], levels[2], 255};
            }
        }
    }
}

static void read_palette(Reading *reading, ByteReader *from) {
    bytes_take(from, 4);
    const uint32_t first = bytes_get32(from);
    const uint32_t last = bytes_get32(from);
    bytes_take(from, 8);
    reading->has_new_palette = true;
    for (uint32_t index = first; index <= last && index < ASEPRITE_PALETTE_SIZE; index++) {
        const uint16_t flags = bytes_get16(from);
        const uint8_t *color = bytes_take(from, sizeof(Color));
        if (color) {
            memcpy(&reading->document.palette[index], color, sizeof(Color));
        }
        if (flags & COLOR_HAS_NAME) {
            skip_text(from);
        }
    }
}

static void read_layer(Reading *reading, ByteReader *from) {
    const uint16_t flags = bytes_get16(from);
    const uint16_t kind = bytes_get16(from);
    const uint16_t depth = bytes_get16(from);
    bytes_take(from, 4);
    const uint16_t mode = bytes_get16(from);
    const uint8_t opacity = bytes_get8(from);
    bytes_take(from, 3);
    skip_text(from);
    const uint32_t has_opacity = kind == LAYER_GROUP ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY;
    AsepriteLayer layer = {
        .visible = flags & LAYER_VISIBLE && !(flags & LAYER_REFERENCE),
        .background = flags & LAYER_BACKGROUND,
        .opacity = reading->flags & has_opacity ? opacity : UINT8_MAX,
        .mode = mode < MODE_COUNT ? (BlendMode)mode : MODE_NORMAL,
        .tileset = kind == LAYER_TILEMAP ? bytes_get32(from) : 0,
    };
    if (depth > reading->groups->len) {
        from->failed = true;
        return;
    }
    if (depth) {
        const AsepriteLayer *group = &g_array_index(reading->groups, AsepriteLayer, depth - 1);
        layer.visible &= group->visible;
        layer.opacity = scale_alpha(layer.opacity, group->opacity);
    }
    g_array_set_size(reading->groups, depth);
    g_array_append_val(reading->groups, layer);
    g_array_append_val(reading->document.layers, layer);
}

static void *cel_key(uint32_t frame, uint16_t layer) {
    return GUINT_TO_POINTER(frame << 16 | layer);
}

static void read_cel(Reading *reading, ByteReader *from) {
    AsepriteCel cel = {.layer = bytes_get16(from)};
    cel.x = (int16_t)bytes_get16(from);
    cel.y = (int16_t)bytes_get16(from);
    cel.opacity = bytes_get8(from);
    cel.kind = (CelKind)bytes_get16(from);
    cel.z_index = (int16_t)bytes_get16(from);
    bytes_take(from, 5);
    cel.data = *from;
    if (cel.kind == CEL_LINKED) {
        const AsepriteCel *original =
            g_hash_table_lookup(reading->cels, cel_key(bytes_get16(from), cel.layer));
        from->failed |= !original;
        cel.kind = original ? original->kind : cel.kind;
        cel.data = original ? original->data : cel.data;
    }
    void *key = cel_key(reading->frame, cel.layer);
    from->failed |= cel.kind > CEL_TILEMAP || cel.layer >= reading->document.layers->len ||
                    g_hash_table_contains(reading->cels, key);
    if (!from->failed) {
        AsepriteCel *kept = g_memdup2(&cel, sizeof cel);
        g_hash_table_insert(reading->cels, key, kept);
        g_ptr_array_add(reading->frame_cels, kept);
    }
}

static bool read_tileset(Reading *reading, ByteReader *from, GError **error) {
    const uint32_t number = bytes_get32(from);
    const uint32_t flags = bytes_get32(from);
    AsepriteTileset tiles = {.count = bytes_get32(from)};
    tiles.width = bytes_get16(from);
    tiles.height = bytes_get16(from);
    bytes_take(from, 16);
    skip_text(from);
    bytes_take(from, flags & TILESET_LINKED ? 8 : 0);
    const uint64_t pixels = (uint64_t)tiles.count * tiles.width * tiles.height;
    if (!(flags & TILESET_EMBEDDED) || !pixels) {
        return true;
    }
    reading->tileset_pixels += pixels;
    if (!artwork_check_size(0, MAX(pixels, reading->tileset_pixels), error)) {
        return false;
    }
    const ByteReader data = bytes_split(from, bytes_get32(from));
    tiles.pixels =
        aseprite_inflate(&reading->document, data, pixels, reading->document.pixel_size, error);
    if (tiles.pixels) {
        g_hash_table_insert(reading->document.tilesets, GUINT_TO_POINTER(number),
                            g_memdup2(&tiles, sizeof tiles));
    }
    return tiles.pixels;
}

/* Frames and chunks both start with a size that counts itself. */
static ByteReader split_sized(ByteReader *from) {
    return bytes_split(from, (size_t)bytes_get32(from) - sizeof(uint32_t));
}

static bool read_chunk(Reading *reading, ByteReader chunk, GError **error) {
    const uint16_t kind = bytes_get16(&chunk);
    if (kind == CHUNK_OLD_PALETTE || kind == CHUNK_OLD_PALETTE_6_BIT) {
        read_old_palette(reading, &chunk, kind == CHUNK_OLD_PALETTE ? 255 : 63);
    } else if (kind == CHUNK_PALETTE) {
        read_palette(reading, &chunk);
    } else if (kind == CHUNK_LAYER) {
        read_layer(reading, &chunk);
    } else if (kind == CHUNK_CEL) {
        read_cel(reading, &chunk);
    } else if (kind == CHUNK_TAGS) {
        reading->tags = chunk;
    } else if (kind == CHUNK_TILESET && !read_tileset(reading, &chunk, error)) {
        return false;
    }
    if (g_hash_table_size(reading->cels) > CEL_LIMIT) {
        return error_set(error, "passes the limit of %d cels.", CEL_LIMIT);
    }
    return !chunk.failed || error_set(error, "a chunk of type 0x%04x is damaged.", kind);
}

static int back_to_front(const void *a, const void *b) {
    const AsepriteCel *first = *(const AsepriteCel *const *)a;
    const AsepriteCel *second = *(const AsepriteCel *const *)b;
    const int order = first->layer + first->z_index - second->layer - second->z_index;
    return order ? order : first->z_index - second->z_index;
}

static bool read_frame(Reading *reading, ByteReader from, ColorPicture *canvas, Artwork *artwork,
                       GError **error) {
    if (bytes_get16(&from) != FRAME_MAGIC) {
        return error_set(error, "it is cut off or damaged.");
    }
    const uint16_t short_count = bytes_get16(&from);
    const uint16_t duration_ms = bytes_get16(&from);
    bytes_take(&from, 2);
    const uint32_t long_count = bytes_get32(&from);
    g_ptr_array_set_size(reading->frame_cels, 0);
    reading->has_new_palette = false;
    for (uint32_t count = long_count ? long_count : short_count; count; count--) {
        if (!read_chunk(reading, split_sized(&from), error)) {
            return false;
        }
    }
    memset(canvas->pixels, 0, (size_t)canvas->width * canvas->height * sizeof(Color));
    g_ptr_array_sort(reading->frame_cels, back_to_front);
    for (guint i = 0; i < reading->frame_cels->len; i++) {
        if (!aseprite_paint(&reading->document, reading->frame_cels->pdata[i], canvas, error)) {
            return false;
        }
    }
    return artwork_add_frame(artwork, "", canvas, picture_bounds(canvas), duration_ms, error);
}

static bool read_tags(ByteReader from, Artwork *artwork, GError **error) {
    const uint16_t count = bytes_get16(&from);
    bytes_take(&from, 8);
    for (unsigned i = 0; i < count; i++) {
        ArtTag tag = {.first = bytes_get16(&from)};
        tag.last = bytes_get16(&from);
        const uint8_t order = bytes_get8(&from);
        tag.order = order <= PLAY_BOUNCE_BACKWARD ? (PlayOrder)order : PLAY_FORWARD;
        tag.repeats = bytes_get16(&from);
        bytes_take(&from, 10);
        g_autofree char *name = bytes_get_text(&from, UINT16_MAX);
        tag.name = name;
        if (from.failed) {
            return error_set(error, "its tags are damaged.");
        }
        if (!artwork_add_tag(artwork, tag, error)) {
            return false;
        }
    }
    return true;
}

bool import_aseprite(GBytes *file, Artwork *artwork, GError **error) {
    g_auto(Reading) reading = {
        .document.layers = g_array_new(false, false, sizeof(AsepriteLayer)),
        .document.tilesets = g_hash_table_new_full(NULL, NULL, NULL, free_tileset),
        .groups = g_array_new(false, false, sizeof(AsepriteLayer)),
        .cels = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .frame_cels = g_ptr_array_new(),
    };
    ByteReader from = bytes_reader(file);
    ByteReader header = bytes_split(&from, HEADER_SIZE);
    bytes_take(&header, 4);
    const uint16_t magic = bytes_get16(&header);
    const uint16_t frames = bytes_get16(&header);
    const uint16_t width = bytes_get16(&header);
    const uint16_t height = bytes_get16(&header);
    const uint16_t bits = bytes_get16(&header);
    reading.document.pixel_size = bits / 8;
    reading.flags = bytes_get32(&header);
    bytes_take(&header, 10);
    reading.document.transparent_index = bytes_get8(&header);
    if (magic != FILE_MAGIC || !frames || !width || !height ||
        (bits != 8 && bits != 16 && bits != 32)) {
        return error_set(error, "is not an Aseprite file.");
    }
    if (!artwork_check_size(frames, (uint64_t)frames * width * height, error)) {
        return false;
    }
    g_auto(ColorPicture) canvas = {0};
    color_picture_resize(&canvas, width, height);
    for (; reading.frame < frames; reading.frame++) {
        if (!read_frame(&reading, split_sized(&from), &canvas, artwork, error)) {
            g_prefix_error(error, "frame %u: ", reading.frame);
            return false;
        }
    }
    return read_tags(reading.tags, artwork, error);
}
