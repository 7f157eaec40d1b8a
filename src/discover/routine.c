#include "discover/routine.h"

#include <xxhash.h>

enum { ENTRY_COST = 48, SEEN_LIMIT = 1 << 17, SPAN_LIMIT = 4096, LEAST_CALLS = 3, LEVELS = 4 };

static void tally_init(Tally *tally) {
    *tally = (Tally){.seen = g_hash_table_new(NULL, NULL),
                     .sizes = g_hash_table_new(NULL, NULL),
                     .examples = g_array_new(false, false, sizeof(IndexedPicture))};
    g_array_set_clear_func(tally->examples, (GDestroyNotify)indexed_picture_clear);
}

static void tally_clear(Tally *tally) {
    g_hash_table_unref(tally->seen);
    g_hash_table_unref(tally->sizes);
    g_array_unref(tally->examples);
}

/* The examples are an even choice from all the distinct pictures. */
static void keep_example(Tally *tally, const IndexedPicture *picture, uint64_t hash) {
    const guint count = tally->examples->len;
    const guint slot = count < SHEET_LIMIT ? count : (guint)(hash % g_hash_table_size(tally->seen));
    if (slot >= SHEET_LIMIT) {
        return;
    }
    if (slot < count) {
        g_array_remove_index(tally->examples, slot);
    }
    IndexedPicture copy = *picture;
    copy.pixels = g_memdup2(picture->pixels, (size_t)picture->width * picture->height);
    g_array_append_val(tally->examples, copy);
}

void tally_add(Tally *tally, const Sighting *sighting) {
    if (!sighting->pixels) {
        return;
    }
    const IndexedPicture *picture = &sighting->picture;
    tally->parts++;
    tally->rows += picture->height;
    tally->cost++;
    void *size = GUINT_TO_POINTER(picture->width << 16 | picture->height);
    g_hash_table_insert(tally->sizes, size, (char *)g_hash_table_lookup(tally->sizes, size) + 1);
    const uint64_t hash = XXH3_64bits_withSeed(
        picture->pixels, (size_t)picture->width * picture->height, picture->width);
    if (g_hash_table_contains(tally->seen, GSIZE_TO_POINTER(hash))) {
        return;
    }
    tally->cost += sighting->is_fill ? 0 : sighting->pixels + ENTRY_COST;
    if (g_hash_table_size(tally->seen) < SEEN_LIMIT) {
        g_hash_table_add(tally->seen, GSIZE_TO_POINTER(hash));
        keep_example(tally, picture, hash);
    }
}

static bool widen(Span *span, Span other, uint32_t gap) {
    if (other.first > span->last + gap || span->first > other.last + gap) {
        return false;
    }
    *span = (Span){MIN(span->first, other.first), MAX(span->last, other.last)};
    return true;
}

void spans_add(GArray *spans, Span span, uint32_t gap) {
    enum { RECENT = 16 };
    for (guint i = spans->len; i-- > spans->len - MIN(spans->len, RECENT);) {
        if (widen(&g_array_index(spans, Span, i), span, gap)) {
            return;
        }
    }
    g_array_append_val(spans, span);
    for (; spans->len > SPAN_LIMIT; gap *= 2) {
        spans_coalesce(spans, 2 * gap);
    }
}

static int compare_spans(const void *a, const void *b) {
    return (int)((const Span *)a)->first - (int)((const Span *)b)->first;
}

void spans_coalesce(GArray *spans, uint32_t gap) {
    g_array_sort(spans, compare_spans);
    Span *list = (Span *)spans->data;
    guint kept = 0;
    for (guint i = 0; i < spans->len; i++) {
        if (!kept || !widen(&list[kept - 1], list[i], gap)) {
            list[kept++] = list[i];
        }
    }
    g_array_set_size(spans, kept);
}

Routine *routine_new(uint32_t entry) {
    Routine *routine = g_new0(Routine, 1);
    routine->entry = entry;
    routine->callers = g_hash_table_new(NULL, NULL);
    routine->callees = g_hash_table_new(NULL, NULL);
    routine->compiled = g_hash_table_new(NULL, NULL);
    routine->samples = g_ptr_array_new_with_free_func(sample_free);
    routine->reads = g_array_new(false, false, sizeof(Span));
    routine->missed_frames = g_array_new(false, false, sizeof(Span));
    for (int split = 0; split < SPLIT_KINDS; split++) {
        tally_init(&routine->splits[split]);
    }
    tally_init(&routine->joined);
    tally_init(&routine->parts);
    return routine;
}

void routine_free(void *pointer) {
    Routine *routine = pointer;
    g_hash_table_unref(routine->callers);
    g_hash_table_unref(routine->callees);
    g_hash_table_unref(routine->compiled);
    json_decref(routine->layout);
    g_ptr_array_unref(routine->samples);
    g_array_unref(routine->reads);
    g_array_unref(routine->missed_frames);
    for (int split = 0; split < SPLIT_KINDS; split++) {
        tally_clear(&routine->splits[split]);
    }
    tally_clear(&routine->joined);
    tally_clear(&routine->parts);
    g_free(routine);
}

void routine_end_frame(Routine *routine, const Frame *frame, Ram ram) {
    for (uint32_t i = 0; i < CODE_BYTES && ram_holds(ram, routine->entry + i, 1); i++) {
        const uint8_t byte = ram.bytes[routine->entry + i];
        routine->code_varies[i] |= routine->frames && routine->code[i] != byte;
        routine->code[i] = byte;
    }
    routine->active =
        (Span){routine->frames++ ? routine->active.first : frame->number, frame->number};
    unsigned brightness = 1;
    for (int i = 1; i < PALETTE_SIZE; i++) {
        const Color a = frame->palette[i];
        const Color b = frame->palette[i - 1];
        brightness +=
            (unsigned)(ABS(a.red - b.red) + ABS(a.green - b.green) + ABS(a.blue - b.blue));
    }
    if (brightness > routine->brightness) {
        routine->brightness = brightness;
        memcpy(routine->palette, frame->palette, sizeof routine->palette);
    }
}

json_t *routine_layout(Routine *routine) {
    if (!routine->is_inferred) {
        routine->is_inferred = true;
        routine->layout = layout_infer(routine->samples);
    }
    return routine->layout;
}

static bool has_slivers(const Routine *routine) {
    return routine->parts.rows <= 2 * routine->parts.parts;
}

static bool may_join(const Routine *routine) {
    return !routine->is_sprawling && routine->drawing_calls >= LEAST_CALLS &&
           10 * routine->calls_of_many_parts >= routine->drawing_calls &&
           (has_slivers(routine) || 10 * routine->joined.cost <= 11 * routine->parts.cost);
}

static bool calls_a_joiner(const Routine *routine, int levels) {
    GHashTableIter callees;
    g_hash_table_iter_init(&callees, routine->callees);
    for (void *callee; levels > 0 && g_hash_table_iter_next(&callees, &callee, NULL);) {
        if (may_join(callee) || calls_a_joiner(callee, levels - 1)) {
            return true;
        }
    }
    return false;
}

/* Sprites that are whole already are joined further only on better evidence than a tie. */
bool routine_joins(Routine *routine) {
    return may_join(routine) &&
           (has_slivers(routine) || !calls_a_joiner(routine, LEVELS) ||
            3 * g_hash_table_size(routine->joined.seen) <= g_hash_table_size(routine->parts.seen) ||
            routine_layout(routine));
}

static Routine *whole_within(const Routine *routine, int levels) {
    Routine *whole = NULL;
    GHashTableIter callers;
    g_hash_table_iter_init(&callers, routine->callers);
    for (void *key; levels > 0 && g_hash_table_iter_next(&callers, &key, NULL);) {
        Routine *outer = whole_within(key, levels - 1);
        if (!outer && !routine_joins(key)) {
            return NULL;
        }
        outer = outer ? outer : key;
        whole = whole && whole->entry < outer->entry ? whole : outer;
    }
    return whole;
}

Routine *routine_whole(const Routine *routine) {
    return whole_within(routine, LEVELS);
}

Split routine_split(const Routine *routine) {
    Split best = SPLIT_NONE;
    for (Split split = SPLIT_PLACES; split < SPLIT_KINDS; split++) {
        if (7 * routine->splits[split].cost < 6 * routine->splits[best].cost) {
            best = split;
        }
    }
    return best;
}
