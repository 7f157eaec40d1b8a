#include "render_stage.h"

#include "picture/rect.h"
#include "render/context.h"
#include "stream/check.h"

#include <math.h>
#include <stdlib.h>

static HeadlessContext *context;

int open_context(void **state) {
    g_autoptr(GError) error = NULL;
    context = headless_context_new(&error);
    if (!context) {
        print_error("%s\n", error->message);
    }
    return context ? 0 : -1;
}

int close_context(void **state) {
    g_clear_pointer(&context, headless_context_free);
    return 0;
}

int open_stage(void **state) {
    Stage *stage = *state = g_new0(Stage, 1);
    stage->atlas = atlas_new();
    stage->renderer = renderer_new(stage->atlas, NULL);
    frame_init(&stage->frame);
    stage_reset(stage, 64, 48);
    return stage->renderer ? 0 : -1;
}

int close_stage(void **state) {
    Stage *stage = *state;
    renderer_free(stage->renderer);
    atlas_free(stage->atlas);
    frame_clear(&stage->frame);
    color_picture_clear(&stage->shown);
    g_free(stage);
    return 0;
}

void stage_reset(Stage *stage, uint32_t width, uint32_t height) {
    Frame *frame = &stage->frame;
    frame->duration_us = 20000;
    g_array_set_size(frame->commands, 0);
    g_array_set_size(frame->palette_changes, 0);
    indexed_picture_resize(&frame->picture, width, height);
    memset(frame->picture.pixels, 0, width * height);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        frame->palette[i] = (Color){i * 17, 40 + i * 101, 90 + i * 59, 255};
    }
}

uint32_t stage_add_sprite(Stage *stage, uint32_t width, uint32_t height, const uint8_t *pixels) {
    const Sprite sprite = {.picture = {width, height, (uint8_t *)pixels}};
    uint32_t index = 0;
    assert_true(atlas_add(stage->atlas, &sprite, &index, NULL));
    return index;
}

uint32_t stage_add_plain_sprite(Stage *stage, uint32_t side, uint8_t index) {
    g_autofree uint8_t *pixels = memset(g_malloc(side * side), index, side * side);
    return stage_add_sprite(stage, side, side, pixels);
}

Command *stage_add(Stage *stage, CommandKind kind, Blend blend, uint32_t what, Rect area) {
    const Command command = {
        .kind = kind,
        .blend = blend,
        .color = kind == COMMAND_SPRITE ? 0 : what,
        .sprite = kind == COMMAND_SPRITE ? what : 0,
        .column_mask = KEEP_ALL,
        .row_mask = KEEP_ALL,
        .area = area,
        .ideal = rect_scale(area, SUBPIXELS),
        .clip = {-4096, -4096, 8192, 8192},
    };
    GArray *commands = g_array_append_val(stage->frame.commands, command);
    return &g_array_index(commands, Command, commands->len - 1);
}

static bool holds(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static void plot(IndexedPicture *screen, const Command *command, int x, int y, uint8_t index) {
    if (index == INDEX_TRANSPARENT || !holds(command->area, x, y) || !holds(command->clip, x, y) ||
        !holds((Rect){0, 0, (int)screen->width, (int)screen->height}, x, y)) {
        return;
    }
    uint8_t *under = &screen->pixels[y * screen->width + x];
    const uint8_t results[] = {
        [BLEND_OPAQUE] = index,
        [BLEND_MASKED] = index ? index : *under,
        [BLEND_OR] = index | *under,
        [BLEND_SOLID] = command->color,
        [BLEND_BEHIND] = *under ? *under : index,
    };
    *under = results[command->blend];
}

static void blit(IndexedPicture *screen, const Command *command, const IndexedPicture *sprite) {
    int y = command->area.y;
    for (uint32_t row = 0; row < sprite->height; row++) {
        if (!(command->row_mask >> (15 - row % 16) & 1)) {
            continue;
        }
        int x = command->area.x;
        for (uint32_t column = 0; column < sprite->width; column++) {
            if (command->column_mask >> (15 - column % 16) & 1) {
                plot(screen, command, x++, y, sprite->pixels[row * sprite->width + column]);
            }
        }
        y++;
    }
}

void stage_model(Stage *stage) {
    IndexedPicture *screen = &stage->frame.picture;
    memset(screen->pixels, 0, screen->width * screen->height);
    for (guint i = 0; i < stage->frame.commands->len; i++) {
        const Command *command = &g_array_index(stage->frame.commands, Command, i);
        if (command->kind == COMMAND_SPRITE) {
            blit(screen, command, &atlas_sprite(stage->atlas, command->sprite)->picture);
            continue;
        }
        const Rect area = command->area;
        for (int at = 0; at < area.width * area.height; at++) {
            plot(screen, command, area.x + at % area.width, area.y + at / area.width,
                 command->color);
        }
    }
}

Color stage_color(const Stage *stage, uint8_t index, uint32_t x, uint32_t y) {
    Color color = stage->frame.palette[index];
    for (guint i = 0; i < stage->frame.palette_changes->len; i++) {
        const PaletteChange change = g_array_index(stage->frame.palette_changes, PaletteChange, i);
        if (change.index == index && (change.row < y || (change.row == y && change.column <= x))) {
            color = change.color;
        }
    }
    return color;
}

void stage_show(Stage *stage, double scale, bool smooth, bool commands_only) {
    const IndexedPicture *picture = &stage->frame.picture;
    const View view = {lround(picture->width * scale),
                       lround(picture->height * scale),
                       .smooth = smooth,
                       .commands_only = commands_only,
                       .pack = stage->pack,
                       .upscale = stage->upscale};
    assert_true(frame_check(&stage->frame, stage->atlas, NULL));
    const Moment moment = {&stage->frame, stage->other, stage->share};
    assert_true(renderer_draw_moment(stage->renderer, &moment, &view, NULL));
    renderer_read(stage->renderer, &stage->shown);
    assert_int_equal(stage->shown.width, view.width);
    assert_int_equal(stage->shown.height, view.height);
}

void assert_shown(const Stage *stage, uint32_t x, uint32_t y, Color expected, int tolerance) {
    const Color got = stage->shown.pixels[y * stage->shown.width + x];
    if (abs(got.red - expected.red) > tolerance || abs(got.green - expected.green) > tolerance ||
        abs(got.blue - expected.blue) > tolerance || got.alpha != 255) {
        fail_msg("(%u, %u) of %ux%u is %d %d %d %d, not %d %d %d", x, y, stage->shown.width,
                 stage->shown.height, got.red, got.green, got.blue, got.alpha, expected.red,
                 expected.green, expected.blue);
    }
}
