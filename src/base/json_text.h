/* JSON files that people may have edited. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Parsed JSON takes up to thirty times the size of its text, and 250 bytes an object. */
enum { JSON_TEXT_SIZE_LIMIT = 1 << 23, JSON_CONTAINER_LIMIT = 1 << 18 };

/* Allows a byte-order mark. The message gives the line, and leaves out the file's name. */
json_t *json_text_parse(GBytes *file, GError **error);
