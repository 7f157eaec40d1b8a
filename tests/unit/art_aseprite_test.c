#include "art_files.h"

#include "art/blend_modes.h"

#include <zlib.h>

enum { VISIBLE = 1, GROUP = 1, TILEMAP = 2 };
enum { RAW, LINKED, COMPRESSED, TILED };

#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU

typedef struct {
    GByteArray *file, *frame;
    unsigned chunks;
} Writer;

/* A canvas of 4 by 2, indexed, whose index 3 is transparent. */
static Writer begin(unsigned frames) {
    Writer writer = {g_byte_array_new(), g_byte_array_new(), 0};
    put(writer.file, "4wwwwwl28b", 0xa5e0, frames, 4, 2, 8, 1, 3);
    put(writer.file, "99999999999");
    return writer;
}

static void end_chunk(Writer *writer, unsigned kind, GByteArray *body) {
    put(writer->frame, "lw", body->len + 6, kind);
    g_byte_array_append(writer->frame, body->data, body->len);
    g_byte_array_unref(body);
    writer->chunks++;
}

#define CHUNK(writer, kind, ...)                                                                   \
    do {                                                                                           \
        GByteArray *body = g_byte_array_new();                                                     \
        put(body, __VA_ARGS__);                                                                    \
        end_chunk(writer, kind, body);                                                             \
    } while (0)

static void end_frame(Writer *writer, unsigned duration_ms) {
    put(writer->file, "lwww6", writer->frame->len + 16, 0xf1fa, writer->chunks, duration_ms);
    g_byte_array_append(writer->file, writer->frame->data, writer->frame->len);
    g_byte_array_set_size(writer->frame, 0);
    writer->chunks = 0;
}

static GByteArray *finish(Writer *writer) {
    g_byte_array_unref(writer->frame);
    save("art.ASE", writer->file);
    return writer->file;
}

static void add_layer(Writer *writer, unsigned flags, unsigned kind, unsigned depth) {
    CHUNK(writer, 0x2004, "www4wb3sl", flags, kind, depth, MODE_NORMAL, 255, "layer", 7);
}

static void put_compressed(GByteArray *to, const void *data, size_t size, bool with_length) {
    uint8_t packed[128];
    uLongf length = sizeof packed;
    assert_int_equal(compress(packed, &length, data, size), Z_OK);
    put(to, with_length ? "l" : "", (unsigned)length);
    g_byte_array_append(to, packed, length);
}

static GByteArray *layered_file(void) {
    Writer writer = begin(3);
    CHUNK(&writer, 0x0004, "wbbbbbbbbbbb", 1, 0, 3, 255, 0, 0, 0, 255, 0, 0, 0, 255);
    add_layer(&writer, VISIBLE, 0, 0);
    add_layer(&writer, VISIBLE, 0, 0);
    add_layer(&writer, 0, GROUP, 0);
    add_layer(&writer, VISIBLE, 0, 1);
    add_layer(&writer, VISIBLE, TILEMAP, 0);
    GByteArray *tiles = g_byte_array_new();
    put(tiles, "lllww88s", 7, 2, 2, 2, 2, "tiles");
    put_compressed(tiles, (uint8_t[]){3, 3, 3, 3, 0, 1, 2, 3}, 8, true);
    end_chunk(&writer, 0x2023, tiles);
    CHUNK(&writer, 0x2018, "w8wwbw55s", 1, 1, 2, PLAY_BOUNCE, 4, "écho");

    GByteArray *cel = g_byte_array_new();
    put(cel, "wwwbww5ww", 0, -1, 0, 255, COMPRESSED, 0, 4, 1);
    put_compressed(cel, (uint8_t[]){2, 0, 0, 0}, 4, false);
    end_chunk(&writer, 0x2005, cel);
    CHUNK(&writer, 0x2005, "wwwbww5wwbb", 1, 1, 0, 255, RAW, 0, 2, 1, 1, 3);
    CHUNK(&writer, 0x2005, "wwwbww5wwb", 3, 0, 0, 255, RAW, 0, 1, 1, 2);
    end_frame(&writer, 40);

    CHUNK(&writer, 0x2005, "wwwbww5w", 0, -1, 0, 255, LINKED, 1, 0);
    CHUNK(&writer, 0x2005, "wwwbww5w", 1, 1, 0, 255, LINKED, 0, 0);
    end_frame(&writer, 250);

    GByteArray *map = g_byte_array_new();
    put(map, "wwwbww5wwwllll55", 4, 0, 0, 255, TILED, 0, 2, 1, 32, 0xff, 0x100, 0x200, 0x400);
    put_compressed(map, (uint32_t[]){1, 0x101}, 8, false);
    end_chunk(&writer, 0x2005, map);
    end_frame(&writer, 10);
    return finish(&writer);
}

static void assert_frame(const Artwork *artwork, unsigned frame, const uint32_t expected[8]) {
    for (unsigned i = 0; i < 8; i++) {
        assert_int_equal(pixel_of(artwork, frame, i % 4, i / 4), expected[i]);
    }
}

static void layers_links_and_tilemaps_are_flattened(void **state) {
    g_byte_array_unref(layered_file());
    g_autoptr(Artwork) artwork = imported("art.ASE", (ImportOptions){0});
    assert_frame(artwork, 0, (uint32_t[8]){RED, GREEN, RED});
    assert_frame(artwork, 1, (uint32_t[8]){RED, RED, RED});
    assert_frame(artwork, 2, (uint32_t[8]){RED, GREEN, GREEN, RED, BLUE, 0, 0, BLUE});
    assert_int_equal(g_array_index(artwork->frames, ArtFrame, 1).duration_ms, 250);
    const ArtTag *tag = &g_array_index(artwork->tags, ArtTag, 0);
    assert_string_equal(tag->name, "écho");
    assert_true(tag->first == 1 && tag->last == 2 && tag->order == PLAY_BOUNCE &&
                tag->repeats == 4);
}

static void damage_is_refused_or_harmless(void **state) {
    g_autoptr(GByteArray) file = layered_file();
    assert_survives_damage("art.ase", file);
    g_byte_array_set_size(file, file->len - 1);
    save("art.ase", file);
    assert_refused("art.ase", (ImportOptions){0}, "frame 2: it is cut off");
}

static void a_huge_cel_is_refused_unread(void **state) {
    Writer writer = begin(1);
    add_layer(&writer, VISIBLE, 0, 0);
    CHUNK(&writer, 0x2005, "wwwbww5ww", 0, 0, 0, 255, COMPRESSED, 0, 65535, 65535);
    end_frame(&writer, 0);
    g_byte_array_unref(finish(&writer));
    assert_refused("art.ASE", (ImportOptions){0}, "passes the limit");
}

static void blend_modes_give_the_standards_results(void **state) {
    const Color below = {200, 100, 0, 255}, above = {51, 204, 102, 255};
    const uint8_t expected[MODE_COUNT][3] = {
        [MODE_NORMAL] = {51, 204, 102},      [MODE_MULTIPLY] = {40, 80, 0},
        [MODE_SCREEN] = {211, 224, 102},     [MODE_OVERLAY] = {167, 160, 0},
        [MODE_DARKEN] = {51, 100, 0},        [MODE_LIGHTEN] = {200, 204, 102},
        [MODE_DODGE] = {250, 255, 0},        [MODE_BURN] = {0, 61, 0},
        [MODE_HARD_LIGHT] = {80, 193, 0},    [MODE_SOFT_LIGHT] = {174, 136, 0},
        [MODE_DIFFERENCE] = {149, 104, 102}, [MODE_EXCLUSION] = {171, 144, 102},
        [MODE_HUE] = {0, 190, 63},           [MODE_SATURATION] = {181, 104, 28},
        [MODE_COLOR] = {23, 176, 74},        [MODE_LUMINOSITY] = {228, 128, 28},
        [MODE_ADDITION] = {251, 255, 102},   [MODE_SUBTRACT] = {149, 0, 0},
        [MODE_DIVIDE] = {255, 125, 0},
    };
    for (BlendMode mode = 0; mode < MODE_COUNT; mode++) {
        const Color result = blend_over(below, above, mode);
        assert_memory_equal(&result, &expected[mode], 3);
    }
    const Color half = blend_over(below, (Color){0, 0, 255, 51}, MODE_NORMAL);
    assert_memory_equal(&half, (&(Color){160, 80, 51, 255}), 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(layers_links_and_tilemaps_are_flattened),
        unit_test_in_scratch_folder(damage_is_refused_or_harmless),
        unit_test_in_scratch_folder(a_huge_cel_is_refused_unread),
        cmocka_unit_test(blend_modes_give_the_standards_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
