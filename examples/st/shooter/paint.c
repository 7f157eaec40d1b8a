/* What stands behind the drawing entries of main.s. */
#include "game.h"

enum { MASK = PLANES, ROW_WORDS = PLANES + 1, FLASH_COLOR = 7, LARGEST_SPRITE = 4 * 66 };

extern const char small_charset[];
extern const Group small_font[][TILE];
extern const uint32_t laser_patterns[][ROW_WORDS];
extern const Sprite *const laser_tips[];

void blit_column(const uint16_t *source, Group *left, Group *right, int plane_bytes, int shift,
                 int rows);

/* Flashes, beams and half-hidden sprites are made here, and then drawn like any other. */
static union {
    Sprite sprite;
    uint16_t room[4 + LARGEST_SPRITE * ROW_WORDS];
} made;

/* Columns that are off the screen are drawn into memory that nothing shows. */
static Group *column_at(int column, int row) {
    return (unsigned)column < COLUMNS ? screen_at(column, row) : (Group *)0x70000;
}

static int groups_of(const Sprite *sprite) {
    return (sprite->width + 15) >> 4;
}

void paint_sprite(const Sprite *sprite, int x, int y) {
    x -= sprite->hotspot_x;
    y -= sprite->hotspot_y;
    const int groups = groups_of(sprite);
    const int top = y < 0 ? 0 : y;
    const int rows = clamp(y + sprite->last_row, -1, last_clip_row) + 1 - top;
    const uint16_t *source = sprite->rows + (top - y) * groups * ROW_WORDS;
    for (int group = 0, column = x >> 4; rows > 0 && group < groups; group++, column++) {
        blit_column(source + group, column_at(column, top), column_at(column + 1, top), 2 * groups,
                    x & 15, rows);
    }
}

void paint_flash(const Object *object) {
    const Sprite *sprite = object->sprite;
    const int groups = groups_of(sprite);
    const uint16_t *masks = sprite->rows + MASK * groups;
    uint16_t *to = made.sprite.rows;
    made.sprite = *sprite;
    for (int row = 0; row <= sprite->last_row; row++, masks += groups * ROW_WORDS) {
        for (int plane = 0; plane <= MASK; plane++) {
            for (int group = 0; group < groups; group++) {
                const uint16_t shape = FLASH_COLOR >> plane & 1 ? ~masks[group] : 0;
                *to++ = plane == MASK ? masks[group] : shape;
            }
        }
    }
    paint_sprite(&made.sprite, object->x.whole, object->y.whole);
}

/* For sprites of one group. */
void paint_behind(const Object *object) {
    const Sprite *sprite = object->sprite;
    const int x = object->x.whole - sprite->hotspot_x;
    const int y = object->y.whole - sprite->hotspot_y;
    const uint16_t *from = sprite->rows;
    uint16_t *to = made.sprite.rows;
    made.sprite = *sprite;
    for (int row = y; row <= y + sprite->last_row; row++) {
        const uint32_t both =
            (uint32_t)scenery_gaps(x >> 4, row) << 16 | scenery_gaps((x >> 4) + 1, row);
        const uint16_t gaps = (uint16_t)(both << (x & 15) >> 16);
        for (int plane = 0; plane < PLANES; plane++) {
            *to++ = *from++ & gaps;
        }
        *to++ = *from++ | ~gaps;
    }
    paint_sprite(&made.sprite, object->x.whole, object->y.whole);
}

void paint_bullet(const Object *object) {
    const Bullet *bullet = object->sprite;
    const int x = object->x.whole - bullet->hotspot_x;
    const int y = object->y.whole - bullet->hotspot_y;
    const uint16_t *from = (const uint16_t *)((const char *)bullet + bullet->copy_offsets[x & 15]);
    const int last_column = (x + 15) >> 4;
    for (int row = y; row <= y + bullet->last_row; row++) {
        for (int column = x >> 4; column <= last_column; column++, from += 2) {
            const uint16_t shape = from[0] | from[1];
            if (shape && row >= 0 && row <= last_clip_row) {
                uint16_t *planes = column_at(column, row)->planes;
                planes[0] = (planes[0] & ~shape) | from[0];
                planes[1] = (planes[1] & ~shape) | from[1];
                planes[2] |= shape;
                planes[3] &= ~shape;
            }
        }
    }
}

void paint_laser(const Object *object) {
    const int x = object->x.whole + 4 - 2 * object->power;
    const int top = object->y.whole - object->beam_length;
    const uint32_t *pattern = laser_patterns[object->power];
    call_with(draw_sprite, laser_tips[object->power], x, top, NULL);
    made.sprite = (Sprite){0, 0, 16, object->beam_length};
    uint16_t *to = made.sprite.rows;
    for (int row = 0; row <= object->beam_length; row++) {
        for (int plane = 0; plane < PLANES; plane++) {
            *to++ = (uint16_t)(pattern[1 + plane] >> 16);
        }
        *to++ = (uint16_t)(pattern[0] >> 16);
    }
    paint_sprite(&made.sprite, x, top);
}

void paint_small_text(const char *text, Group *to) {
    for (; *text; text++, to++) {
        int index = 0;
        while (small_charset[index] && small_charset[index] != *text) {
            index++;
        }
        for (int row = 0; small_charset[index] && row < TILE; row++) {
            to[row * COLUMNS] = small_font[index][row];
        }
    }
}
