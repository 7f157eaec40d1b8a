/* What hooks can read, and the commands, sprites and messages that come of them. */
#include "fake_machine.h"

#define assert_rect(rect, ...) assert_memory_equal(&(rect), (&(Rect){__VA_ARGS__}), sizeof(Rect))

#define FONT                                                                                       \
    "regions = { font = { address = 0x1000, width = 16, height = 22,"                              \
    "  count = function() return ram.u8(0x20) end,"                                                \
    "  label = function(i) return ram.bytes(0x21 + i, 1) end } },"

enum { GLYPH_BYTES = 176 };

static void load_font(Fake *fake) {
    g_strlcpy((char *)fake->ram + 0x20, "\3ABC", 5);
    for (int i = 0; i < 3; i++) {
        fake->ram[0x1000 + i * GLYPH_BYTES + 2 * i] = 0x80; /* first pixel: colour 1, 2, 4 */
    }
}

static void hooks_read_registers_and_ram(void **state) {
    g_autoptr(Fake) fake = fake_with_hook(
        "print(cpu.d3, cpu.d3w, cpu.a7, ram.u8(cpu.a7), ram.s8(0x40), ram.u16(0x40), ram.s16(0x40),"
        "ram.u32(0x40), ram.s32(0x40), ram.s16(0x42), ram.bytes(0x10, 2), ram.contains(0x1ffff),"
        "ram.contains(0x1ffff, 2), ram.contains(-4), frame())");
    fake->registers[REGISTER_D0 + 3] = 0x1fffe;
    fake->registers[REGISTER_A0 + 7] = 0xff000040;
    memcpy(fake->ram + 0x40, (uint8_t[]){0xff, 0xfe, 0x01, 0x02}, 4);
    fake_hit(fake, FAKE_HOOK);
    assert_string_equal(fake->notices->str,
                        "p.lua:2: frame 1: 131070 -2 4278190144 255 -1 65534 -2 4294836482 -130814 "
                        "258 OK true false false 1\n");
}

static void each_line_reports_once(void **state) {
    g_autoptr(Fake) fake = fake_with_hook("report('odd ' .. frame())\nreport('other')");
    for (int i = 0; i < 3; i++) {
        fake_hit(fake, FAKE_HOOK);
        fake_show(fake, FAKE_SCREEN);
    }
    assert_string_equal(fake->notices->str, "p.lua:2: frame 1: odd 1\np.lua:3: frame 1: other\n");
}

static void a_scaled_glyph_names_its_unscaled_source(void **state) {
    g_autoptr(Fake) fake =
        fake_new(FONT "hooks = { [0x100] = function() draw.into(0x8000) draw.clip(-5, 0, 99, 192)"
                      "draw.sprite { region = 'font', index = 1, x = 10, y = 20, blend = 'or',"
                      "  column_mask = 0xaaaa, row_mask = 0xe001, ideal_y = 19.5, object = 7 }"
                      "end }");
    fake_show(fake, FAKE_SCREEN); /* the signature is in RAM before the font is */
    load_font(fake);
    fake_hit(fake, FAKE_HOOK);
    assert_int_equal(fake_show(fake, FAKE_SCREEN), 1);

    assert_int_equal(atlas_count(fake->atlas), 3);
    const Command *command = fake_command(fake, 0);
    const Sprite *sprite = atlas_sprite(fake->atlas, command->sprite);
    assert_string_equal(sprite->name, "font/B");
    assert_int_equal(sprite->picture.height, 22);
    assert_int_equal(sprite->picture.pixels[0], 2);
    assert_rect(command->area, 10, 20, 8, 7);
    assert_rect(command->ideal, 2560, 4992, 2048, 1792);
    assert_rect(command->clip, 0, 0, 94, 192);
    assert_int_equal(command->blend, BLEND_OR);
    assert_int_equal(command->object, 7);
    assert_int_equal(command->routine, FAKE_HOOK);
    assert_int_equal(command->source, 0x1000 + GLYPH_BYTES);

    assert_true(recorder_finish(fake->recorder, NULL));
    assert_int_equal(atlas_count(fake->atlas), 3);
    assert_string_equal(fake->notices->str, "");
}

static void a_region_that_nothing_draws_is_added_at_the_end(void **state) {
    g_autoptr(Fake) fake = fake_new(FONT);
    load_font(fake);
    assert_true(recorder_finish(fake->recorder, NULL));
    assert_int_equal(atlas_count(fake->atlas), 3);
}

static void replaced_graphics_are_not_stale(void **state) {
    g_autoptr(Fake) fake = fake_with_hook(
        "draw.fill { color = 0 } draw.sprite { x = 5, y = 5, hotspot_x = 2, address = 0x1000,"
        "width = 16, height = 1, format = { planes = cpu.d0, mask = 'first' } }");
    const struct {
        uint8_t planes, mask, plane_1, pixel, sprite;
    } steps[] = {{2, 0, 0, 0, 0},
                 {2, 0, 0x80, 2, 1},
                 {1, 0, 0x80, 0, 0},
                 {2, 0x80, 0x80, INDEX_TRANSPARENT, 2},
                 {2, 0, 0x80, 2, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        fake->registers[REGISTER_D0] = steps[i].planes;
        fake->ram[0x1000] = steps[i].mask;
        fake->ram[0x1004] = steps[i].plane_1;
        fake_hit(fake, FAKE_HOOK);
        fake_show(fake, FAKE_SCREEN);
        const Command *command = fake_command(fake, 1);
        assert_int_equal(command->sprite, steps[i].sprite);
        assert_int_equal(atlas_sprite(fake->atlas, command->sprite)->picture.pixels[0],
                         steps[i].pixel);
        assert_rect(command->area, 3, 5, 16, 1);
    }
}

static void a_copy_moves_the_ideal_position_too(void **state) {
    g_autoptr(Fake) fake = fake_with_hook("draw.point { x = 9, y = 9, color = 1, ideal_x = 9.25 }"
                                          "draw.into(0x10000) draw.copy { from = 0x8000, x = 1,"
                                          "from_x = 0, from_y = 2 }");
    fake_hit(fake, FAKE_HOOK);
    assert_int_equal(fake_show(fake, FAKE_OTHER_SCREEN), 2);
    assert_rect(fake_command(fake, 1)->ideal, 2624, 1792, 256, 256);
}

static void a_clear_after_the_last_row_waits_for_the_next_frame(void **state) {
    g_autoptr(Fake) fake = fake_with_hook("draw.fill { color = cpu.d0 }");
    fake->registers[REGISTER_D0] = 5;
    fake_hit(fake, FAKE_HOOK);
    fake->registers[REGISTER_D0] = 0;
    fake->beam = (Beam){FAKE_SCREEN, 230};
    fake_hit(fake, FAKE_HOOK);
    assert_int_equal(fake_show(fake, FAKE_SCREEN), 1);
    assert_int_equal(fake_command(fake, 0)->color, 5);
    assert_int_equal(fake_show(fake, FAKE_SCREEN), 1);
    assert_int_equal(fake_command(fake, 0)->color, 0);
    assert_int_equal(fake_show(fake, FAKE_OTHER_SCREEN), 0);
}

static void hooks_fire_only_while_the_signature_holds(void **state) {
    g_autoptr(Fake) fake = fake_with_hook("draw.point { x = frame(), y = 0, color = 1 }");
    const bool holds[] = {false, true, true, false, true};
    const guint commands[] = {0, 1, 2, 0, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(holds); i++) {
        fake->ram[FAKE_SIGNATURE] = holds[i] ? 'O' : 'o';
        fake_hit(fake, FAKE_HOOK);
        assert_int_equal(fake_show(fake, FAKE_SCREEN), commands[i]);
        assert_int_equal(recorder_matched(fake->recorder), i > 0);
    }
}

static void an_empty_capture_is_never_silent(void **state) {
    GError *error = NULL;
    g_autoptr(Fake) fake = fake_with_hook("draw.fill { color = 1 }");
    fake->ram[FAKE_SIGNATURE] = 0;
    fake_show(fake, FAKE_SCREEN);
    fake_show(fake, FAKE_SCREEN);
    assert_false(recorder_finish(fake->recorder, &error));
    assert_error_says(&error,
                      "p.lua: the signature never matched in 2 frames: the 2 bytes at 0x10");

    g_autoptr(Fake) unhooked = fake_with_hook("");
    assert_true(recorder_finish(unhooked->recorder, NULL));
    assert_non_null(strstr(unhooked->notices->str, "no hook fired"));

    g_autoptr(Fake) unseen = fake_with_hook("draw.fill { color = 1 }");
    fake_hit(unseen, FAKE_HOOK);
    fake_show(unseen, FAKE_OTHER_SCREEN);
    assert_true(recorder_finish(unseen->recorder, NULL));
    assert_non_null(strstr(unseen->notices->str, "nothing that they drew was displayed"));
}

static void a_region_that_grows_is_counted_again(void **state) {
    g_autoptr(Fake) fake =
        fake_new(FONT "hooks = { [0x100] = function() draw.into(0x8000)"
                      "draw.sprite { region = 'font', index = cpu.d0, x = 0, y = 0 } end }");
    load_font(fake);
    for (uint32_t count = 1; count <= 3; count++) {
        fake->ram[0x20] = count;
        fake->registers[REGISTER_D0] = count - 1;
        fake_hit(fake, FAKE_HOOK);
        assert_int_equal(atlas_count(fake->atlas), count);
    }
    GError *error = NULL;
    fake->registers[REGISTER_D0] = 3;
    assert_false(recorder_instruction(fake->recorder, FAKE_HOOK, &error));
    assert_error_says(&error, "index 3 is past the 3 sprites of region 'font'");
}

static void a_buffer_on_display_outlives_many_others(void **state) {
    g_autoptr(Fake) fake = fake_with_hook("draw.into(cpu.a0) draw.fill { color = 1 }");
    for (uint32_t buffer = 0; buffer < 100; buffer++) {
        fake->registers[REGISTER_A0] = buffer * 0x8000;
        fake_hit(fake, FAKE_HOOK);
        assert_int_equal(fake_show(fake, 0), 1);
    }
    assert_int_equal(fake_show(fake, 0x20000), 0);
    indexed_picture_resize(&fake->frame.picture, 640, 200);
    assert_int_equal(fake_show(fake, 0), 0);
}

static void a_flood_of_visible_commands_is_stopped(void **state) {
    g_autoptr(Fake) fake =
        fake_with_hook("draw.into(0, 1024, 200) local p = { y = cpu.d0, color = 1 } "
                       "for x = 0, 1023 do p.x = x draw.point(p) end");
    GError *error = NULL;
    uint32_t *row = &fake->registers[REGISTER_D0];
    while (*row < 200 && recorder_instruction(fake->recorder, FAKE_HOOK, &error)) {
        fake_show(fake, FAKE_SCREEN);
        ++*row;
    }
    assert_in_range(*row, 64, 129);
    assert_error_says(&error, "shows more than 65536 commands");
}

static void no_profile_gives_frames_with_no_commands(void **state) {
    g_autoptr(Fake) fake = fake_new(NULL);
    fake_hit(fake, FAKE_HOOK);
    assert_int_equal(fake_show(fake, FAKE_SCREEN), 0);
    assert_true(recorder_finish(fake->recorder, NULL));
    assert_string_equal(fake->notices->str, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(hooks_read_registers_and_ram),
        unit_test_in_scratch_folder(each_line_reports_once),
        unit_test_in_scratch_folder(a_scaled_glyph_names_its_unscaled_source),
        unit_test_in_scratch_folder(a_region_that_nothing_draws_is_added_at_the_end),
        unit_test_in_scratch_folder(replaced_graphics_are_not_stale),
        unit_test_in_scratch_folder(a_copy_moves_the_ideal_position_too),
        unit_test_in_scratch_folder(a_clear_after_the_last_row_waits_for_the_next_frame),
        unit_test_in_scratch_folder(hooks_fire_only_while_the_signature_holds),
        unit_test_in_scratch_folder(an_empty_capture_is_never_silent),
        unit_test_in_scratch_folder(a_region_that_grows_is_counted_again),
        unit_test_in_scratch_folder(a_buffer_on_display_outlives_many_others),
        unit_test_in_scratch_folder(a_flood_of_visible_commands_is_stopped),
        unit_test_in_scratch_folder(no_profile_gives_frames_with_no_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
