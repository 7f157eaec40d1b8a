/* A script of what is done to an ST, frame by frame: keys, joysticks, the mouse and disk swaps. The
 * text format is in docs/input.md. */
#pragma once

#include "input/keys.h"

#include <glib.h>
#include <stdbool.h>

typedef enum { INPUT_PRESS, INPUT_RELEASE, INPUT_JOYSTICK, INPUT_MOUSE, INPUT_DISK } InputKind;

enum { JOYSTICK_PORTS = 2, JOYSTICK_SWITCHES = 5, DRIVE_COUNT = 2 };

/* The names of a joystick's switches, by bit. */
extern const char *const joystick_switch_names[JOYSTICK_SWITCHES];
enum {
    JOYSTICK_UP = 1,
    JOYSTICK_DOWN = 2,
    JOYSTICK_LEFT = 4,
    JOYSTICK_RIGHT = 8,
    JOYSTICK_FIRE = 16,
};

typedef struct {
    uint32_t frame; /* it happens while this frame is in progress */
    uint32_t line;  /* of the file that it was read from */
    InputKind kind;
    uint8_t key;      /* pressed or released */
    uint8_t port;     /* the joystick, or the drive with 0 for A */
    uint8_t switches; /* all that the joystick holds from now on */
    int32_t dx, dy;   /* the mouse's movement, right and down */
    char *disk;       /* a path, or NULL to eject; the script owns it */
} InputEvent;

/* Of InputEvent, in order of frame. */
typedef GArray InputScript;

InputScript *input_script_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputScript, g_array_unref)

/* Adds a copy, after the other events of its frame. */
void input_script_add(InputScript *script, const InputEvent *event);

/* Disks are named from the script's folder, and come back as absolute paths. */
InputScript *input_script_read(const char *path, GError **error);

/* Replaces `path` in one step. Disks in or below its folder are named from there. */
bool input_script_write(const InputScript *script, const char *path, GError **error);
