/* VERA has 798 clocks for a line's sprites. One of ours takes 3 to start, 2 for each of its two
 * words and 1 for each pixel. Meanwhile the search for the next goes on, at a clock a slot, so it
 * costs time only where it passes more than 21. */
#include <engine.h>
#include <string.h>

#define LINE_CLOCKS 798
#define SPRITE_CLOCKS 23
#define FREE_SEARCH 21
#define ALWAYS_FIT ((LINE_CLOCKS - SLOTS) / (SPRITE_CLOCKS - 1))

/* As staged: a sprite that starts above the picture has a line past HIDDEN_LINE. */
static uint8_t lines[SLOTS];
static uint8_t starts[256]; /* how many sprites have each line as their first */
static uint8_t lost[SLOTS];

/* Returns how many sprites lose this line that have lost no other. */
static uint8_t run_line(uint8_t line) {
    static uint8_t slot, search, count, at;
    static uint16_t clocks;
    at = line;
    clocks = count = 0;
    search = FREE_SEARCH; /* nothing is being drawn during the first */
    for (slot = 0; slot < loom_slots; ++slot) {
        if ((uint8_t)(at - lines[slot]) >= SPRITES_HEIGHT) {
            ++search;
            continue;
        }
        if (search > FREE_SEARCH) {
            clocks += (uint8_t)(search - FREE_SEARCH);
        }
        search = 0;
        clocks += SPRITE_CLOCKS;
        if (clocks > LINE_CLOCKS && !lost[slot]) {
            lost[slot] = true;
            ++count;
        }
    }
    return count;
}

static void read_plan(void) {
    static uint8_t slot, line;
    memset(starts, 0, sizeof starts);
    memset(lost, 0, sizeof lost);
    loom_vera_seek((uint16_t)(loom_stage_page << 8) + Y_LOW, STEP_8);
    for (slot = 0; slot < loom_slots; ++slot) {
        line = VERA_DATA;
        lines[slot] = line;
        starts[line] = starts[line] + 1;
    }
    starts[HIDDEN_LINE] = 0;
}

/* A line's load is greatest just before a sprite ends, so only those lines are worked through. */
uint8_t sprites_dropped(void) {
    static uint8_t line, load, ending, dropped;
    if (loom_count <= ALWAYS_FIT || !loom_stage_page) {
        return 0;
    }
    read_plan();
    load = dropped = 0;
    for (line = HIDDEN_LINE; line; ++line) {
        load += starts[line];
    }
    for (ending = HIDDEN_LINE + 1; line < HIDDEN_LINE; ++line, ++ending) {
        load += starts[line];
        if (load > ALWAYS_FIT && (starts[ending] || line == HIDDEN_LINE - 1)) {
            dropped += run_line(line);
        }
        load -= starts[ending];
    }
    return dropped;
}
