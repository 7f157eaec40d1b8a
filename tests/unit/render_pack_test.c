/* Replacement art under a live palette. */
#include "base/files.h"
#include "pack/manifest.h"
#include "picture/png.h"
#include "render_stage.h"
#include "stream_fixture.h"

#include <stdio.h>

/* The sprite is 8 pixels a side: entry 5 on the left, then 9, then 12. Its replacement is 32. */
enum { SIDE = 8, ART_SIDE = 32 };

typedef struct {
    Stage *stage;
    ScratchFolder *folder;
    char *path;
    GString *notices;
    Reporter reporter;
    Command *command;
    Color art[ART_SIDE * ART_SIDE];
} Studio;

static uint8_t entry_at(uint32_t column) {
    return column < 4 ? 5 : column < 6 ? 9 : 12;
}

static void save_art(const Studio *studio) {
    assert_true(png_save_color(studio->path,
                               &(ColorPicture){ART_SIDE, ART_SIDE, (Color *)studio->art}, NULL));
}

static int open_studio(void **state) {
    Studio *studio = *state = g_new0(Studio, 1);
    open_stage((void **)&studio->stage);
    Stage *stage = studio->stage;
    uint8_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = entry_at(i % SIDE);
    }
    const uint32_t sprite = stage_add_sprite(stage, SIDE, SIDE, pixels);
    studio->command =
        stage_add(stage, COMMAND_SPRITE, BLEND_MASKED, sprite, (Rect){0, 0, SIDE, SIDE});
    for (int i = 0; i < ART_SIDE * ART_SIDE; i++) {
        const Color near = stage->frame.palette[entry_at(i % ART_SIDE / 4)];
        studio->art[i] = (Color){near.red + i % 23, near.green + i % 7, near.blue - i % 13, 255};
    }

    const SpriteId id = atlas_sprite(stage->atlas, sprite)->id;
    g_autofree char *name = sprite_id_text(id);
    studio->folder = scratch_folder_new(NULL);
    studio->path = g_strdup_printf("%s/%s.png", studio->folder, name);
    save_art(studio);
    g_autofree char *manifest = g_build_filename(studio->folder, "pack.json", NULL);
    g_autoptr(PaletteTable) palettes = palette_table_new();
    palette_table_set(palettes, id, stage->frame.palette);
    assert_true(manifest_write(manifest, palettes, NULL, NULL));
    studio->notices = g_string_new("");
    studio->reporter = (Reporter){.notice = collect_notice, .context = studio->notices};
    stage->pack = pack_open(studio->folder, &studio->reporter, NULL);
    return stage->pack ? 0 : -1;
}

static int close_studio(void **state) {
    Studio *studio = *state;
    pack_free(studio->stage->pack);
    close_stage((void **)&studio->stage);
    scratch_folder_free(studio->folder);
    g_string_free(studio->notices, TRUE);
    g_free(studio->path);
    g_free(studio);
    return 0;
}

static Color faded(Color color, int level, int fifths) {
    return (Color){(color.red * (5 - fifths) + level * fifths) / 5,
                   (color.green * (5 - fifths) + level * fifths) / 5,
                   (color.blue * (5 - fifths) + level * fifths) / 5, 255};
}

static void it_has_its_own_colours_and_fades_to_black_and_to_white(void **state) {
    Studio *studio = *state;
    Stage *stage = studio->stage;
    const Frame full = stage->frame;
    for (int step = 0; step < 12; step++) {
        const int level = step < 6 ? 0 : 255;
        for (int i = 0; i < PALETTE_SIZE; i++) {
            stage->frame.palette[i] = faded(full.palette[i], level, step % 6);
        }
        stage_show(stage, 4, true, true);
        for (int i = 0; i < ART_SIDE * ART_SIDE; i++) {
            assert_shown(stage, i % ART_SIDE, i / ART_SIDE, faded(studio->art[i], level, step % 6),
                         step % 6 % 5 ? 2 : 0);
        }
    }
}

static void only_the_part_whose_entry_cycles_changes(void **state) {
    Studio *studio = *state;
    Stage *stage = studio->stage;
    stage_show(stage, 4, true, true);
    stage->frame.palette[5].green += 150;
    stage_show(stage, 4, true, true);
    for (int y = 0; y < ART_SIDE; y++) {
        Color cycled = studio->art[y * ART_SIDE + 3];
        cycled.green += 150;
        assert_shown(stage, 3, y, cycled, 8);
        assert_shown(stage, 28, y, studio->art[y * ART_SIDE + 28], 0);
    }
}

static void a_hit_flash_has_the_outline_of_the_replacement(void **state) {
    Studio *studio = *state;
    Stage *stage = studio->stage;
    studio->art[1].alpha = 0;
    studio->art[2].alpha = 51;
    save_art(studio);
    assert_true(pack_reload(stage->pack));
    studio->command->blend = BLEND_SOLID;
    studio->command->color = 7;
    stage->frame.palette[7] = (Color){255, 255, 255, 255};
    stage_show(stage, 4, true, true);
    assert_shown(stage, 0, 0, stage->frame.palette[7], 0);
    assert_shown(stage, 1, 0, stage->frame.palette[0], 0);
    assert_shown(stage, 2, 0, faded(stage->frame.palette[0], 255, 1), 1);
}

static void replaced_tiles_leave_no_seam(void **state) {
    Studio *studio = *state;
    Stage *stage = studio->stage;
    for (int i = 0; i < ART_SIDE * ART_SIDE; i++) {
        studio->art[i] = (Color){200, 210, 30, 255};
    }
    save_art(studio);
    pack_reload(stage->pack);
    const uint32_t sprite = studio->command->sprite;
    stage_reset(stage, 64, 48);
    for (int i = 0; i < 9 * 7; i++) {
        Command *tile = stage_add(stage, COMMAND_SPRITE, BLEND_MASKED, sprite,
                                  (Rect){i % 9 * SIDE, i / 9 * SIDE, SIDE, SIDE});
        tile->ideal.x -= 333;
        tile->ideal.y -= 77;
    }
    for (int round = 0; round < 3; round++) {
        stage_show(stage, (double[]){1.5, 3.7, 6.3}[round], true, true);
        EACH_PIXEL(stage, x, y) {
            assert_shown(stage, x, y, studio->art[0], 0);
        }
    }
}

static void files_are_followed_and_a_broken_one_is_named_once(void **state) {
    Studio *studio = *state;
    Stage *stage = studio->stage;
    assert_false(pack_reload(stage->pack));
    assert_true(file_write(studio->path, "broken", 6, NULL));
    assert_true(pack_reload(stage->pack));
    stage_show(stage, 4, true, true);
    assert_shown(stage, 5, 5, stage->frame.palette[5], 0);
    assert_true(g_str_has_prefix(studio->notices->str, studio->path));
    g_string_truncate(studio->notices, 0);
    assert_false(pack_reload(stage->pack));

    studio->art[5 * ART_SIDE + 5] = (Color){1, 2, 3, 255};
    save_art(studio);
    assert_true(pack_reload(stage->pack));
    stage_show(stage, 4, true, true);
    assert_shown(stage, 5, 5, (Color){1, 2, 3, 255}, 0);

    remove(studio->path);
    assert_true(pack_reload(stage->pack));
    stage_show(stage, 4, true, true);
    assert_shown(stage, 5, 5, stage->frame.palette[5], 0);
    assert_string_equal(studio->notices->str, "");
}

#define unit_test_in_studio(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_studio(it_has_its_own_colours_and_fades_to_black_and_to_white),
        unit_test_in_studio(only_the_part_whose_entry_cycles_changes),
        unit_test_in_studio(a_hit_flash_has_the_outline_of_the_replacement),
        unit_test_in_studio(replaced_tiles_leave_no_seam),
        unit_test_in_studio(files_are_followed_and_a_broken_one_is_named_once),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
