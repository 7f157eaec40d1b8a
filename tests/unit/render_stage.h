/* A renderer, an atlas and a frame for the rendering tests, and a model of exact drawing. */
#pragma once

#include "render/renderer.h"
#include "testing.h"

typedef struct {
    Atlas *atlas;
    Renderer *renderer;
    Frame frame; /* starts empty, with sixteen different colours and a blank true picture */
    ColorPicture shown;
    /* What stage_show draws with, besides its arguments. */
    Pack *pack;
    bool upscale;
    const Frame *other;
    double share;
} Stage;

#define EACH_PIXEL(stage, x, y)                                                                    \
    for (uint32_t y = 0; (y) < (stage)->shown.height; (y)++)                                       \
        for (uint32_t x = 0; (x) < (stage)->shown.width; (x)++)

/* For a group of tests: one context, since starting the driver is slow. */
int open_context(void **state);
int close_context(void **state);

/* A test whose state is a Stage of 64 by 48 pixels. */
#define unit_test_on_stage(test) cmocka_unit_test_setup_teardown(test, open_stage, close_stage)
int open_stage(void **state);
int close_stage(void **state);

/* Empties the frame. */
void stage_reset(Stage *stage, uint32_t width, uint32_t height);
uint32_t stage_add_sprite(Stage *stage, uint32_t width, uint32_t height, const uint8_t *pixels);
uint32_t stage_add_plain_sprite(Stage *stage, uint32_t side, uint8_t index);

/* Appends an unscaled, unclipped command. `what` is its sprite, or else its colour. */
Command *stage_add(Stage *stage, CommandKind kind, Blend blend, uint32_t what, Rect area);

/* Makes the true picture what the commands draw, worked out a pixel at a time with no OpenGL. */
void stage_model(Stage *stage);

/* The colour that the machine shows for an index at a pixel. */
Color stage_color(const Stage *stage, uint8_t index, uint32_t x, uint32_t y);

/* Draws the frame into `shown`. */
void stage_show(Stage *stage, double scale, bool smooth, bool commands_only);
void assert_shown(const Stage *stage, uint32_t x, uint32_t y, Color expected, int tolerance);
