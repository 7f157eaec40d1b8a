#include "input/script.h"

#include "base/files.h"

const char *const joystick_switch_names[] = {"up", "down", "left", "right", "fire"};

static void clear_event(void *event) {
    g_free(((InputEvent *)event)->disk);
}

InputScript *input_script_new(void) {
    InputScript *script = g_array_new(false, false, sizeof(InputEvent));
    g_array_set_clear_func(script, clear_event);
    return script;
}

void input_script_add(InputScript *script, const InputEvent *event) {
    guint place = script->len;
    while (place && g_array_index(script, InputEvent, place - 1).frame > event->frame) {
        place--;
    }
    InputEvent copy = *event;
    copy.disk = g_strdup(event->disk);
    g_array_insert_val(script, place, copy);
}

static void put_joystick(GString *text, const InputEvent *event) {
    g_string_append(text, event->port ? "joystick" : "joystick0");
    for (unsigned bit = 0; bit < JOYSTICK_SWITCHES; bit++) {
        if (event->switches >> bit & 1) {
            g_string_append_printf(text, " %s", joystick_switch_names[bit]);
        }
    }
    g_string_append(text, event->switches ? "" : " none");
}

static void put_disk(GString *text, const InputEvent *event, const char *folder) {
    const char drive = (char)('A' + event->port);
    if (!event->disk) {
        g_string_append_printf(text, "eject %c", drive);
        return;
    }
    g_autofree char *path = g_canonicalize_filename(event->disk, NULL);
    g_autofree char *prefix = g_strconcat(folder, "/", NULL);
    g_autofree char *quoted =
        g_shell_quote(path + (g_str_has_prefix(path, prefix) ? strlen(prefix) : 0));
    g_string_append_printf(text, "disk %c %s", drive, quoted);
}

bool input_script_write(const InputScript *script, const char *path, GError **error) {
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole_path);
    g_autoptr(GString) text = g_string_new("# Spriteloom input: a frame, and what happens in it\n");
    for (guint i = 0; i < script->len; i++) {
        const InputEvent *event = &g_array_index(script, InputEvent, i);
        g_string_append_printf(text, "%-7u ", event->frame);
        if (event->kind == INPUT_JOYSTICK) {
            put_joystick(text, event);
        } else if (event->kind == INPUT_MOUSE) {
            g_string_append_printf(text, "mouse %d %d", event->dx, event->dy);
        } else if (event->kind == INPUT_DISK) {
            put_disk(text, event, folder);
        } else {
            g_autofree char *name = key_name(event->key);
            g_string_append_printf(text, "%s %s", event->kind == INPUT_PRESS ? "press" : "release",
                                   name);
        }
        g_string_append_c(text, '\n');
    }
    return file_write(path, text->str, text->len, error);
}
