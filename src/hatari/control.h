/* Plays an input script through the commands of Hatari's control interface. */
#pragma once

#include "input/script.h"

/* Hatari has no command for a joystick, so these settings put each on five letter keys. A command
 * that names a letter moves the joystick; one that gives a scancode reaches the keyboard. */
char *control_settings(void);

/* The name, in Hatari's home, of a link to the disk of an event. Commands name the link,
 * since they cannot quote a path. */
char *control_disk_link(const InputEvent *event);

typedef struct {
    const char *commands; /* whole lines */
    /* No command does these. */
    int32_t mouse_dx, mouse_dy;
    bool mouse_left;
} Input;

typedef struct Control Control;

/* Takes `script`. Of the events before `first_frame`, only what the joysticks hold takes effect. */
Control *control_new(InputScript *script, const char *home, uint32_t first_frame);
void control_free(Control *control);

/* How many events came before the first frame. */
guint control_skipped(const Control *control);

/* Adds to the script an event of a frame that has not begun. */
void control_add(Control *control, const InputEvent *event);

/* What has fallen due by `frame`, if anything. It lasts until the next call. */
bool control_take(Control *control, uint32_t frame, Input *input);
