#include "play/controls.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static int set_up(void **state) {
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    g_setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* Only our virtual pad, whatever is plugged into this machine. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    *state = controls_new();
    return 0;
}

static int tear_down(void **state) {
    controls_free(*state);
    SDL_Quit();
    return 0;
}

static void key(Controls *controls, SDL_Scancode scancode, bool down) {
    const SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = scancode}};
    controls_take(controls, &event, 1);
}

/* The next frame must have exactly one event. */
static InputEvent only_event(Controls *controls) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        controls_take(controls, &event, 1);
    }
    g_autoptr(InputScript) events = input_script_new();
    controls_collect(controls, 1, events);
    assert_int_equal(events->len, 1);
    return g_array_index(events, InputEvent, 0);
}

static void a_tap_within_one_frame_takes_two(void **state) {
    key(*state, SDL_SCANCODE_A, true);
    key(*state, SDL_SCANCODE_A, false);
    assert_int_equal(only_event(*state).kind, INPUT_PRESS);
    assert_int_equal(only_event(*state).kind, INPUT_RELEASE);
    key(*state, SDL_SCANCODE_RCTRL, true);
    key(*state, SDL_SCANCODE_RCTRL, false);
    assert_int_equal(only_event(*state).switches, JOYSTICK_FIRE);
    assert_int_equal(only_event(*state).switches, 0);
}

static void opposite_arrows_cancel(void **state) {
    key(*state, SDL_SCANCODE_LEFT, true);
    key(*state, SDL_SCANCODE_RIGHT, true);
    key(*state, SDL_SCANCODE_UP, true);
    assert_int_equal(only_event(*state).switches, JOYSTICK_UP);
}

static void slow_mouse_movement_adds_up(void **state) {
    const SDL_Event event = {.motion = {SDL_MOUSEMOTION, .xrel = 3}};
    controls_take(*state, &event, 0.5);
    assert_int_equal(only_event(*state).dx, 1);
    controls_take(*state, &event, 0.5);
    assert_int_equal(only_event(*state).dx, 2);
}

static void a_gamepad_is_joystick_1_until_unplugged(void **state) {
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    const InputEvent event = only_event(*state);
    assert_int_equal(event.port, 1);
    assert_int_equal(event.switches, JOYSTICK_FIRE | JOYSTICK_DOWN);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    assert_int_equal(only_event(*state).switches, JOYSTICK_FIRE | JOYSTICK_DOWN | JOYSTICK_LEFT);

    SDL_JoystickDetachVirtual(device);
    assert_int_equal(only_event(*state).switches, 0);
    SDL_JoystickClose(pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_tap_within_one_frame_takes_two, set_up, tear_down),
        cmocka_unit_test_setup_teardown(opposite_arrows_cancel, set_up, tear_down),
        cmocka_unit_test_setup_teardown(slow_mouse_movement_adds_up, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_gamepad_is_joystick_1_until_unplugged, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
