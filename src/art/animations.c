#include "art/bank.h"
#include "base/error.h"

enum { STEP_LIMIT = 256, STEP_BYTES = 3, HEAD_BYTES = 2, LONGEST_STEP_MS = 4000 };

static const unsigned rates[] = {60, 50};

typedef struct {
    GByteArray *bytes;
    uint64_t elapsed_ms, ticks[G_N_ELEMENTS(rates)];
} Timeline;

static unsigned step_count(const Timeline *timeline) {
    return (timeline->bytes->len - HEAD_BYTES) / STEP_BYTES;
}

/* Rounds the moment at which each step ends, not its length, so that errors do not add up. */
static void add_frame(Timeline *timeline, const Sheet *sheet, unsigned number) {
    uint32_t left_ms = g_array_index(sheet->artwork->frames, ArtFrame, number).duration_ms;
    do {
        const uint32_t part_ms = MIN(left_ms, LONGEST_STEP_MS);
        left_ms -= part_ms;
        timeline->elapsed_ms += part_ms;
        uint8_t step[STEP_BYTES] = {(uint8_t)(sheet->first_shape + number)};
        for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
            const uint64_t end = (timeline->elapsed_ms * rates[i] + 500) / 1000;
            step[1 + i] = (uint8_t)(MAX(end, timeline->ticks[i] + 1) - timeline->ticks[i]);
            timeline->ticks[i] += step[1 + i];
        }
        g_byte_array_append(timeline->bytes, step, sizeof step);
    } while (left_ms);
}

/* As in Aseprite, each way of a bounce is a pass, and does not repeat the frame it turns on. */
static void add_passes(Timeline *timeline, const Sheet *sheet, const ArtTag *tag) {
    const unsigned length = tag->last - tag->first + 1;
    const bool bounces =
        length > 1 && (tag->order == PLAY_BOUNCE || tag->order == PLAY_BOUNCE_BACKWARD);
    bool backward = tag->order == PLAY_BACKWARD || tag->order == PLAY_BOUNCE_BACKWARD;
    const unsigned passes = tag->repeats ? tag->repeats : 1U + bounces;
    for (unsigned pass = 0; pass < passes; pass++, backward ^= bounces) {
        const bool turns = bounces && pass > 0;
        for (unsigned i = turns; i < length - (turns && !tag->repeats); i++) {
            add_frame(timeline, sheet, backward ? tag->last - i : tag->first + i);
        }
    }
}

/* Returns its number, or minus the steps by which it is too long. */
static int add_animation(ArtBank *bank, const Sheet *sheet, const ArtTag *tag) {
    g_autoptr(GByteArray) bytes = g_byte_array_set_size(g_byte_array_new(), HEAD_BYTES);
    Timeline timeline = {.bytes = bytes};
    add_passes(&timeline, sheet, tag);
    if (step_count(&timeline) > STEP_LIMIT) {
        return STEP_LIMIT - (int)step_count(&timeline);
    }
    bytes->data[0] = (uint8_t)(step_count(&timeline) - 1);
    bytes->data[1] = tag->repeats == 0;
    return (int)pool_add(&bank->animations, bytes->data, bytes->len);
}

bool bank_make_animations(ArtBank *bank, GError **error) {
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        const GArray *tags = sheet->artwork->tags;
        const ArtTag whole = {.last = sheet->artwork->frames->len - 1};
        for (guint j = 0; j <= tags->len; j++) {
            const ArtTag *tag = j < tags->len ? &g_array_index(tags, ArtTag, j) : &whole;
            const int number = add_animation(bank, sheet, tag);
            if (number < 0 && tag != &whole) {
                return error_set(error,
                                 "%s: the tag \"%s\" is %d steps longer than the %d that an "
                                 "animation can have. Repeat it less often.",
                                 sheet->path, tag->name, -number, STEP_LIMIT);
            }
            g_array_append_val(sheet->animations, number);
        }
    }
    const unsigned count = bank->animations.items->len;
    return count <= ANIMATION_LIMIT ||
           error_set(error,
                     "the art has %u different animations, %u more than a program can have. Choose "
                     "some with --only.",
                     count, count - ANIMATION_LIMIT);
}
