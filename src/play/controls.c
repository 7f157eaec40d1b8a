#include "play/controls.h"

#include "play/keyboard.h"

enum { STICK_THRESHOLD = 16000, MOUSE_STEP_LIMIT = 4096, GAME_PORT = 1 };

struct Controls {
    bool joystick_keys;
    bool down[SDL_NUM_SCANCODES];
    bool st_down[KEY_MOUSE_RIGHT + 1];
    SDL_GameController *pads[JOYSTICK_PORTS];
    /* Switches: those that closed since the last frame, and those that the ST was last given. */
    uint8_t tapped[JOYSTICK_PORTS], given[JOYSTICK_PORTS];
    double mouse_x, mouse_y;
    InputScript *keys; /* presses and releases that wait for a frame */
};

static const struct {
    uint8_t closes;
    SDL_Scancode key;
    SDL_GameControllerButton button;
} switches[] = {
    {JOYSTICK_UP, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {JOYSTICK_DOWN, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {JOYSTICK_LEFT, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {JOYSTICK_RIGHT, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {JOYSTICK_FIRE, SDL_SCANCODE_LCTRL, SDL_CONTROLLER_BUTTON_A},
    {JOYSTICK_FIRE, SDL_SCANCODE_RCTRL, SDL_CONTROLLER_BUTTON_B},
};

Controls *controls_new(void) {
    Controls *controls = g_new(Controls, 1);
    *controls = (Controls){.joystick_keys = true, .keys = input_script_new()};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return controls;
}

void controls_free(Controls *controls) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    g_array_unref(controls->keys);
    g_free(controls);
}

static void set_key(Controls *controls, uint8_t key, bool down) {
    if (key && controls->st_down[key] != down) {
        controls->st_down[key] = down;
        const InputEvent event = {.kind = down ? INPUT_PRESS : INPUT_RELEASE, .key = key};
        g_array_append_vals(controls->keys, &event, 1);
    }
}

static void take_key(Controls *controls, SDL_Scancode key, bool down) {
    for (size_t i = 0; controls->joystick_keys && i < G_N_ELEMENTS(switches); i++) {
        if (switches[i].key == key) {
            controls->down[key] = down;
            controls->tapped[GAME_PORT] |= down ? switches[i].closes : 0;
            return;
        }
    }
    set_key(controls, keyboard_st_key(key), down);
}

static void plug_in(Controls *controls, int device) {
    for (int port = GAME_PORT; port >= 0; port--) {
        SDL_GameController **pad = &controls->pads[port];
        if (*pad && !SDL_GameControllerGetAttached(*pad)) {
            g_clear_pointer(pad, SDL_GameControllerClose);
        }
        if (!*pad && !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) {
            *pad = SDL_GameControllerOpen(device);
        }
    }
}

void controls_take(Controls *controls, const SDL_Event *event, double mouse_scale) {
    const bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (is_key && !event->key.repeat) {
        take_key(controls, event->key.keysym.scancode, event->key.state);
    } else if (is_button && event->button.button == SDL_BUTTON_LEFT) {
        set_key(controls, KEY_MOUSE_LEFT, event->button.state);
    } else if (is_button && event->button.button == SDL_BUTTON_RIGHT) {
        set_key(controls, KEY_MOUSE_RIGHT, event->button.state);
    } else if (event->type == SDL_MOUSEMOTION) {
        controls->mouse_x += event->motion.xrel * mouse_scale;
        controls->mouse_y += event->motion.yrel * mouse_scale;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(controls, event->cdevice.which);
    }
}

void controls_release_all(Controls *controls) {
    memset(controls->down, 0, sizeof controls->down);
    for (size_t key = 0; key < G_N_ELEMENTS(controls->st_down); key++) {
        set_key(controls, (uint8_t)key, false);
    }
}

bool controls_toggle_joystick_keys(Controls *controls) {
    controls_release_all(controls);
    controls->joystick_keys = !controls->joystick_keys;
    return controls->joystick_keys;
}

static uint8_t lean(SDL_GameController *pad, SDL_GameControllerAxis axis, uint8_t back,
                    uint8_t forth) {
    const int value = SDL_GameControllerGetAxis(pad, axis);
    return value < -STICK_THRESHOLD ? back : value > STICK_THRESHOLD ? forth : 0;
}

static uint8_t read_joystick(const Controls *controls, unsigned port) {
    SDL_GameController *pad = controls->pads[port];
    unsigned held = controls->tapped[port];
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++) {
        if ((port == GAME_PORT && controls->down[switches[i].key]) ||
            (pad && SDL_GameControllerGetButton(pad, switches[i].button))) {
            held |= switches[i].closes;
        }
    }
    if (pad) {
        held |= lean(pad, SDL_CONTROLLER_AXIS_LEFTX, JOYSTICK_LEFT, JOYSTICK_RIGHT);
        held |= lean(pad, SDL_CONTROLLER_AXIS_LEFTY, JOYSTICK_UP, JOYSTICK_DOWN);
    }
    /* A real stick cannot point both ways. */
    const unsigned opposed = held & held >> 1 & (JOYSTICK_UP | JOYSTICK_LEFT);
    return (uint8_t)(held & ~(opposed | opposed << 1));
}

static int32_t take_whole_part(double *distance) {
    const int32_t whole = (int32_t)CLAMP(*distance, -MOUSE_STEP_LIMIT, MOUSE_STEP_LIMIT);
    *distance -= whole;
    return whole;
}

static void collect_keys(Controls *controls, uint32_t frame, InputScript *events) {
    bool changed[G_N_ELEMENTS(controls->st_down)] = {0};
    guint taken = 0;
    for (; taken < controls->keys->len; taken++) {
        InputEvent *event = &g_array_index(controls->keys, InputEvent, taken);
        if (changed[event->key]) {
            break;
        }
        changed[event->key] = true;
        event->frame = frame;
        input_script_add(events, event);
    }
    g_array_remove_range(controls->keys, 0, taken);
}

void controls_collect(Controls *controls, uint32_t frame, InputScript *events) {
    const InputEvent move = {frame, .kind = INPUT_MOUSE, .dx = take_whole_part(&controls->mouse_x),
                             .dy = take_whole_part(&controls->mouse_y)};
    if (move.dx || move.dy) {
        input_script_add(events, &move);
    }
    collect_keys(controls, frame, events);
    for (unsigned port = 0; port < JOYSTICK_PORTS; port++) {
        const InputEvent event = {frame, .kind = INPUT_JOYSTICK, .port = (uint8_t)port,
                                  .switches = read_joystick(controls, port)};
        if (event.switches != controls->given[port]) {
            input_script_add(events, &event);
        }
        controls->given[port] = event.switches;
        controls->tapped[port] = 0;
    }
}
