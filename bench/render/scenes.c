#include "scenes.h"

#include "picture/rect.h"

/* The atlas has this many glyphs, then as many tiles, then as many sprites. */
enum { KIND_SIZE = 40, FIRST_TILE = KIND_SIZE, FIRST_SPRITE = 2 * KIND_SIZE };
enum { CELL = 16, GLYPH_HEIGHT = 22, SPRITE_SIDE = 32 };
enum { GLYPH_COUNT = 20, STAR_COUNT = 48, SPRITE_COUNT = 60 };

static void add_noise(Atlas *atlas, GRand *random, int width, int height, uint8_t corner) {
    Sprite sprite = {0};
    indexed_picture_resize(&sprite.picture, (uint32_t)width, (uint32_t)height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const bool in_corner = MIN(x, width - 1 - x) + MIN(y, height - 1 - y) < width / 4;
            sprite.picture.pixels[y * width + x] =
                in_corner ? corner : (uint8_t)g_rand_int_range(random, 0, PALETTE_SIZE);
        }
    }
    uint32_t index;
    atlas_add(atlas, &sprite, &index, NULL);
    indexed_picture_clear(&sprite.picture);
}

Atlas *scenes_atlas_new(void) {
    Atlas *atlas = atlas_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    while (atlas_count(atlas) < FIRST_TILE) {
        add_noise(atlas, random, CELL, GLYPH_HEIGHT, 0);
    }
    while (atlas_count(atlas) < FIRST_SPRITE) {
        add_noise(atlas, random, CELL, CELL, 0);
    }
    while (atlas_count(atlas) < FIRST_SPRITE + KIND_SIZE) {
        add_noise(atlas, random, SPRITE_SIDE, SPRITE_SIDE, INDEX_TRANSPARENT);
    }
    return atlas;
}

static Command *add(Frame *frame, CommandKind kind, Blend blend, int sprite, Rect area) {
    const Command command = {
        kind,     blend, .sprite = (uint32_t)sprite,  KEEP_ALL,
        KEEP_ALL, area,  rect_scale(area, SUBPIXELS), {0, 0, SCENE_WIDTH, SCENE_HEIGHT}};
    g_array_append_val(frame->commands, command);
    return &g_array_index(frame->commands, Command, frame->commands->len - 1);
}

static void add_stars(Frame *frame, int time) {
    for (int i = 0; i < STAR_COUNT; i++) {
        const Rect area = {(i * 37 + time) % SCENE_WIDTH, (i * 53 + time) % SCENE_HEIGHT, 1, 1};
        Command *star = add(frame, COMMAND_POINT, BLEND_BEHIND, 0, area);
        star->color = (uint8_t)(4 + i % 6);
        star->ideal.x += i * 5;
    }
}

static void add_text(Frame *frame, int time) {
    const int size = 1 + time % CELL;
    const int height = GLYPH_HEIGHT * size * SUBPIXELS / CELL;
    for (int i = 0; i < GLYPH_COUNT; i++) {
        const Rect area = {SCENE_WIDTH / 2 + (i - GLYPH_COUNT / 2) * size,
                           (SCENE_HEIGHT - size) / 2, size, height / SUBPIXELS};
        Command *glyph = add(frame, COMMAND_SPRITE, size < CELL ? BLEND_OR : BLEND_OPAQUE, i, area);
        glyph->column_mask = glyph->row_mask = (uint16_t)(KEEP_ALL << (CELL - size));
        glyph->ideal.height = height;
    }
}

static void add_tiles(Frame *frame, int time) {
    int tile = 0;
    for (int y = time % CELL - CELL; y < SCENE_HEIGHT; y += CELL) {
        for (int x = 0; x < SCENE_WIDTH; x += CELL) {
            add(frame, COMMAND_SPRITE, BLEND_OPAQUE, FIRST_TILE + tile++ * 7 % KIND_SIZE,
                (Rect){x, y, CELL, CELL});
        }
    }
}

static void add_sprites(Frame *frame, int time) {
    for (int i = 0; i < SPRITE_COUNT; i++) {
        add(frame, COMMAND_SPRITE, BLEND_OPAQUE, FIRST_SPRITE + i % KIND_SIZE,
            (Rect){(i * 37 + time) % (SCENE_WIDTH - SPRITE_SIDE),
                   (i * 53 + time) % (SCENE_HEIGHT - SPRITE_SIDE), SPRITE_SIDE, SPRITE_SIDE});
    }
}

void scene_fill(Scene scene, uint32_t number, Frame *frame) {
    const int time = (int)number;
    frame->number = number;
    indexed_picture_resize(&frame->picture, SCENE_WIDTH, SCENE_HEIGHT);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const int shade = scene == SCENE_ZOOM ? i * (time + 1) : i + 1;
        frame->palette[i] =
            (Color){(uint8_t)(shade * 17), (uint8_t)(shade * 51), (uint8_t)(shade * 85), UINT8_MAX};
    }
    g_array_set_size(frame->commands, 0);
    (scene == SCENE_ZOOM ? add_text : add_tiles)(frame, time);
    add_stars(frame, time);
    if (scene == SCENE_PLAY) {
        add_sprites(frame, time);
    }
}
