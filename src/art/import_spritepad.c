/* SpritePad's .spd: a header that depends on the version, 64 bytes a sprite, then animations. */
#include "art/c64_palette.h"
#include "art/importers.h"
#include "base/bytes.h"
#include "base/error.h"

enum { WIDTH = 24, HEIGHT = 21, BLOCK_SIZE = 64, NEWEST_VERSION = 5, TICK_MS = 20 };
enum { COLOR_BITS = 0x0f, MULTICOLOR = 0x80 };  /* in a block's last byte */
enum { BOUNCES = 0x10, ANIMATION_USED = 0x80 }; /* in an animation's flags, up to version 2 */
enum { HAS_ANIMATIONS = 0x02 };                 /* in the header's flags, from version 3 */

typedef struct {
    bool wide; /* from version 3, sprite numbers are words */
    uint32_t sprites, animations;
    uint8_t shared_colors[2];
} Header;

static void read_colors(ByteReader *from, Header *header) {
    bytes_take(from, 1); /* the editor's background */
    header->shared_colors[0] = bytes_get8(from) & COLOR_BITS;
    header->shared_colors[1] = bytes_get8(from) & COLOR_BITS;
}

static void read_wide_header(ByteReader *from, uint8_t version, Header *header) {
    const uint8_t flags = bytes_get8(from);
    header->wide = true;
    header->sprites = bytes_get16(from);
    const uint16_t tiles = bytes_get16(from);
    const uint32_t animations = bytes_get8(from) + 1U;
    /* Tiles lie between the sprites and the animations, and their size there is not known. */
    header->animations = flags & HAS_ANIMATIONS && !tiles ? animations : 0;
    bytes_take(from, 3); /* the count of tile animations, and a tile's size */
    read_colors(from, header);
    bytes_take(from, version >= 4 ? 4 : 0); /* distances to overlays */
}

static bool read_header(ByteReader *from, Header *header, GError **error) {
    enum { COLORS_SIZE = 3 };
    if (from->left > COLORS_SIZE && memcmp(from->next, "SPD", 3) == 0) {
        const uint8_t version = bytes_take(from, 4)[3];
        if (version > NEWEST_VERSION) {
            return error_set(error, "is SpritePad's version %u; the newest known is %d.", version,
                             NEWEST_VERSION);
        }
        if (version >= 3) {
            read_wide_header(from, version, header);
        } else {
            header->sprites = bytes_get8(from) + 1U;
            header->animations = bytes_get8(from) + 1U;
            read_colors(from, header);
        }
        return true;
    }
    /* The first release wrote three colours, and no signature. */
    if (from->left % BLOCK_SIZE != COLORS_SIZE ||
        (from->next[0] | from->next[1] | from->next[2]) > COLOR_BITS) {
        return error_set(error, "is not a SpritePad file.");
    }
    read_colors(from, header);
    header->sprites = (uint32_t)(from->left / BLOCK_SIZE);
    return true;
}

static void decode_block(const uint8_t *block, const Header *header, Color *pixels) {
    const uint8_t attributes = block[BLOCK_SIZE - 1];
    const Color own = c64_palette[attributes & COLOR_BITS];
    const Color by_pair[4] = {
        {0}, c64_palette[header->shared_colors[0]], own, c64_palette[header->shared_colors[1]]};
    for (unsigned i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t byte = block[i / 8];
        if (attributes & MULTICOLOR) {
            pixels[i] = by_pair[byte >> (6 - (i & 6)) & 3];
        } else {
            pixels[i] = byte >> (7 - i % 8) & 1 ? own : (Color){0};
        }
    }
}

/* The editor stores unused animations too, and some programs that write the format store none. */
static bool read_animations(ByteReader *from, const Header *header, Artwork *artwork,
                            GError **error) {
    const size_t count = header->animations;
    const size_t number_size = header->wide ? 2 : 1;
    ByteReader firsts = bytes_split(from, count * number_size);
    ByteReader lasts = bytes_split(from, count * number_size);
    const uint8_t *ticks = bytes_take(from, count);
    const uint8_t *flags = bytes_take(from, count);
    for (size_t i = 0; i < count && !from->failed; i++) {
        g_autofree char *name = g_strdup_printf("animation %zu", i);
        ArtTag tag = {.name = name, .first = (uint32_t)bytes_get(&firsts, number_size)};
        tag.last = (uint32_t)bytes_get(&lasts, number_size);
        tag.order = !header->wide && flags[i] & BOUNCES ? PLAY_BOUNCE : PLAY_FORWARD;
        const bool used = header->wide || flags[i] & ANIMATION_USED;
        if (!used || tag.first >= tag.last || tag.last >= header->sprites) {
            continue;
        }
        if (!artwork_add_tag(artwork, tag, error)) {
            return false;
        }
        artwork_set_duration(artwork, &tag, MAX(ticks[i], 1U) * TICK_MS);
    }
    return true;
}

bool import_spritepad(GBytes *file, Artwork *artwork, GError **error) {
    ByteReader from = bytes_reader(file);
    Header header = {0};
    if (!read_header(&from, &header, error)) {
        return false;
    }
    const uint8_t *blocks = bytes_take(&from, (size_t)header.sprites * BLOCK_SIZE);
    if (from.failed) {
        return error_set(error, "is cut off before the end of its sprites.");
    }
    Color pixels[WIDTH * HEIGHT];
    const ColorPicture picture = {WIDTH, HEIGHT, pixels};
    for (size_t i = 0; i < header.sprites; i++) {
        decode_block(blocks + i * BLOCK_SIZE, &header, pixels);
        if (!artwork_add_frame(artwork, "", &picture, picture_bounds(&picture), 0, error)) {
            return false;
        }
    }
    return read_animations(&from, &header, artwork, error);
}
