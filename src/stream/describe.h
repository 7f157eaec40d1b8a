/* Streams and frames for scripts and people. docs/streams.md lists the JSON members. */
#pragma once

#include "stream/inspect.h"
#include "stream/reader.h"

#include <jansson.h>

const char *command_kind_name(CommandKind kind);
const char *blend_name(Blend blend);

/* As "#rrggbb". */
typedef struct {
    char text[8];
} ColorText;
ColorText color_text(Color color);

/* Each returns a new reference. */
json_t *describe_sprite(const Sprite *sprite);
json_t *describe_palette(const Color palette[PALETTE_SIZE]);
json_t *describe_stream(const StreamReader *reader, uint32_t lost_frames);
json_t *describe_frame(const Frame *frame, const Atlas *atlas);
json_t *describe_one_command(const Frame *frame, const Atlas *atlas, uint32_t index);
json_t *describe_pixel(const Frame *frame, const Atlas *atlas, const PixelHistory *pixel);
json_t *describe_unexplained(const Frame *frame, const Unexplained *found);
