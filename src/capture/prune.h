/* Removes the commands of a list that make no difference to the picture that it draws on colour 0.
 * Every command's clip lies inside the buffer. */
#pragma once

#include "picture/rect.h"
#include "stream/atlas.h"
#include "stream/command.h"

enum { BUFFER_SIDE_LIMIT = 1024 };

typedef struct Pruner Pruner;

Pruner *pruner_new(const Atlas *atlas);
void pruner_free(Pruner *pruner);

static inline Rect command_visible_area(const Command *command) {
    return rect_intersect(command->area, command->clip);
}

/* Whether it replaces every pixel of its visible area. */
bool pruner_is_opaque(Pruner *pruner, const Command *command);

/* Quick: removes those that lie wholly under later opaque ones. */
void prune_covered(Pruner *pruner, GArray *commands, Rect bounds);

/* Draws the commands on `pixels`, which has the rows of `bounds`. */
void pruner_paint(const Pruner *pruner, const GArray *commands, Rect bounds, uint8_t *pixels);

/* Thorough: follows each pixel, and leaves at most five commands for each. */
void prune_by_pixel(Pruner *pruner, GArray *commands, Rect bounds);
