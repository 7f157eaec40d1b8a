#include "hatari/control.h"

enum { JOYSTICK_ON_KEYS = 2 };

struct Control {
    InputScript *script;
    const char *home;
    guint skipped, next;
    uint8_t wanted[JOYSTICK_PORTS], held[JOYSTICK_PORTS];
    bool mouse_left;
    GString *commands;
};

static char letter_of(unsigned port, unsigned bit) {
    return (char)('a' + port * JOYSTICK_SWITCHES + bit);
}

char *control_settings(void) {
    GString *text = g_string_new(NULL);
    for (unsigned port = 0; port < JOYSTICK_PORTS; port++) {
        g_string_append_printf(text, "[Joystick%u]\nnJoystickMode = %d\n", port, JOYSTICK_ON_KEYS);
        for (unsigned bit = 0; bit < JOYSTICK_SWITCHES; bit++) {
            const char *name = joystick_switch_names[bit];
            g_string_append_printf(text, "k%c%s = %c\n", g_ascii_toupper(name[0]), name + 1,
                                   letter_of(port, bit));
        }
    }
    return g_string_free(text, false);
}

char *control_disk_link(const InputEvent *event) {
    /* Hatari goes by the extension, and its messages give the name. */
    enum { ENDING_LENGTH = 48 };
    g_autofree char *path = g_path_get_basename(event->disk);
    const size_t length = strlen(path);
    char *name = g_strdup_printf("disk%u_%x_%s", event->frame, g_str_hash(event->disk),
                                 path + length - MIN(length, ENDING_LENGTH));
    return g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".", '_');
}

static const InputEvent *next_event(Control *control, uint32_t frame) {
    const InputScript *script = control->script;
    if (control->next == script->len ||
        g_array_index(script, InputEvent, control->next).frame > frame) {
        return NULL;
    }
    const InputEvent *event = &g_array_index(script, InputEvent, control->next++);
    if (event->kind == INPUT_JOYSTICK) {
        control->wanted[event->port] = event->switches;
    }
    return event;
}

Control *control_new(InputScript *script, const char *home, uint32_t first_frame) {
    Control *control = g_new(Control, 1);
    *control = (Control){script, home, .commands = g_string_new(NULL)};
    while (first_frame > 1 && next_event(control, first_frame - 1)) {
        control->skipped++;
    }
    return control;
}

void control_free(Control *control) {
    g_array_unref(control->script);
    g_string_free(control->commands, true);
    g_free(control);
}

guint control_skipped(const Control *control) {
    return control->skipped;
}

void control_add(Control *control, const InputEvent *event) {
    input_script_add(control->script, event);
}

static void put_key(Control *control, uint8_t key, bool down) {
    const char *way = down ? "down" : "up";
    if (key == KEY_MOUSE_LEFT) {
        control->mouse_left = down;
    } else if (key == KEY_MOUSE_RIGHT) {
        g_string_append_printf(control->commands, "hatari-event right%s\n", way);
    } else {
        g_string_append_printf(control->commands, "hatari-event key%s 0x%02x\n", way, key);
    }
}

static void put_disk(Control *control, const InputEvent *event) {
    g_string_append_printf(control->commands, "hatari-option --disk-%c ", 'a' + event->port);
    if (event->disk) {
        g_autofree char *link = control_disk_link(event);
        g_string_append_printf(control->commands, "%s/%s\n", control->home, link);
    } else {
        g_string_append(control->commands, "none\n");
    }
}

static void put_joysticks(Control *control) {
    for (unsigned port = 0; port < JOYSTICK_PORTS; port++) {
        for (unsigned bit = 0; bit < JOYSTICK_SWITCHES; bit++) {
            if ((control->wanted[port] ^ control->held[port]) >> bit & 1) {
                g_string_append_printf(control->commands, "hatari-event key%s %c\n",
                                       control->wanted[port] >> bit & 1 ? "down" : "up",
                                       letter_of(port, bit));
            }
        }
        control->held[port] = control->wanted[port];
    }
}

bool control_take(Control *control, uint32_t frame, Input *input) {
    const guint first = control->next;
    *input = (Input){0};
    g_string_truncate(control->commands, 0);
    for (const InputEvent *event = NULL; (event = next_event(control, frame));) {
        if (event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) {
            put_key(control, event->key, event->kind == INPUT_PRESS);
        } else if (event->kind == INPUT_DISK) {
            put_disk(control, event);
        }
        input->mouse_dx = CLAMP(input->mouse_dx + event->dx, INT16_MIN, INT16_MAX);
        input->mouse_dy = CLAMP(input->mouse_dy + event->dy, INT16_MIN, INT16_MAX);
    }
    put_joysticks(control);
    input->commands = control->commands->str;
    input->mouse_left = control->mouse_left;
    return control->next != first || control->commands->len;
}
