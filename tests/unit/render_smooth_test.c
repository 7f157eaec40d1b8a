/* Smooth mode between pixels. render_exact_test.c covers it on the pixel grid. */
#include "render/surface.h"
#include "render_stage.h"

#include <math.h>

enum { SIDE = 16 };

static const double scales[] = {1, 1.5, 3.7, 4};

/* How much of an output pixel a texel takes, along one axis. */
static double share(uint32_t pixel, int texel, int32_t start, int32_t length, double scale) {
    const double from = (start + (double)length * texel / SIDE) * scale / SUBPIXELS;
    const double to = (start + (double)length * (texel + 1) / SIDE) * scale / SUBPIXELS;
    return MAX(0, MIN(to, pixel + 1) - MAX(from, pixel));
}

static Color area_mean(const Stage *stage, const uint8_t *texels, const Command *glyph, uint32_t x,
                       uint32_t y) {
    const Color under = stage->frame.palette[9];
    double sum[] = {under.red, under.green, under.blue};
    for (int row = 0; row < SIDE; row++) {
        const double down = share(y, row, glyph->ideal.y, glyph->ideal.height,
                                  (double)stage->shown.height / stage->frame.picture.height);
        for (int column = 0; down > 0 && column < SIDE; column++) {
            const uint8_t index = texels[row * SIDE + column];
            if (index == INDEX_TRANSPARENT || (index == 0 && glyph->blend == BLEND_OR)) {
                continue;
            }
            const double area =
                down * share(x, column, glyph->ideal.x, glyph->ideal.width,
                             (double)stage->shown.width / stage->frame.picture.width);
            const Color color = stage->frame.palette[index];
            sum[0] += area * (color.red - under.red);
            sum[1] += area * (color.green - under.green);
            sum[2] += area * (color.blue - under.blue);
        }
    }
    return (Color){lround(sum[0]), lround(sum[1]), lround(sum[2]), 255};
}

/* Earlier glyphs stay beside this one on the GPU, so any bleeding would show. */
static void each_pixel_is_the_mean_of_the_unscaled_glyph_under_it(void **state) {
    Stage *stage = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 60; round++) {
        uint8_t texels[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            const int value = g_rand_int_range(random, -4, 20);
            texels[i] = value < PALETTE_SIZE ? MAX(value, 0) : INDEX_TRANSPARENT;
        }
        stage_reset(stage, 24, 24);
        stage_add(stage, COMMAND_FILL, BLEND_OPAQUE, 9, (Rect){0, 0, 24, 24});
        Command *glyph = stage_add(stage, COMMAND_SPRITE, round % 3 ? BLEND_OR : BLEND_OPAQUE,
                                   stage_add_sprite(stage, SIDE, SIDE, texels), (Rect){2, 2, 8, 8});
        glyph->row_mask = glyph->column_mask = 0xaaaa;
        glyph->ideal =
            (Rect){g_rand_int_range(random, -500, 900), g_rand_int_range(random, 0, 900),
                   g_rand_int_range(random, 256, 5000), g_rand_int_range(random, 256, 5000)};
        /* Changes to the same colour cut the glyph into parts, which must join unseen. */
        for (int row = 0; round % 5 < 2 && row < 24; row += 2) {
            const PaletteChange change = {row, row * 7 % 24, 0, stage->frame.palette[0]};
            g_array_append_val(stage->frame.palette_changes, change);
        }
        stage_model(stage);
        stage_show(stage, scales[round % 4], true, false);
        EACH_PIXEL(stage, x, y) {
            assert_shown(stage, x, y, area_mean(stage, texels, glyph, x, y), 4);
        }
    }
}

static void adjacent_tiles_leave_no_seam(void **state) {
    Stage *stage = *state;
    const uint32_t tile = stage_add_plain_sprite(stage, SIDE, 5);
    const int32_t pitches[] = {SIDE * SUBPIXELS, 2777};
    for (int round = 0; round < 32; round++) {
        stage->upscale = round >= 16;
        const int32_t pitch = pitches[round / 4 % 2];
        const int32_t corner = round % 16 < 8 ? -3 * SUBPIXELS : -333;
        stage_reset(stage, 64, 48);
        for (int i = 0; i < 7 * 7; i++) {
            stage_add(stage, COMMAND_SPRITE, BLEND_MASKED, tile, (Rect){0, 0, SIDE, SIDE})->ideal =
                (Rect){corner + i % 7 * pitch, corner + i / 7 * pitch, pitch, pitch};
        }
        stage_show(stage, scales[round % 4], true, true);
        EACH_PIXEL(stage, x, y) {
            assert_shown(stage, x, y, stage->frame.palette[5], 0);
        }
    }
}

/* Holes, colour 0 and stars behind make a tile draw its cover apart from its ink. */
static void masked_tiles_under_stars_leave_no_seam(void **state) {
    Stage *stage = *state;
    uint8_t pixels[SIDE * SIDE] = {[8 * SIDE + 8] = INDEX_TRANSPARENT};
    const uint32_t tile = stage_add_sprite(stage, SIDE, SIDE, pixels);
    stage_add(stage, COMMAND_FILL, BLEND_OPAQUE, 9, (Rect){0, 0, 64, 48});
    for (int i = 0; i < 2 * 12; i++) {
        const int32_t x = i % 4 * SIDE;
        const int32_t y = i % 12 / 4 * SIDE;
        if (i < 12) {
            stage_add(stage, COMMAND_SPRITE, BLEND_OPAQUE, tile, (Rect){x, y, SIDE, SIDE});
        } else {
            stage_add(stage, COMMAND_POINT, BLEND_BEHIND, 15, (Rect){x + 4, y + 8, 1, 1});
        }
    }
    for (size_t i = 1; i < G_N_ELEMENTS(scales); i++) {
        stage_show(stage, scales[i], true, true);
        for (uint32_t x = 0; x < stage->shown.width; x++) {
            assert_shown(stage, x, lround(SIDE * scales[i]), stage->frame.palette[0], 1);
        }
    }
    assert_shown(stage, 17, 33, stage->frame.palette[15], 1);
    assert_shown(stage, 33, 33, stage->frame.palette[9], 1);
}

static void a_star_is_round_and_where_it_belongs(void **state) {
    Stage *stage = *state;
    stage_reset(stage, 12, 12);
    Command *star = stage_add(stage, COMMAND_POINT, BLEND_BEHIND, 15, (Rect){5, 6, 1, 1});
    star->ideal.x += 100;
    star->ideal.y -= 50;
    stage_model(stage);
    stage_show(stage, 16, true, false);
    const double centre_x = 16 * (5.5 + 100.0 / SUBPIXELS);
    const double centre_y = 16 * (6.5 - 50.0 / SUBPIXELS);
    double light = 0;
    EACH_PIXEL(stage, x, y) {
        const double distance = hypot(x + 0.5 - centre_x, y + 0.5 - centre_y);
        if (distance < 8.4 || distance > 9.6) {
            assert_shown(stage, x, y, stage->frame.palette[distance < 9 ? 15 : 0], 0);
        }
        light += stage->shown.pixels[y * stage->shown.width + x].red / 255.0;
    }
    assert_in_range(lround(light), 253, 259);
}

static void stars_show_through_colour_zero_of_text_and_nowhere_else(void **state) {
    Stage *stage = *state;
    const uint32_t glyph = stage_add_sprite(stage, 2, 1, (const uint8_t[]){3, 0});
    for (Blend blend = BLEND_OPAQUE; blend <= BLEND_OR; blend++) {
        stage_reset(stage, 16, 8);
        stage_add(stage, COMMAND_SPRITE, blend, glyph, (Rect){0, 0, 2, 1})->ideal =
            (Rect){10, 10, 4000, 2000};
        stage_add(stage, COMMAND_POINT, BLEND_BEHIND, 15, (Rect){3, 3, 1, 1});
        stage_add(stage, COMMAND_POINT, BLEND_BEHIND, 15, (Rect){12, 3, 1, 1});
        stage_show(stage, 5, true, true);
        assert_shown(stage, 17, 17, stage->frame.palette[3], 0);
        assert_shown(stage, 62, 17, stage->frame.palette[15], 0);
    }
}

static void an_unhooked_blank_box_hides_the_fringe_of_a_smooth_glyph(void **state) {
    Stage *stage = *state;
    Command *glyph = stage_add(stage, COMMAND_SPRITE, BLEND_OR,
                               stage_add_plain_sprite(stage, SIDE, 5), (Rect){24, 24, 8, 8});
    glyph->ideal.x += 150;
    glyph->ideal.y -= 100;
    stage_show(stage, 4, true, false);
    EACH_PIXEL(stage, x, y) {
        assert_shown(stage, x, y, stage->frame.palette[0], 0);
    }
}

static void the_palette_is_live(void **state) {
    Stage *stage = *state;
    stage_add(stage, COMMAND_SPRITE, BLEND_OR, stage_add_plain_sprite(stage, SIDE, 5),
              (Rect){0, 0, 9, 9});
    for (int shade = 0; shade < 256; shade += 85) {
        stage->frame.palette[5].green = shade;
        stage_show(stage, 3.7, true, true);
        assert_shown(stage, 10, 10, stage->frame.palette[5], 0);
    }
}

static void the_upscaler_makes_a_staircase_a_slope_under_any_palette(void **state) {
    Stage *stage = *state;
    uint8_t stairs[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        stairs[i] = i % SIDE <= i / SIDE ? 5 : 9;
    }
    stage_add(stage, COMMAND_SPRITE, BLEND_OPAQUE, stage_add_sprite(stage, SIDE, SIDE, stairs),
              (Rect){0, 0, SIDE, SIDE});
    stage->upscale = true;
    for (int shade = 0; shade < 256; shade += 255) {
        stage->frame.palette[5].green = shade;
        stage_show(stage, 8, true, true);
        /* The line through the middles of the steps is x = y + 4. */
        for (uint32_t y = 16; y < 100; y++) {
            assert_shown(stage, y + 3, y, stage->frame.palette[5], 0);
            assert_shown(stage, y + 5, y, stage->frame.palette[9], 0);
        }
    }
}

static void nothing_is_left_of_the_frame_before(void **state) {
    Stage *stage = *state;
    stage_add(stage, COMMAND_POINT, BLEND_OPAQUE, 15, (Rect){5, 6, 1, 1});
    stage_add(stage, COMMAND_FILL, BLEND_OPAQUE, 3, (Rect){20, 6, 4, 4});
    stage_model(stage);
    for (int smooth = 0; smooth <= 1; smooth++) {
        stage_show(stage, 3.7, smooth, false);
        assert_true(renderer_draw(
            stage->renderer, &stage->frame,
            &(View){stage->shown.width, stage->shown.height, .smooth = true, .limited = true},
            NULL));
        renderer_read(stage->renderer, &stage->shown);
        EACH_PIXEL(stage, x, y) {
            assert_shown(stage, x, y, stage->frame.palette[0], 0);
        }
    }
}

static void presenting_turns_the_picture_for_a_window(void **state) {
    Stage *stage = *state;
    renderer_warm_up(stage->renderer);
    stage_add(stage, COMMAND_FILL, BLEND_OPAQUE, 3, (Rect){0, 0, 9, 7});
    stage_show(stage, 2, true, true);
    Surface window = {0};
    surface_resize(&window, 150, 120);
    renderer_present(stage->renderer, window.framebuffer, 120, (Rect){11, 5, 128, 96});
    g_auto(ColorPicture) upside_down = {0};
    surface_read(&window, &upside_down);
    surface_clear(&window);
    EACH_PIXEL(stage, x, y) {
        assert_shown(stage, x, y, upside_down.pixels[(119 - 5 - y) * 150 + 11 + x], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_on_stage(each_pixel_is_the_mean_of_the_unscaled_glyph_under_it),
        unit_test_on_stage(adjacent_tiles_leave_no_seam),
        unit_test_on_stage(a_star_is_round_and_where_it_belongs),
        unit_test_on_stage(stars_show_through_colour_zero_of_text_and_nowhere_else),
        unit_test_on_stage(an_unhooked_blank_box_hides_the_fringe_of_a_smooth_glyph),
        unit_test_on_stage(the_palette_is_live),
        unit_test_on_stage(masked_tiles_under_stars_leave_no_seam),
        unit_test_on_stage(the_upscaler_makes_a_staircase_a_slope_under_any_palette),
        unit_test_on_stage(nothing_is_left_of_the_frame_before),
        unit_test_on_stage(presenting_turns_the_picture_for_a_window),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
