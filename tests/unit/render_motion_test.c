/* Moments between frames. */
#include "render/timeline.h"
#include "render_stage.h"

static const double scales[] = {1.5, 3.7, 4};

/* Makes the stage's frame the other one, and starts a new frame. */
static void keep_as_other(Stage *stage, Frame *other) {
    stage_model(stage);
    *other = stage->frame;
    stage->other = other;
    stage->share = 0.5;
    frame_init(&stage->frame);
    stage_reset(stage, 64, 48);
}

static Command *add_object(Stage *stage, uint32_t object, uint8_t index, int32_t side, int32_t x,
                           int32_t y) {
    Command *command =
        stage_add(stage, COMMAND_SPRITE, BLEND_OPAQUE, stage_add_plain_sprite(stage, side, index),
                  (Rect){x, y, side, side});
    command->object = object;
    return command;
}

/* At a scale of 4, the row at `y` has `index` from `left` up to `right`, and none just outside. */
static void assert_run(const Stage *stage, uint32_t left, uint32_t right, uint32_t y,
                       uint8_t index) {
    for (uint32_t x = left - 1; x <= right; x++) {
        assert_shown(stage, x, y, stage->frame.palette[x >= left && x < right ? index : 0], 0);
    }
}

static void an_object_is_halfway_and_unhooked_drawing_stays(void **state) {
    Stage *stage = *state;
    g_auto(Frame) other;
    add_object(stage, 1, 6, 4, 15, 13);
    keep_as_other(stage, &other);
    add_object(stage, 1, 5, 4, 10, 10);
    stage_model(stage);
    stage->frame.picture.pixels[40 * 64 + 50] = 9;
    stage_show(stage, 4, true, false);
    assert_run(stage, 50, 66, 46, 5);
    assert_shown(stage, 55, 45, stage->frame.palette[0], 0);
    assert_run(stage, 200, 204, 161, 9);
}

static void a_respawn_does_not_smear(void **state) {
    Stage *stage = *state;
    g_auto(Frame) other;
    add_object(stage, 1, 5, 4, 12, 10);
    add_object(stage, 2, 6, 4, 58, 20);
    add_object(stage, 4, 7, 4, 14, 30);
    keep_as_other(stage, &other);
    add_object(stage, 1, 5, 4, 10, 10);
    add_object(stage, 2, 6, 4, 1, 20);  /* too far */
    add_object(stage, 3, 7, 4, 10, 30); /* another object */
    stage_show(stage, 4, true, true);
    assert_run(stage, 44, 60, 42, 5);
    assert_run(stage, 4, 20, 82, 6);
    assert_run(stage, 40, 56, 122, 7);
}

static void nothing_moves_toward_another_scene(void **state) {
    Stage *stage = *state;
    g_auto(Frame) other;
    stage_add(stage, COMMAND_FILL, BLEND_OPAQUE, 2, (Rect){0, 0, 64, 48});
    add_object(stage, 1, 6, 4, 20, 10);
    keep_as_other(stage, &other);
    add_object(stage, 1, 5, 4, 10, 10);
    stage_model(stage);
    stage_show(stage, 4, true, true);
    assert_run(stage, 40, 56, 42, 5);
}

static void add_map(Stage *stage, int32_t scroll) {
    for (int32_t row = scroll / 16; row * 16 - scroll < 48; row++) {
        for (int32_t column = scroll / 16; column * 16 - scroll < 64; column++) {
            add_object(stage, 1 + row * 100 + column, 5, 16, column * 16 - scroll,
                       row * 16 - scroll);
        }
    }
}

static void a_scrolling_map_has_no_seam_and_no_bare_edge(void **state) {
    Stage *stage = *state;
    for (int round = 0; round < 12; round++) {
        g_auto(Frame) other;
        stage_reset(stage, 64, 48);
        add_map(stage, round % 2 ? 14 : 19);
        keep_as_other(stage, &other);
        add_map(stage, round % 2 ? 19 : 14);
        stage->share = round < 6 ? 0.23 : 0.81;
        stage_show(stage, scales[round % 3], true, true);
        EACH_PIXEL(stage, x, y) {
            assert_shown(stage, x, y, stage->frame.palette[5], 0);
        }
    }
}

/* A step of 6 pixels every third frame, and then a long pause. */
static void pose(Stage *stage, uint32_t number) {
    stage_reset(stage, 64, 48);
    stage->frame.number = number;
    add_object(stage, 1, 5, 4, (number < 40 ? MIN(number, 12) : 15) / 3 * 6, 0);
}

static int32_t place_at(const Stage *stage, Moment moment) {
    g_autoptr(GArray) commands = motion_commands(&moment, stage->atlas);
    return g_array_index(commands, Command, 0).ideal.x;
}

static void a_live_game_moves_evenly_one_step_behind(void **state) {
    Stage *stage = *state;
    g_autoptr(LiveTimeline) live = live_timeline_new();
    for (uint32_t number = 0; number <= 40; number++) {
        pose(stage, number);
        live_timeline_add(live, &stage->frame);
        const int32_t expected = number < 3 ? 0 : number < 40 ? MIN(2 * number - 5, 24) : 30;
        assert_int_equal(place_at(stage, live_timeline_moment(live, 0.5)), expected * SUBPIXELS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_on_stage(an_object_is_halfway_and_unhooked_drawing_stays),
        unit_test_on_stage(a_respawn_does_not_smear),
        unit_test_on_stage(nothing_moves_toward_another_scene),
        unit_test_on_stage(a_scrolling_map_has_no_seam_and_no_bare_edge),
        unit_test_on_stage(a_live_game_moves_evenly_one_step_behind),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
