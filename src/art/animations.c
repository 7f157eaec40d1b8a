#include "art/bank.h"
#include "base/error.h"

enum { LONGEST_STEP_MS = 4000, NO_STEP = 0xff, COUNTED_STEPS = 1 << 16 };

static const unsigned rates[] = {60, 50};

typedef struct {
    GArray *steps;
    uint64_t elapsed_ms, ticks[G_N_ELEMENTS(rates)];
} Timeline;

/* Rounds the moment at which each step ends, not its length, so that errors do not add up. */
static void add_frame(Timeline *timeline, const Sheet *sheet, unsigned number) {
    uint32_t left_ms = g_array_index(sheet->artwork->frames, ArtFrame, number).duration_ms;
    do {
        const uint32_t part_ms = MIN(left_ms, LONGEST_STEP_MS);
        left_ms -= part_ms;
        timeline->elapsed_ms += part_ms;
        Step step = {.shape = (uint8_t)(sheet->first_shape + number)};
        for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
            const uint64_t end = (timeline->elapsed_ms * rates[i] + 500) / 1000;
            step.frames[i] = (uint8_t)(MAX(end, timeline->ticks[i] + 1) - timeline->ticks[i]);
            timeline->ticks[i] += step.frames[i];
        }
        g_array_append_val(timeline->steps, step);
    } while (left_ms);
}

/* As in Aseprite, each way of a bounce is a pass, and does not repeat the frame it turns on. */
static void add_passes(Timeline *timeline, const Sheet *sheet, const ArtTag *tag) {
    const unsigned length = tag->last - tag->first + 1;
    const bool bounces =
        length > 1 && (tag->order == PLAY_BOUNCE || tag->order == PLAY_BOUNCE_BACKWARD);
    bool backward = tag->order == PLAY_BACKWARD || tag->order == PLAY_BOUNCE_BACKWARD;
    const unsigned passes = tag->repeats ? tag->repeats : 1U + bounces;
    for (unsigned pass = 0; pass < passes && timeline->steps->len < COUNTED_STEPS;
         pass++, backward ^= bounces) {
        const bool turns = bounces && pass > 0;
        for (unsigned i = turns; i < length - (turns && !tag->repeats); i++) {
            add_frame(timeline, sheet, backward ? tag->last - i : tag->first + i);
        }
    }
}

/* Returns its first step. One that is not `needed` gives -1 if there is no room for it. */
static int add_animation(ArtBank *bank, const Sheet *sheet, const ArtTag *tag, bool needed) {
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(Step));
    add_passes(&(Timeline){.steps = steps}, sheet, tag);
    Step *all = (Step *)steps->data;
    all[steps->len - 1].next = tag->repeats ? NO_STEP : 0;
    const size_t size = steps->len * sizeof(Step);
    const int known = pool_find(&bank->animations, all, size);
    if (known >= 0) {
        return g_array_index(bank->first_steps, int, (guint)known);
    }
    const int first = (int)bank->steps->len;
    if (!needed && bank->steps->len + steps->len > STEP_LIMIT) {
        return -1;
    }
    pool_add(&bank->animations, all, size);
    g_array_append_val(bank->first_steps, first);
    for (guint i = 0; i < steps->len; i++) {
        const bool is_last = i + 1 == steps->len;
        all[i].next = (uint8_t)(is_last ? (tag->repeats ? NO_STEP : first) : first + (int)i + 1);
    }
    g_array_append_vals(bank->steps, all, steps->len);
    return first;
}

bool bank_make_animations(ArtBank *bank, GError **error) {
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        const GArray *tags = sheet->artwork->tags;
        for (guint j = 0; j < tags->len && bank->steps->len < COUNTED_STEPS; j++) {
            const int first = add_animation(bank, sheet, &g_array_index(tags, ArtTag, j), true);
            g_array_append_val(sheet->animations, first);
        }
        if (bank->steps->len > STEP_LIMIT) {
            return error_set(error,
                             "%s: makes %u steps of animation, %u more than a program can have. "
                             "Repeat less, or choose tags with --only.",
                             sheet->path, bank->steps->len, bank->steps->len - STEP_LIMIT);
        }
    }
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        const ArtTag whole = {.last = sheet->artwork->frames->len - 1};
        const int first = add_animation(bank, sheet, &whole, false);
        g_array_append_val(sheet->animations, first);
    }
    return true;
}
