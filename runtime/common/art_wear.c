#include <art_objects.h>
#include <art_sprite.h>

#ifdef SPRITELOOM_DEBUG
void loom_report_index(uint8_t n); /* NOLINT(readability-redundant-declaration) */
#else
#define loom_report_index(n)
#endif

static const uint8_t *look;
static uint8_t sprites, sprite, end, value, style;

bool loom_art_select(uint8_t n) {
    loom_art_n = n;
    if (loom_art_n >= loom_art_count) {
        loom_report_index(n);
        return false;
    }
    value = loom_art_role[loom_art_n];
    if (!(value & ROLE_DRESSED)) {
        value &= ROLE_FLIPS;
        loom_art_role[loom_art_n] = value;
        loom_art_animation[loom_art_n] = NO_ANIMATION;
    }
    return true;
}

/* Gives the sprites up to `end` their colours and places, and lets go of any after them. */
static void arrange(void) {
    register const uint8_t *part = look + LOOK_TILES;
    part += sprites;
    sprite = loom_art_n;
    value = loom_art_role[sprite] | ROLE_DRESSED;
    loom_art_role[sprite] = value;
    for (;;) {
        value = part[PART_COLOR];
        style = part[PART_STYLE];
        ART_PAINT(sprite, value, style);
        if (++sprite == end) {
            break;
        }
        part += PART_SIZE;
        loom_art_role[sprite] = ROLE_FOLLOWS;
        loom_art_due[sprite] = 0;
        value = part[PART_X];
        loom_art_offset_x[sprite] = value;
        value = part[PART_Y];
        loom_art_offset_y[sprite] = value;
    }
    for (; sprite < loom_art_count && loom_art_role[sprite] == ROLE_FOLLOWS; ++sprite) {
        loom_art_role[sprite] = 0;
        sprites_hide(sprite);
    }
}

/* Most steps of an animation change only tiles, and the layout says when that is so. */
void loom_art_wear(void) {
    static uint8_t at;
    value = loom_art_role[loom_art_n] & ROLE_FLIPS;
    if (value) {
        look = loom_art_looks[value][loom_art_shape];
    } else {
        look = loom_art_unflipped[loom_art_shape];
    }
    sprites = look[LOOK_SPRITES];
    sprite = end = loom_art_n;
    end += sprites;
    if (loom_art_count < end || end < sprites) {
        end = loom_art_count;
        loom_report_index(end);
    }
    at = LOOK_TILES;
    do {
        value = look[at];
        ART_SET_TILE(sprite, value);
        ++at;
    } while (++sprite != end);
    value = look[LOOK_LAYOUT];
    if (!value || value != loom_art_layout[loom_art_n]) {
        loom_art_layout[loom_art_n] = value;
        arrange();
    }
}
