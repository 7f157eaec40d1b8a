#include "testing.h"

#include "picture/planar.h"
#include "picture/png.h"
#include "picture/rect.h"

#include <png.h>

#define BELOW(limit) g_rand_int_range(random, 0, (limit))

/* One bit at a time, with `plane` counting masks too. */
static int model_bit(const PlanarLayout *layout, const uint8_t *data, int planes, int plane, int x,
                     int y) {
    const int words = (layout->width + 15) / 16;
    const int row = y * layout->row_stride;
    const int places[] = {
        [INTERLEAVE_WORD] = row + (x / 16 * planes + plane) * 2 + x / 8 % 2,
        [INTERLEAVE_BYTE] = row + x / 8 * planes + plane,
        [INTERLEAVE_ROW] = row + plane * words * 2 + x / 8,
        [INTERLEAVE_PLANE] = plane * layout->height * layout->row_stride + row + x / 8,
    };
    return data[layout->header + places[layout->interleave]] >> (7 - x % 8) & 1;
}

static void every_layout_matches_a_bitwise_model(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(IndexedPicture) picture = {0};
    for (int round = 0; round < 1000; round++) {
        PlanarLayout layout = {1 + BELOW(50), 1 + BELOW(4), 1 + BELOW(4), BELOW(4), BELOW(3),
                               BELOW(2),      1 + BELOW(2), BELOW(9),     0};
        const int masks = layout.mask == MASK_NONE ? 0 : layout.mask_copies;
        const int planes = layout.planes + masks;
        const int bytes = layout.interleave == INTERLEAVE_BYTE ? (layout.width + 7) / 8
                                                               : (layout.width + 15) / 16 * 2;
        const int gap = BELOW(3);
        const int blocks = layout.interleave == INTERLEAVE_PLANE ? planes : 1;
        PlanarLayout model = layout;
        model.row_stride = bytes * planes / blocks + gap;
        layout.row_stride = gap ? model.row_stride : 0;
        assert_int_equal(planar_size(&layout),
                         layout.header + model.row_stride * layout.height * blocks);

        const size_t size = 3 + planar_size(&layout) - gap;
        g_autofree uint8_t *memory = g_malloc(size);
        for (size_t i = 0; i < size; i++) {
            memory[i] = BELOW(256);
        }
        assert_false(planar_decode(&layout, memory, size, 4, &picture, NULL));
        assert_true(planar_decode(&layout, memory, size, 3, &picture, NULL));
        const bool mask_first = layout.mask == MASK_FIRST;
        for (uint32_t i = 0; i < layout.width * layout.height; i++) {
            const int x = i % layout.width, y = i / layout.width;
            int index = 0;
            for (uint32_t plane = 0; plane < layout.planes; plane++) {
                index |= model_bit(&model, memory + 3, planes, mask_first * masks + plane, x, y)
                         << plane;
            }
            if (masks && model_bit(&model, memory + 3, planes, !mask_first * layout.planes, x, y) !=
                             layout.mask_set_draws) {
                index = INDEX_TRANSPARENT;
            }
            assert_int_equal(picture.pixels[i], index);
        }
    }
}

static void the_screen_path_matches_the_general_one(void **state) {
    uint8_t screen[256], indices[2048];
    for (int i = 0; i < 256; i++) {
        screen[i] = i * 37;
    }
    g_auto(IndexedPicture) picture = {0};
    for (uint32_t planes = 1; planes <= 4; planes *= 2) {
        const PlanarLayout layout = {.width = 2048 / planes, .height = 1, .planes = planes};
        assert_true(planar_decode(&layout, screen, sizeof screen, 0, &picture, NULL));
        planar_decode_screen(screen, planes, layout.width, indices);
        assert_memory_equal(indices, picture.pixels, layout.width);
    }
}

static void a_wrong_layout_is_named(void **state) {
    GError *error = NULL;
    assert_false(planar_check(&(PlanarLayout){.width = 16, .planes = 4}, &error));
    assert_error_says(&error, "16x0");
    assert_false(planar_check(&(PlanarLayout){.width = 16, .height = 1, .planes = 5}, &error));
    assert_error_says(&error, "5 planes");
    const PlanarLayout narrow = {.width = 16, .height = 1, .planes = 4, .row_stride = 7};
    assert_false(planar_check(&narrow, &error));
    assert_error_says(&error, "less than the 8");
}

static void rectangles_meet(void **state) {
    const Rect screen = {0, 0, 320, 200};
    assert_true(
        rect_equal(rect_intersect(screen, (Rect){-4, 190, 16, 22}), (Rect){0, 190, 12, 10}));
    assert_true(rect_is_empty(rect_intersect(screen, (Rect){320, 0, 1, 1})));
    assert_true(rect_contains(screen, (Rect){319, 199, 1, 1}));
    assert_false(rect_contains(screen, (Rect){319, 199, 2, 1}));
}

static void assert_png(uint32_t format, const Color expected[4]) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "a.png"));
    assert_int_equal(image.format, format);
    assert_true(image.width == 2 && image.height == 2);
    Color pixels[4];
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    assert_memory_equal(pixels, expected, sizeof pixels);
}

static void pngs_keep_their_pixels(void **state) {
    Color colors[] = {{1, 2, 3, 255}, {40, 50, 60, 255}, {7, 8, 9, 255}, {0, 0, 0, 255}};
    assert_true(png_save_color("a.png", &(ColorPicture){2, 2, colors}, NULL));
    assert_png(PNG_FORMAT_RGB, colors);
    colors[3].alpha = 0;
    assert_true(png_save_color("a.png", &(ColorPicture){2, 2, colors}, NULL));
    assert_png(PNG_FORMAT_RGBA, colors);
    uint8_t indices[] = {0, 1, 2, INDEX_TRANSPARENT};
    assert_true(png_save_indexed("a.png", &(IndexedPicture){2, 2, indices}, colors, 3, NULL));
    assert_png(PNG_FORMAT_RGBA_COLORMAP, colors);

    GError *error = NULL;
    assert_false(png_save_color("a.png", &(ColorPicture){0}, &error));
    assert_error_says(&error, "a.png: cannot make a PNG");
    assert_png(PNG_FORMAT_RGBA_COLORMAP, colors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_matches_a_bitwise_model),
        cmocka_unit_test(the_screen_path_matches_the_general_one),
        cmocka_unit_test(a_wrong_layout_is_named),
        cmocka_unit_test(rectangles_meet),
        unit_test_in_scratch_folder(pngs_keep_their_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
