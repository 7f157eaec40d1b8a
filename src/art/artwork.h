/* Art as its author meant it, whatever file it came from and before any machine's limits: named
 * frames in full colour, and the animations that play them. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

enum {
    ART_FILE_SIZE_LIMIT = 1 << 26,
    ART_PIXEL_LIMIT = 1 << 24, /* in one picture, and in all frames together */
    ART_FRAME_LIMIT = 1 << 16,
    ART_TAG_LIMIT = 1024,
    ART_DEFAULT_DURATION_MS = 100,
};

typedef struct {
    char *name;           /* as the file gives it, in UTF-8; "" if it has none */
    ColorPicture picture; /* each pixel is opaque, or all zero */
    uint32_t duration_ms;
} ArtFrame;

typedef enum { PLAY_FORWARD, PLAY_BACKWARD, PLAY_BOUNCE, PLAY_BOUNCE_BACKWARD } PlayOrder;

typedef struct {
    char *name;
    uint32_t first, last; /* frames, with first <= last */
    PlayOrder order;
    uint32_t repeats; /* passes before it stops; 0 for ever */
} ArtTag;

typedef struct {
    GArray *frames;           /* of ArtFrame; at least one. Only an atlas's differ in size */
    GArray *tags;             /* of ArtTag */
    uint32_t softened_pixels; /* partly transparent ones that were made opaque or clear */
    uint64_t pixel_count;
} Artwork;

Artwork *artwork_new(void);
void artwork_free(Artwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Artwork, artwork_free)

/* For refusing a file by its header, before any work. */
bool artwork_check_size(uint64_t frames, uint64_t pixels, GError **error);

/* Adds a copy of `area` of `picture`. A duration of 0 means the default. */
bool artwork_add_frame(Artwork *artwork, const char *name, const ColorPicture *picture, Rect area,
                       uint32_t duration_ms, GError **error);

/* Copies the name. Fails unless the frames exist. */
bool artwork_add_tag(Artwork *artwork, ArtTag tag, GError **error);

/* Of each frame of a tag that has been added. */
void artwork_set_duration(Artwork *artwork, const ArtTag *tag, uint32_t duration_ms);
