#include "discover/survey_state.h"

static void on_reached(void *context, uint32_t address) {
    Survey *survey = context;
    survey->instruction = address;
    if (address < survey->ram.size) {
        survey->is_instruction[address / 2] = true;
    }
}

static void on_found_screen(void *context, uint32_t screen) {
    Survey *survey = context;
    g_autofree Cell *cells = g_new(Cell, SCREEN_CELLS);
    const Drawing drawing = drawing_of_screen(survey->ram, screen, cells);
    survey_own_pixels(survey, survey->unseen, &drawing);
}

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *context) {
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

Survey *survey_new(Ram ram, const Atlas *atlas) {
    Survey *survey = g_new(Survey, 1);
    const TracerClient client = {survey_on_drew, on_found_screen,    survey_on_entered,
                                 survey_on_left, survey_on_accessed, on_reached,
                                 survey};
    *survey = (Survey){
        .ram = ram,
        .tracer = tracer_new(ram, client),
        .routines = g_hash_table_new_full(NULL, NULL, NULL, routine_free),
        .is_instruction = g_new0(bool, ram.size / 2 + CODE_BYTES),
        .random = g_rand_new_with_seed(1),
        .scrolling = scrolling_new(),
        .drew_in_frame = g_hash_table_new(NULL, NULL),
        .screens = g_tree_new_with_data(compare_keys, NULL),
        .flips = g_tree_new_full(compare_keys, NULL, NULL, g_free),
        .pruner = atlas ? pruner_new(atlas) : NULL,
        .owners = atlas ? g_new0(Routine *, (size_t)ram.size * CELL_PIXELS / CELL_BYTES) : NULL,
        .unseen = routine_new(0),
    };
    for (int depth = 0; depth < CALL_DEPTH_LIMIT; depth++) {
        survey->stack[depth].reads = g_array_new(false, false, sizeof(Span));
        survey->stack[depth].cells = g_array_new(false, false, sizeof(Cell));
    }
    return survey;
}

void survey_free(Survey *survey) {
    for (int depth = 0; depth < CALL_DEPTH_LIMIT; depth++) {
        g_array_unref(survey->stack[depth].reads);
        g_array_unref(survey->stack[depth].cells);
    }
    tracer_free(survey->tracer);
    g_hash_table_unref(survey->routines);
    g_free(survey->is_instruction);
    g_rand_free(survey->random);
    indexed_picture_clear(&survey->sighting.picture);
    scrolling_free(survey->scrolling);
    g_hash_table_unref(survey->drew_in_frame);
    g_tree_unref(survey->screens);
    g_tree_unref(survey->flips);
    g_clear_pointer(&survey->pruner, pruner_free);
    g_free(survey->owners);
    routine_free(survey->unseen);
    g_free(survey);
}

TraceListener survey_listener(Survey *survey) {
    return tracer_listener(survey->tracer);
}

void survey_end_frame(Survey *survey, uint32_t base, const Frame *frame, bool recognised) {
    survey->frames++;
    if (frame->picture.width != SCREEN_COLUMNS * CELL_PIXELS) {
        survey->wide_frames++;
        tracer_forget(survey->tracer);
        return;
    }
    tracer_end_frame(survey->tracer, base);
    void *screen = GUINT_TO_POINTER(tracer_screen_at(survey->tracer, base));
    if (screen) {
        g_tree_insert(survey->screens, screen, (char *)g_tree_lookup(survey->screens, screen) + 1);
    }
    GHashTableIter routines;
    g_hash_table_iter_init(&routines, survey->drew_in_frame);
    for (void *routine; g_hash_table_iter_next(&routines, &routine, NULL);) {
        routine_end_frame(routine, frame, survey->ram);
    }
    g_hash_table_remove_all(survey->drew_in_frame);
    if (survey->pruner && screen && recognised) {
        survey_find_misses(survey, base, frame);
    }
}
