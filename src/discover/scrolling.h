/* Finds backdrops: memory from which ever different runs of rows are copied, where tiles and
 * sprites are copied in the same runs each time. Private to this module. */
#pragma once

#include "trace/drawing.h"

#include <jansson.h>

typedef struct Scrolling Scrolling;

Scrolling *scrolling_new(void);
void scrolling_free(Scrolling *scrolling);

/* `bounds` holds all that the routine has drawn. */
void scrolling_add(Scrolling *scrolling, const Drawing *drawing, Rect bounds);

/* A list, with the fields of a profile's backdrops. */
json_t *scrolling_backdrops(const Scrolling *scrolling);
