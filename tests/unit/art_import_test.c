#include "art_files.h"

#include "base/files.h"
#include "picture/png.h"

#include <png.h>
#include <sys/stat.h>

#define WHITE 0xffffffffU
#define BLACK 0x000000ffU

enum { SIDE = 9 };

static unsigned level_at(unsigned x, unsigned y) {
    return (x * x + y) % 4;
}

/* Four greys, of which the second is transparent, saved in the given way. */
static void save_greys(int type, int depth, int interlace) {
    FILE *file = fopen("greys.png", "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, SIDE, SIDE, depth, type, interlace, 0, 0);
    png_set_gAMA(png, info, 0.3);
    const unsigned unit = type == PNG_COLOR_TYPE_PALETTE ? 1 : ((1U << depth) - 1) / 3;
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_color palette[] = {{0, 0, 0}, {9, 9, 9}, {170, 170, 170}, {255, 255, 255}, {0, 0, 0}};
        png_set_PLTE(png, info, palette, depth == 2 ? 4 : 5);
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    } else if (!(type & PNG_COLOR_MASK_ALPHA)) {
        png_set_tRNS(png, info, NULL, 1, &(png_color_16){0, unit, unit, unit, unit});
    }
    png_write_info(png, info);
    png_set_packing(png);
    const unsigned channels = png_get_channels(png, info);
    for (int pass = png_set_interlace_handling(png); pass; pass--) {
        for (unsigned y = 0; y < SIDE; y++) {
            g_autoptr(GByteArray) row = g_byte_array_new();
            for (unsigned i = 0; i < SIDE * channels; i++) {
                const unsigned level = level_at(i / channels, y);
                const bool is_alpha = type & PNG_COLOR_MASK_ALPHA && i % channels == channels - 1;
                put(row, depth == 16 ? "w" : "b", (is_alpha ? (level != 1) * 3 : level) * unit);
            }
            png_write_row(png, row->data);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void a_picture_is_the_same_however_it_was_saved(void **state) {
    const int ways[][2] = {
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8},
        {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},    {PNG_COLOR_TYPE_GRAY, 16},
        {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
    };
    const uint32_t expected[] = {BLACK, 0, 0xaaaaaaff, WHITE};
    for (size_t way = 0; way < 2 * G_N_ELEMENTS(ways); way++) {
        save_greys(ways[way / 2][0], ways[way / 2][1], way % 2);
        g_autoptr(Artwork) artwork = imported("greys.png", (ImportOptions){0});
        for (unsigned i = 0; i < SIDE * SIDE; i++) {
            assert_int_equal(pixel_of(artwork, 0, i % SIDE, i / SIDE),
                             expected[level_at(i % SIDE, i / SIDE)]);
        }
    }
    g_autoptr(GByteArray) file = g_bytes_unref_to_array(file_read("greys.png", SIZE_MAX, NULL));
    assert_survives_damage("greys.png", file);
}

/* Each pixel tells where it is. */
static void save_sheet(unsigned width, unsigned height) {
    g_auto(ColorPicture) sheet = {0};
    color_picture_resize(&sheet, width, height);
    for (unsigned i = 0; i < width * height; i++) {
        sheet.pixels[i] = (Color){i % width, i / width, 0, 255};
    }
    assert_true(png_save_color("sheet.png", &sheet, NULL));
}

static void margin_and_spacing_are_separate(void **state) {
    const unsigned endings[] = {0, 2, 3, 5};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        save_sheet(3 + 3 * 8 + 2 * 2 + endings[i], 3 + 2 * 6 + 2 + endings[i]);
        g_autoptr(Artwork) artwork =
            imported("sheet.png", (ImportOptions){.size = "8X6", .margin = "3", .spacing = "2"});
        assert_int_equal(artwork->frames->len, 6);
        assert_int_equal(pixel_of(artwork, 0, 0, 0), 0x030300ff);
        assert_int_equal(pixel_of(artwork, 5, 7, 5), 0x1e1000ff);
    }
}

static void a_sheet_that_does_not_divide_says_what_would(void **state) {
    save_sheet(48, 20);
    assert_refused("sheet.png", (ImportOptions){.size = "16x16"},
                   "Widths that fit: 4, 6, 8, 12, 16, 24, 48. Heights: 4, 5, 10, 20.");
    assert_refused("sheet.png", (ImportOptions){.margin = "1"}, "need --size");
    save_sheet(8193, 1);
    assert_refused("sheet.png", (ImportOptions){0}, "is 8193x1 pixels");
}

static void a_key_colour_becomes_transparent(void **state) {
    save_sheet(4, 4);
    g_autoptr(Artwork) named = imported("sheet.png", (ImportOptions){.key = "#020100"});
    assert_true(pixel_of(named, 0, 2, 1) == 0 && pixel_of(named, 0, 0, 0) == BLACK);
    g_autoptr(Artwork) corner = imported("sheet.png", (ImportOptions){.key = "corner"});
    assert_true(pixel_of(corner, 0, 2, 1) != 0 && pixel_of(corner, 0, 0, 0) == 0);
    assert_refused("sheet.png", (ImportOptions){.key = "ff00ff"}, "Its corner is 000000");
    assert_refused("sheet.png", (ImportOptions){.key = "pink"}, "a colour like ff00ff");
}

static void tags_name_frames_and_only_keeps_them(void **state) {
    save_sheet(8, 1);
    ImportOptions options = {.size = "1x1",
                             .tags = (char *[]){"idle=0", "big boom=6..4@80,once", NULL},
                             .only = (char *[]){"big*", "1", NULL}};
    g_autoptr(Artwork) artwork = imported("sheet.png", options);
    assert_true(artwork->frames->len == 4 && artwork->tags->len == 1);
    const ArtTag *tag = &g_array_index(artwork->tags, ArtTag, 0);
    assert_true(tag->first == 1 && tag->last == 3 && tag->order == PLAY_BACKWARD && tag->repeats);
    assert_int_equal(pixel_of(artwork, 1, 0, 0), 0x040000ff);
    assert_int_equal(g_array_index(artwork->frames, ArtFrame, 0).duration_ms, 100);
    assert_int_equal(g_array_index(artwork->frames, ArtFrame, 3).duration_ms, 80);
    options.only[0] = "ship";
    assert_refused("sheet.png", options, "matches --only ship");
    options.tags[0] = "idle=7..8";
    assert_refused("sheet.png", options, "the frames are 0..7");
    options.tags[0] = "idle";
    assert_refused("sheet.png", options, "is not like walk=0..3");
}

static void spritepad_versions_give_the_same_sprites(void **state) {
    for (unsigned version = 0; version <= 5; version++) {
        g_autoptr(GByteArray) file = g_byte_array_new();
        put(file, version ? "bbbb" : "", 'S', 'P', 'D', version);
        if (version >= 3) {
            put(file, "bww4", 2, 2, 0);
        } else if (version) {
            put(file, "bb", 1, 0);
        }
        put(file, version >= 4 ? "bbb4" : "bbb", 6, 0, 1);
        put(file, "b9999998b", 0x1b, 0x81);
        put(file, "9999998bb", 0x01, 0x01);
        if (version) {
            put(file, version >= 3 ? "wwbb" : "bbbb", 0, 1, 3, 0x80);
        }
        save("art.spd", file);
        g_autoptr(Artwork) artwork = imported("art.spd", (ImportOptions){0});
        const uint32_t multicolor[] = {0, 0, BLACK, BLACK, WHITE, WHITE, WHITE, WHITE, 0};
        for (unsigned x = 0; x < G_N_ELEMENTS(multicolor); x++) {
            assert_int_equal(pixel_of(artwork, 0, x, 0), multicolor[x]);
        }
        assert_true(pixel_of(artwork, 1, 23, 20) == WHITE && pixel_of(artwork, 1, 22, 20) == 0);
        assert_int_equal(artwork->tags->len, version > 0);
        assert_int_equal(g_array_index(artwork->frames, ArtFrame, 1).duration_ms,
                         version ? 60 : 100);
        assert_survives_damage("art.spd", file);
    }
}

static void save_index(const char *sheet, int x) {
    g_autofree char *text = g_strdup_printf(
        "\xef\xbb\xbf{\"format\": \"spriteloom-atlas\", \"version\": 1,\r\n"
        "\"sheets\": [{\"file\": \"%s\"}], \"sprites\": [\r\n"
        "{\"name\": \"tile\", \"sheet\": 0, \"x\": 0, \"y\": 0, \"width\": 2, \"height\": 1},"
        "{\"sheet\": 0, \"x\": %d, \"y\": 0, \"width\": 2, \"height\": 1, \"masks_color_0\": "
        "true}]}",
        sheet, x);
    assert_true(file_write("found/atlas.json", text, strlen(text), NULL));
}

static void an_atlas_masks_colour_0_by_index(void **state) {
    const IndexedPicture sheet = {4, 1, (uint8_t[]){0, INDEX_TRANSPARENT, 0, 1}};
    const Color two_blacks[] = {{0, 0, 0, 255}, {0, 0, 0, 255}};
    mkdir("found", 0700);
    assert_true(png_save_indexed("found/a.png", &sheet, two_blacks, 2, NULL));
    save_index("a.png", 2);
    g_autoptr(Artwork) artwork = imported("found", (ImportOptions){0});
    assert_string_equal(g_array_index(artwork->frames, ArtFrame, 0).name, "tile");
    assert_true(pixel_of(artwork, 0, 0, 0) == BLACK && pixel_of(artwork, 0, 1, 0) == 0);
    assert_true(pixel_of(artwork, 1, 0, 0) == 0 && pixel_of(artwork, 1, 1, 0) == BLACK);
    save_index("a.png", 3);
    assert_refused("found", (ImportOptions){0}, "sprite 1 does not lie inside");
    save_index("../found/a.png", 2);
    assert_refused("found", (ImportOptions){0}, "in the atlas's own folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(a_picture_is_the_same_however_it_was_saved),
        unit_test_in_scratch_folder(margin_and_spacing_are_separate),
        unit_test_in_scratch_folder(a_sheet_that_does_not_divide_says_what_would),
        unit_test_in_scratch_folder(a_key_colour_becomes_transparent),
        unit_test_in_scratch_folder(tags_name_frames_and_only_keeps_them),
        unit_test_in_scratch_folder(spritepad_versions_give_the_same_sprites),
        unit_test_in_scratch_folder(an_atlas_masks_colour_0_by_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
