#include "stream_fixture.h"
#include "testing.h"

#include "stream/check.h"
#include "stream/limits.h"
#include "stream/record.h"

static Record parse(const GByteArray *bytes) {
    Record record;
    assert_true(record_parse_header(bytes->data, &record, NULL));
    assert_int_equal(record.size + RECORD_HEADER_SIZE, bytes->len);
    return record;
}

static void identity_is_size_and_pixels_alone(void **state) {
    g_autoptr(Atlas) atlas = atlas_new();
    uint8_t pixels[] = {1, 2, 3, INDEX_TRANSPARENT};
    uint8_t unmasked[] = {1, 2, 3, 0};
    const Sprite sprites[] = {
        {.picture = {2, 2, pixels}, .name = "first"},
        {.picture = {4, 1, pixels}},
        {.picture = {2, 2, unmasked}},
        {.picture = {2, 2, pixels}, .name = "again", .hotspot_x = 1, .source = 2},
    };
    for (uint32_t i = 0; i < G_N_ELEMENTS(sprites); i++) {
        uint32_t index = 0;
        assert_true(atlas_add(atlas, &sprites[i], &index, NULL));
        assert_int_equal(index, i % 3);
    }
    assert_int_equal(atlas_count(atlas), 3);
    assert_string_equal(atlas_sprite(atlas, 0)->name, "first");
}

static void the_atlas_refuses_what_it_cannot_hold(void **state) {
    g_autoptr(Atlas) atlas = atlas_new();
    GError *error = NULL;
    uint32_t index = 0;
    uint8_t pixels[] = {15, 16};
    assert_false(atlas_add(atlas, &(Sprite){.picture = {2, 1, pixels}}, &index, &error));
    assert_error_says(&error, "colour 16");
    assert_false(atlas_add(atlas, &(Sprite){.picture = {1025, 1, pixels}}, &index, &error));
    assert_error_says(&error, "from 1 to 1024");
    atlas_pad(atlas, ATLAS_SPRITE_LIMIT);
    assert_false(atlas_add(atlas, &(Sprite){.picture = {1, 1, pixels}}, &index, &error));
    assert_error_says(&error, "atlas is full");
}

static void a_bad_command_is_named(void **state) {
    g_autoptr(Atlas) atlas = atlas_new();
    const struct {
        Command command;
        const char *cause;
    } cases[] = {
        {{.kind = COMMAND_SPRITE}, "sprite 0 is not in the atlas"},
        {{.kind = 99}, "kind 99"},
        {{.kind = COMMAND_FILL, .blend = 99}, "blend 99"},
        {{.kind = COMMAND_FILL, .color = 16}, "colour 16"},
        {{.kind = COMMAND_FILL, .area = {0, 0, -1, 1}}, "the area"},
        {{.kind = COMMAND_FILL, .ideal = {INT32_MIN, 0, 1, 1}}, "the ideal area"},
        {{.kind = COMMAND_FILL, .clip = {0, 65537, 1, 1}}, "the clip"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GError *error = NULL;
        assert_false(command_check(&cases[i].command, atlas, &error));
        assert_error_says(&error, cases[i].cause);
    }
}

static void text_comes_out_printable(void **state) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    record_put_metadata(bytes, "caf\xc3\xa9\xff", "a\033[2J\nb");
    const Record record = parse(bytes);
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;
    assert_true(record_get_metadata(&record, &key, &value, NULL));
    assert_string_equal(key, "caf\xc3\xa9\xef\xbf\xbd");
    assert_string_equal(value, "a [2J b");
}

static void frames_survive_and_spoilt_ones_are_refused_or_valid(void **state) {
    g_autoptr(Atlas) atlas = atlas_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Frame) sent;
    g_auto(Frame) received;
    frame_init(&sent);
    frame_init(&received);
    unsigned refused = 0;
    for (uint32_t number = 0; number < 2000; number++) {
        g_autoptr(GByteArray) bytes = g_byte_array_new();
        sample_frame(number, atlas, &sent);
        record_put_frame(bytes, &sent);
        Record record = parse(bytes);
        assert_true(record_get_frame(&record, atlas, &received, NULL));
        assert_frames_equal(&sent, &received);

        /* A copy of the exact size lets the sanitizer see any read past the end. */
        g_autofree uint8_t *body = g_memdup2(record.body, record.size);
        record.body = body;
        const Record shortened = {record.type, g_rand_int_range(random, 0, record.size), body};
        assert_false(record_get_frame(&shortened, atlas, &received, NULL));
        body[g_rand_int_range(random, 0, record.size)] = g_rand_int(random);
        if (record_get_frame(&record, atlas, &received, NULL)) {
            assert_true(frame_check(&received, atlas, NULL));
        } else {
            refused++;
        }
    }
    assert_in_range(refused, 200, 1800);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identity_is_size_and_pixels_alone),
        cmocka_unit_test(the_atlas_refuses_what_it_cannot_hold),
        cmocka_unit_test(a_bad_command_is_named),
        cmocka_unit_test(text_comes_out_printable),
        cmocka_unit_test(frames_survive_and_spoilt_ones_are_refused_or_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
