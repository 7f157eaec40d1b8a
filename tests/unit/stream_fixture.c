#include "stream_fixture.h"

#include "testing.h"

#include "stream/limits.h"

#define BELOW(limit) g_rand_int_range(random, 0, (limit))

static Color random_color(GRand *random) {
    return (Color){BELOW(256), BELOW(256), BELOW(256), 255};
}

static Rect random_rect(GRand *random, int32_t units) {
    const int32_t limit = (BELOW(2) ? COORDINATE_LIMIT : 2) * units;
    return (Rect){BELOW(2 * limit + 1) - limit, BELOW(2 * limit + 1) - limit, BELOW(limit + 1),
                  BELOW(limit + 1)};
}

static void add_sprite(uint32_t number, Atlas *atlas) {
    uint8_t pixels[] = {number & 15, number >> 4 & 15, number >> 8 & 15, 0, INDEX_TRANSPARENT, 15};
    g_autofree char *name = g_strdup_printf("sprite %u", number);
    const Sprite sprite = {{3, 2, pixels}, name, -1, 2, .source = 0x9dc0 + number};
    uint32_t index = 0;
    assert_true(atlas_add(atlas, &sprite, &index, NULL));
}

void sample_frame(uint32_t number, Atlas *atlas, Frame *frame) {
    g_autoptr(GRand) random = g_rand_new_with_seed(number);
    if (number % 10 == 0 || !atlas_count(atlas)) {
        add_sprite(number, atlas);
    }
    frame->number = number;
    frame->duration_us = 20000;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        frame->palette[i] = random_color(random);
    }
    indexed_picture_resize(&frame->picture, 1 + BELOW(9), 3 + BELOW(3));
    for (size_t i = 0; i < (size_t)frame->picture.width * frame->picture.height; i++) {
        frame->picture.pixels[i] = BELOW(PALETTE_SIZE);
    }
    g_array_set_size(frame->palette_changes, BELOW(4));
    for (guint row = 0; row < frame->palette_changes->len; row++) {
        g_array_index(frame->palette_changes, PaletteChange, row) = (PaletteChange){
            row, BELOW(frame->picture.width), BELOW(PALETTE_SIZE), random_color(random)};
    }
    g_array_set_size(frame->commands, number % 5);
    for (guint i = 0; i < frame->commands->len; i++) {
        g_array_index(frame->commands, Command, i) = (Command){
            .kind = BELOW(COMMAND_FILL + 1),
            .blend = BELOW(BLEND_BEHIND + 1),
            .color = BELOW(PALETTE_SIZE),
            .sprite = BELOW(atlas_count(atlas)),
            .column_mask = g_rand_int(random),
            .row_mask = g_rand_int(random),
            .area = random_rect(random, 1),
            .ideal = random_rect(random, SUBPIXELS),
            .clip = random_rect(random, 1),
            .object = g_rand_int(random),
            .routine = BELOW(2),
            .source = g_rand_int(random),
        };
    }
}

void add_sample_frames(StreamWriter *writer, Atlas *atlas, uint32_t count) {
    g_auto(Frame) frame;
    frame_init(&frame);
    for (uint32_t i = 0; i < count; i++) {
        sample_frame(SAMPLE_FIRST_FRAME + i, atlas, &frame);
        assert_true(stream_writer_add_frame(writer, &frame, NULL));
    }
}

void write_sample_stream(const char *path, uint32_t count) {
    g_autoptr(Atlas) atlas = atlas_new();
    g_autoptr(StreamWriter) writer = stream_writer_new(path, atlas, NULL, NULL);
    stream_writer_set_metadata(writer, "program", "sample.prg");
    add_sample_frames(writer, atlas, count);
    assert_true(stream_writer_finish(writer, NULL));
}

#define assert_same(member) assert_memory_equal(&a->member, &b->member, sizeof a->member)

static void assert_commands_equal(const Command *a, const Command *b) {
    assert_same(kind);
    assert_same(blend);
    assert_same(color);
    assert_same(sprite);
    assert_same(column_mask);
    assert_same(row_mask);
    assert_same(area);
    assert_same(ideal);
    assert_same(clip);
    assert_same(object);
    assert_same(routine);
    assert_same(source);
}

static void assert_changes_equal(const PaletteChange *a, const PaletteChange *b) {
    assert_same(row);
    assert_same(column);
    assert_same(index);
    assert_same(color);
}

void assert_frames_equal(const Frame *a, const Frame *b) {
    assert_same(number);
    assert_same(duration_us);
    assert_same(palette);
    assert_same(picture.width);
    assert_same(picture.height);
    assert_memory_equal(a->picture.pixels, b->picture.pixels, a->picture.width * a->picture.height);
    assert_same(palette_changes->len);
    for (guint i = 0; i < a->palette_changes->len; i++) {
        assert_changes_equal(&g_array_index(a->palette_changes, PaletteChange, i),
                             &g_array_index(b->palette_changes, PaletteChange, i));
    }
    assert_same(commands->len);
    for (guint i = 0; i < a->commands->len; i++) {
        assert_commands_equal(&g_array_index(a->commands, Command, i),
                              &g_array_index(b->commands, Command, i));
    }
}

void collect_notice(void *context, const char *message) {
    g_string_append_printf(context, "%s\n", message);
}
