/* What a survey notes as calls begin, read, draw and end. */
#include "discover/survey_state.h"

#include "picture/rect.h"

enum { READ_GAP = 256, STACK_REACH = 256, HARDWARE = 0xff8000, VIDEO_BASE_MIDDLE = 0xff8203 };
enum { SPRITE_AREA_LIMIT = 128 * 128, SAMPLE_LIMIT = 24, POINTER_REACH = 1024 };

static Routine *routine_at(Survey *survey, uint32_t entry) {
    Routine *routine = g_hash_table_lookup(survey->routines, GUINT_TO_POINTER(entry));
    if (!routine) {
        routine = routine_new(entry);
        g_hash_table_insert(survey->routines, GUINT_TO_POINTER(entry), routine);
    }
    return routine;
}

void survey_on_entered(void *context, const Call *call, const uint32_t *registers) {
    Survey *survey = context;
    Routine *routine = routine_at(survey, call->entry);
    routine->calls++;
    routine->is_interrupt = call->kind == CALL_INTERRUPT;
    Activation *active = &survey->stack[call->depth];
    *active = (Activation){routine, call->kind, .reads = g_array_set_size(active->reads, 0),
                           .cells = g_array_set_size(active->cells, 0)};
    memcpy(active->arguments.registers, registers, sizeof active->arguments.registers);
    for (uint32_t i = 0; i < STACK_WORDS; i++) {
        active->arguments.stack[i] = ram_word(survey->ram, (call->stack & BUS_MASK) + 4 + 2 * i);
    }
}

void survey_on_accessed(void *context, const Call *call, Access access) {
    Survey *survey = context;
    if (!access.is_write && access.address < HARDWARE &&
        access.address + STACK_REACH - (call->stack & BUS_MASK) > 2 * STACK_REACH) {
        spans_add(survey->stack[call->depth].reads,
                  (Span){access.address, access.address + access.size - 1}, READ_GAP);
    } else if (access.is_write && (access.address | 1) == VIDEO_BASE_MIDDLE) {
        void *key = GUINT_TO_POINTER(survey->instruction);
        if (!g_tree_lookup(survey->flips, key)) {
            const Flip flip = {call->entry, survey->instruction, 0};
            g_tree_insert(survey->flips, key, g_memdup2(&flip, sizeof flip));
        }
        ((Flip *)g_tree_lookup(survey->flips, key))->writes++;
    }
}

static void add_reads(GArray *to, const GArray *from) {
    for (guint i = 0; i < from->len; i++) {
        spans_add(to, g_array_index(from, Span, i), READ_GAP);
    }
}

/* Lays `drawing`, whose pixels are in the survey's sighting, over what the call has drawn. */
static void add_part(Survey *survey, Activation *active, const Drawing *drawing) {
    const Rect area = survey->sighting.area;
    active->is_sprawling |= area.width * area.height > SPRITE_AREA_LIMIT ||
                            (active->parts++ && active->screen != drawing->screen) ||
                            active->cells->len > 2 * SPRITE_AREA_LIMIT / CELL_PIXELS;
    active->screen = drawing->screen;
    active->routine->is_sprawling |= active->is_sprawling;
    if (active->is_sprawling) {
        return;
    }
    tally_add(&active->routine->parts, &survey->sighting);
    uint16_t slots[SCREEN_CELLS] = {0};
    for (guint i = 0; i < active->cells->len; i++) {
        slots[cell_index(&g_array_index(active->cells, Cell, i))] = (uint16_t)(i + 1);
    }
    for (const Cell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++) {
        if (!slots[cell_index(cell)]) {
            g_array_append_vals(active->cells, cell, 1);
            continue;
        }
        Cell *earlier = &g_array_index(active->cells, Cell, slots[cell_index(cell)] - 1);
        for (int plane = 0; plane < CELL_PLANES; plane++) {
            earlier->planes[plane] = cell->planes[plane];
            earlier->drawn[plane] |= cell->drawn[plane];
        }
    }
}

static bool read_near(const Activation *active, uint32_t address) {
    for (guint i = 0; i < active->reads->len; i++) {
        const Span span = g_array_index(active->reads, Span, i);
        if (address <= span.last && span.first < address + POINTER_REACH) {
            return true;
        }
    }
    return false;
}

/* Keeps an even choice from all of the routine's calls. */
static void take_sample(Survey *survey, const Activation *active) {
    GPtrArray *samples = active->routine->samples;
    if (samples->len == SAMPLE_LIMIT) {
        const uint64_t slot = g_rand_int(survey->random) % active->routine->drawing_calls;
        if (slot >= SAMPLE_LIMIT) {
            return;
        }
        g_ptr_array_remove_index_fast(samples, (guint)slot);
    }
    Sample *sample = g_new(Sample, 1);
    *sample = (Sample){active->arguments, .drew = survey->sighting};
    survey->sighting.picture = (IndexedPicture){0};
    for (unsigned i = 0; i < POINTER_COUNT; i++) {
        const uint32_t address = arguments_pointer(&active->arguments, i);
        if (address < survey->ram.size && read_near(active, address)) {
            const uint32_t size = MIN(SAMPLE_BYTES, survey->ram.size - address);
            sample->memory[i] = (Ram){g_memdup2(survey->ram.bytes + address, size), size};
        }
    }
    g_ptr_array_add(samples, sample);
}

static Activation *caller_of(Survey *survey, int depth) {
    const bool has_one = depth > 0 && survey->stack[depth].kind != CALL_INTERRUPT;
    return has_one ? &survey->stack[depth - 1] : NULL;
}

void survey_on_left(void *context, const Call *call) {
    Survey *survey = context;
    Activation *active = &survey->stack[call->depth];
    if (!active->drew) {
        return;
    }
    Routine *routine = active->routine;
    const Drawing whole = {active->screen, (Cell *)active->cells->data,
                           .count = active->cells->len};
    sighting_from_drawing(&whole, &survey->sighting);
    const Rect area = survey->sighting.area;
    active->is_sprawling |= area.width * area.height > SPRITE_AREA_LIMIT;
    routine->is_sprawling |= active->is_sprawling;
    routine->drawing_calls++;
    routine->calls_of_many_parts += active->parts > 1;
    routine->joined_pixels += survey->sighting.pixels;
    Activation *caller = caller_of(survey, call->depth);
    if (caller && !active->clears) {
        caller->is_sprawling |= active->is_sprawling;
        add_part(survey, caller, &whole);
        add_reads(caller->reads, active->reads);
    }
    if (!active->is_sprawling && survey->sighting.pixels) {
        add_reads(routine->reads, active->reads);
        tally_add(&routine->joined, &survey->sighting);
        take_sample(survey, active);
    }
}

typedef struct {
    Tally *tally;
    Sighting *sighting;
} Counter;

static void count_part(void *context, const Drawing *part) {
    const Counter *counter = context;
    sighting_from_drawing(part, counter->sighting);
    tally_add(counter->tally, counter->sighting);
}

/* Code that is reached through a pointer and reads nothing is itself the sprite. Its drawing goes
 * to its caller, which will also call those that have not been seen. */
static Routine *routine_to_credit(Survey *survey, const Call *call) {
    const Activation *active = &survey->stack[call->depth];
    if (call->entry != active->routine->entry) {
        Routine *place = routine_at(survey, call->entry);
        place->is_uncalled = true;
        place->calls++;
        return place;
    }
    if (call->kind != CALL_INDIRECT || active->reads->len || call->depth == 0) {
        return active->routine;
    }
    Routine *caller = survey->stack[call->depth - 1].routine;
    g_hash_table_add(caller->compiled, GUINT_TO_POINTER(call->entry));
    return caller;
}

void survey_on_drew(void *context, const Call *call, Drawing *drawing) {
    Survey *survey = context;
    Sighting *seen = &survey->sighting;
    sighting_from_drawing(drawing, seen);
    Routine *routine = routine_to_credit(survey, call);
    for (int depth = call->depth;; depth--) {
        Activation *active = &survey->stack[depth];
        const Activation *caller = caller_of(survey, depth);
        active->drew = true;
        g_hash_table_add(survey->drew_in_frame, active->routine);
        if (!caller) {
            break;
        }
        if (depth > 1) {
            g_hash_table_add(active->routine->callers, caller->routine);
            g_hash_table_add(caller->routine->callees, active->routine);
        }
    }
    g_hash_table_add(survey->drew_in_frame, routine);
    survey->stack[call->depth].clears = drawing->count == SCREEN_CELLS;
    add_part(survey, &survey->stack[call->depth], drawing);
    add_reads(routine->reads, survey->stack[call->depth].reads);
    survey->pixels += seen->pixels;
    routine->pixels += seen->pixels;
    routine->by_blitter |= drawing->by_blitter;
    routine->bounds = rect_union(routine->bounds, seen->area);
    const bool is_fill = seen->is_fill;
    tally_add(&routine->splits[SPLIT_NONE], seen);
    for (Split split = SPLIT_PLACES; split < SPLIT_KINDS; split++) {
        drawing_split(drawing, is_fill ? SPLIT_NONE : split, count_part,
                      &(Counter){&routine->splits[split], seen});
    }
    scrolling_add(survey->scrolling, drawing, routine->bounds);
    survey_own_pixels(survey, routine, drawing);
}
