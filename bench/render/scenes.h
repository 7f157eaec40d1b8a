/* Made-up frames with the load of Xenon 2's two kinds of screen. */
#pragma once

#include "stream/atlas.h"
#include "stream/frame.h"

enum { SCENE_WIDTH = 320, SCENE_HEIGHT = 200 };

typedef enum {
    SCENE_ZOOM, /* 20 zooming glyphs and 48 stars on black; the palette changes in every frame */
    SCENE_PLAY, /* a screen of scrolling tiles, 48 stars and 60 masked sprites */
    SCENE_COUNT,
} Scene;

Atlas *scenes_atlas_new(void);

/* Fills in everything but the pixels of the true picture. */
void scene_fill(Scene scene, uint32_t number, Frame *frame);
