#include <engine.h>
#include <string.h>

/* A sprite's colour c is row c + 1 of the palette, whose last entry becomes a copy of entry c. Row
 * 0 is the text's, and serves colour 15 as it is. */
static void prepare_inks(void) {
    static uint8_t color, low, high;
    for (color = 0; color < SPRITES_INK; ++color) {
        loom_vera_seek(VRAM_PALETTE + 2 * color, STEP_1);
        low = VERA_DATA;
        high = VERA_DATA;
        loom_vera_seek(VRAM_PALETTE + 2 * SPRITES_INK + 32 * (color + 1), STEP_1);
        VERA_DATA = low;
        VERA_DATA = high;
    }
}

static void fill(uint16_t address, uint8_t step, uint8_t value, uint8_t count) {
    loom_vera_seek(address, step);
    for (; count; --count) {
        VERA_DATA = value;
    }
}

static void fill_slots(uint8_t first, uint8_t end, uint8_t attribute, uint8_t value) {
    fill(VRAM_ATTRIBUTES + attribute + ATTRIBUTE_BYTES * first, STEP_8, value, end - first);
}

/* Slots are kept until sprites_end, since the plan on show may be using them. */
static void take_slots(uint8_t end) {
    uint8_t slot;
    fill_slots(loom_slots, end, Y_LOW, HIDDEN_LINE);
    fill_slots(loom_slots, end, Y_HIGH, 0);
    fill_slots(loom_slots, end, DEPTH, IN_FRONT_OF_LAYERS);
    loom_slots = end;
    for (slot = 0; slot < end; slot += SLOT_GROUP) {
        loom_next_group[slot] = slot + SLOT_GROUP;
    }
    loom_next_group[end - SLOT_GROUP] = 0;
}

void sprites_begin(uint8_t count) {
    if (!loom_slots) {
        prepare_inks();
        loom_start_uploads();
    }
    if (!loom_shape_0_loaded) {
        fill(VRAM_SHAPES, STEP_1, SPRITES_INK * 0x11, SPRITES_SHAPE_BYTES);
    }
    loom_count = count < SPRITES_MAX ? count : SPRITES_MAX;
    if (loom_count > loom_slots) {
        take_slots((loom_count + SLOT_GROUP - 1) & -SLOT_GROUP);
    }
    memset(loom_y, HIDDEN, SLOTS);
    memset(loom_shape_low, FIRST_SHAPE & 0xff, SLOTS);
    memset(loom_shape_high, FIRST_SHAPE >> 8, SLOTS);
    memset(loom_size_and_color, SIZE_AND_INK(INK_THAT_SHOWS), SLOTS);
    memset(loom_depth, IN_FRONT_OF_LAYERS, SLOTS);
    loom_reset |=
        (loom_varied & 1 << DEPTH) | 1 << SHAPE_LOW | 1 << SHAPE_HIGH | 1 << SIZE_AND_COLOR;
    loom_changed = loom_varied = 0;
    VERA_CONTROL = 0; /* which also chooses among the registers at VERA_VIDEO */
    VERA_VIDEO |= VIDEO_SPRITES;
}

void sprites_end(void) {
    loom_stop();
    fill_slots(0, loom_slots, DEPTH, 0);
    VERA_VIDEO &= (uint8_t)~VIDEO_SPRITES;
    loom_count = loom_slots = 0;
}
