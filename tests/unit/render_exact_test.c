/* Random command lists, against the model in render_stage.c. */
#include "render_stage.h"

#define PICK(low, high) g_rand_int_range(random, low, (high) + 1)
/* Colour 0 is the special one. */
#define PICK_INDEX() (PICK(0, 4) ? PICK(1, 15) : 0)

static uint32_t add_random_sprite(Stage *stage, GRand *random, int width, int height) {
    g_autofree uint8_t *pixels = g_malloc(width * height);
    const bool holes = PICK(0, 1);
    for (int i = 0; i < width * height; i++) {
        const int value = PICK(-8, 19);
        pixels[i] = value < 0 ? 0 : value < 16 ? value : holes ? INDEX_TRANSPARENT : 1;
    }
    return stage_add_sprite(stage, width, height, pixels);
}

/* `plain` keeps to what smooth mode draws as the machine does: no scaling, OR or points. */
static void add_random_command(Stage *stage, GRand *random, bool plain) {
    const Blend blend = PICK(BLEND_OPAQUE, BLEND_BEHIND);
    Rect area = {PICK(-20, 70), PICK(-20, 50), PICK(0, 40), PICK(0, 40)};
    CommandKind kind = PICK(0, 3) ? COMMAND_SPRITE : COMMAND_FILL;
    const uint32_t sprite = PICK(0, atlas_count(stage->atlas) - 1);
    if (!plain && !PICK(0, 5)) {
        kind = COMMAND_POINT;
        area.width = area.height = 1;
    } else if (kind == COMMAND_SPRITE && (plain || PICK(0, 3))) {
        area.width = (int)atlas_sprite(stage->atlas, sprite)->picture.width;
        area.height = (int)atlas_sprite(stage->atlas, sprite)->picture.height;
    }
    Command *command =
        stage_add(stage, kind, plain && blend == BLEND_OR ? BLEND_MASKED : blend, sprite, area);
    command->color = PICK_INDEX();
    if (!plain && PICK(0, 1)) {
        command->column_mask = PICK(0, 20) ? PICK(0, 0xffff) : 0;
        command->row_mask = PICK(0, 0xffff);
    }
    if (!PICK(0, 2)) {
        command->clip = (Rect){PICK(-10, 40), PICK(-10, 30), PICK(0, 60), PICK(0, 60)};
    }
}

static void make_random_frame(Stage *stage, GRand *random, bool plain) {
    const int width = PICK(33, 80);
    const int height = PICK(20, 50);
    stage_reset(stage, width, height);
    add_random_sprite(stage, random, PICK(1, 50), PICK(1, 50));
    for (int count = PICK(0, 60); count > 0; count--) {
        add_random_command(stage, random, plain);
    }
    const int step = PICK(0, 2) ? PICK(30, 900) : 100000;
    for (int at = PICK(0, step); at < width * height; at += PICK(0, 3) ? PICK(1, step) : 0) {
        const PaletteChange change = {
            at / width, at % width, PICK_INDEX(), {PICK(0, 255), PICK(0, 255), 7, 255}};
        g_array_append_val(stage->frame.palette_changes, change);
    }
    stage_model(stage);
}

static void assert_indices_match(Stage *stage) {
    const IndexedPicture *truth = &stage->frame.picture;
    const IndexedPicture *drawn = renderer_draw_indices(stage->renderer, &stage->frame, NULL);
    assert_non_null(drawn);
    assert_memory_equal(drawn->pixels, truth->pixels, truth->width * truth->height);
}

static void assert_shows(const Stage *stage, const uint8_t *indices, uint32_t scale) {
    for (uint32_t y = 0; y < stage->shown.height; y++) {
        for (uint32_t x = 0; x < stage->shown.width; x++) {
            const uint8_t index = indices[y / scale * stage->frame.picture.width + x / scale];
            assert_shown(stage, x, y, stage_color(stage, index, x / scale, y / scale), 0);
        }
    }
}

static void indices_match_the_model_as_the_atlas_grows(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 300; round++) {
        make_random_frame(*state, random, false);
        assert_indices_match(*state);
    }
}

/* Scribbles on the true picture, as drawing that no hook saw. */
static void check_colors(Stage *stage, bool smooth) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 40; round++) {
        make_random_frame(stage, random, smooth);
        IndexedPicture *truth = &stage->frame.picture;
        const int size = (int)(truth->width * truth->height);
        g_autofree uint8_t *explained = g_memdup2(truth->pixels, size);
        for (int count = 0; count < 40; count++) {
            truth->pixels[PICK(0, size - 1)] = PICK(0, 15);
        }
        const uint32_t scale = PICK(1, 5);
        stage_show(stage, scale, smooth, true);
        assert_shows(stage, explained, scale);
        stage_show(stage, scale, smooth, false);
        assert_shows(stage, truth->pixels, scale);
    }
}

static void exact_colors_follow_the_palette_and_fill_in(void **state) {
    check_colors(*state, false);
}

static void smooth_is_exact_for_unscaled_drawing_at_whole_scales(void **state) {
    check_colors(*state, true);
}

static void the_largest_sprites_overflow_nothing(void **state) {
    Stage *stage = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int i = 0; i < 3; i++) {
        const uint32_t sprite = add_random_sprite(stage, random, 1024, 1024);
        stage_add(stage, COMMAND_SPRITE, BLEND_OPAQUE, sprite,
                  (Rect){-960 - 20 * i, -980, 1024, 1024});
    }
    stage_model(stage);
    assert_indices_match(stage);
    stage_show(stage, 2, true, true);
    assert_shows(stage, stage->frame.picture.pixels, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_on_stage(indices_match_the_model_as_the_atlas_grows),
        unit_test_on_stage(exact_colors_follow_the_palette_and_fill_in),
        unit_test_on_stage(smooth_is_exact_for_unscaled_drawing_at_whole_scales),
        unit_test_on_stage(the_largest_sprites_overflow_nothing),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
