#include "testing.h"

#include "base/files.h"
#include "input/script.h"

static InputEvent random_event(GRand *random, uint32_t frame) {
    static const char *const disks[] = {NULL, "plain.st", "Bill's \"disk\" #2.st", "/a  b/é\\.msa"};
    static const uint8_t ways[] = {0, JOYSTICK_UP, JOYSTICK_DOWN | JOYSTICK_LEFT | JOYSTICK_FIRE};
    InputEvent event = {frame, .kind = (InputKind)g_rand_int_range(random, 0, INPUT_DISK + 1)};
    if (event.kind == INPUT_JOYSTICK) {
        event.port = (uint8_t)g_rand_int_range(random, 0, JOYSTICK_PORTS);
        event.switches = ways[g_rand_int(random) % G_N_ELEMENTS(ways)];
    } else if (event.kind == INPUT_MOUSE) {
        event.dx = g_rand_int_range(random, -300, 300);
        event.dy = g_rand_int_range(random, -300, 300);
    } else if (event.kind == INPUT_DISK) {
        const char *disk = disks[g_rand_int(random) % G_N_ELEMENTS(disks)];
        event.port = (uint8_t)g_rand_int_range(random, 0, DRIVE_COUNT);
        event.disk = disk ? g_canonicalize_filename(disk, NULL) : NULL;
    } else {
        event.key = (uint8_t)g_rand_int_range(random, 1, KEY_MOUSE_RIGHT + 1);
    }
    return event;
}

static void what_is_written_is_read_back(void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(InputScript) written = input_script_new();
    for (uint32_t i = 0; i < 3000; i++) {
        const InputEvent event = random_event(random, 1 + i / 3);
        g_array_append_vals(written, &event, 1);
    }
    assert_true(input_script_write(written, "play.txt", NULL));
    g_autoptr(InputScript) read = input_script_read("play.txt", NULL);
    assert_non_null(read);
    assert_int_equal(read->len, written->len);
    for (guint i = 0; i < read->len; i++) {
        const InputEvent *a = &g_array_index(written, InputEvent, i);
        const InputEvent *b = &g_array_index(read, InputEvent, i);
        assert_true(a->frame == b->frame && a->kind == b->kind && a->key == b->key);
        assert_true(a->port == b->port && a->switches == b->switches);
        assert_true(a->dx == b->dx && a->dy == b->dy && g_strcmp0(a->disk, b->disk) == 0);
    }
    g_autoptr(GBytes) text = file_read("play.txt", 1 << 20, NULL);
    assert_non_null(strstr(g_bytes_get_data(text, NULL), " 'plain.st'\n"));
}

static void keys_have_their_scancodes(void **state) {
    const struct {
        const char *name;
        uint8_t key;
    } keys[] = {{"Esc", 0x01},
                {"0", 0x0b},
                {"backspace", 0x0e},
                {"Enter", 0x1c},
                {"l", 0x26},
                {"backquote", 0x29},
                {"right-shift", 0x36},
                {"F10", 0x44},
                {"left", 0x4b},
                {"delete", 0x53},
                {"keypad-enter", 0x72},
                {"0x60", 0x60},
                {"$6A", 0x6a},
                {"0x73", 0},
                {"57", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        assert_int_equal(key_from_name(keys[i].name), keys[i].key);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(what_is_written_is_read_back),
        cmocka_unit_test(keys_have_their_scancodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
