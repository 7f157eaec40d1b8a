/* From a finished survey to its JSON and contact sheets. */
#include "discover/survey_state.h"

#include "base/files.h"
#include "picture/contact_sheet.h"
#include "picture/png.h"

enum { READ_GAP = 2048, CALLER_LIMIT = 8 };

static json_t *spans_json(GArray *spans, uint32_t gap) {
    spans_coalesce(spans, gap);
    json_t *list = json_array();
    for (guint i = 0; i < spans->len; i++) {
        const Span span = g_array_index(spans, Span, i);
        json_array_append_new(list, json_pack("{si si}", "first", span.first, "last", span.last));
    }
    return list;
}

static int compare_entries(const void *a, const void *b) {
    return (int)((const Routine *)a)->entry - (int)((const Routine *)b)->entry;
}

static json_t *callers_json(const Routine *routine) {
    g_autoptr(GList) callers =
        g_list_sort(g_hash_table_get_keys(routine->callers), compare_entries);
    json_t *list = json_array();
    for (const GList *each = callers; each && json_array_size(list) < CALLER_LIMIT;
         each = each->next) {
        json_array_append_new(list, json_integer(((const Routine *)each->data)->entry));
    }
    return list;
}

static json_t *misses_json(Routine *routine) {
    const Rect area = routine->missed_area;
    return !routine->missed_pixels
               ? NULL
               : json_pack("{sI so s{si si si si}}", "pixels", (json_int_t)routine->missed_pixels,
                           "frames", spans_json(routine->missed_frames, 1), "area", "x", area.x,
                           "y", area.y, "width", area.width, "height", area.height);
}

static guint commonest_size(const Tally *tally) {
    guint best = 0;
    gsize most = 0;
    GHashTableIter sizes;
    g_hash_table_iter_init(&sizes, tally->sizes);
    for (void *size, *uses; g_hash_table_iter_next(&sizes, &size, &uses);) {
        if (GPOINTER_TO_SIZE(uses) > most) {
            most = GPOINTER_TO_SIZE(uses);
            best = GPOINTER_TO_UINT(size);
        }
    }
    return best;
}

static const Tally *tally_of(Routine *routine) {
    return routine_joins(routine) ? &routine->joined : &routine->splits[routine_split(routine)];
}

static json_t *routine_json(const Survey *survey, Routine *routine) {
    const bool joins = routine_joins(routine);
    const Routine *whole = routine_whole(routine);
    const Split split = routine_split(routine);
    const bool draws_one = joins || (split == SPLIT_NONE && !routine->is_sprawling);
    const guint size = commonest_size(tally_of(routine));
    const uint64_t pixels = joins ? routine->joined_pixels : routine->pixels;
    const uint32_t span = routine->active.last - routine->active.first + 1;
    return json_pack(
        "{si sI sf si si sI sf s{si si} si so so sb sb sb si sb so? ss so? so?}", "entry",
        routine->entry, "calls", (json_int_t)routine->calls, "calls_per_frame",
        (double)routine->calls / span, "first_frame", routine->active.first, "last_frame",
        routine->active.last, "pixels", (json_int_t)pixels, "share",
        (double)pixels / (double)MAX(survey->pixels, 1), "typical_size", "width", size >> 16,
        "height", size & UINT16_MAX, "pictures", g_hash_table_size(tally_of(routine)->seen),
        "reads", spans_json(routine->reads, READ_GAP), "callers", callers_json(routine), "blitter",
        routine->by_blitter, "interrupt", routine->is_interrupt, "main_loop", routine->is_uncalled,
        "compiled_sprites", g_hash_table_size(routine->compiled), "joins", joins, "part_of",
        whole ? json_integer(whole->entry) : NULL, "split", split_names[split], "sprite",
        draws_one && !whole ? json_incref(routine_layout(routine)) : NULL, "missed",
        misses_json(routine));
}

static bool save_sheet(Routine *routine, const char *folder, json_t *facts, GError **error) {
    const GArray *examples = tally_of(routine)->examples;
    g_autofree char *name = g_strdup_printf("%06x.png", routine->entry);
    json_object_set_new(facts, "sheet", examples->len ? json_string(name) : json_null());
    if (!examples->len) {
        return true;
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_auto(ColorPicture) sheet = {0};
    contact_sheet_draw((const IndexedPicture *)examples->data, examples->len, routine->palette,
                       &sheet);
    return png_save_color(path, &sheet, error);
}

static uint64_t weight_of(const Routine *routine) {
    return routine->missed_pixels ? routine->missed_pixels
                                  : MAX(routine->pixels, routine->joined_pixels);
}

static int compare_weights(const void *a, const void *b) {
    const Routine *first = *(Routine *const *)a;
    const Routine *second = *(Routine *const *)b;
    const int order =
        (weight_of(first) < weight_of(second)) - (weight_of(first) > weight_of(second));
    return order ? order : compare_entries(first, second);
}

/* Those that wrote to a screen, or missed pixels, and those that they are parts of. */
static GPtrArray *choose_routines(const Survey *survey) {
    GPtrArray *chosen = g_ptr_array_new();
    GHashTableIter routines;
    g_hash_table_iter_init(&routines, survey->routines);
    for (void *value; g_hash_table_iter_next(&routines, NULL, &value);) {
        Routine *routine = value;
        const bool draws = routine->pixels || routine_joins(routine);
        if (survey->pruner ? routine->missed_pixels > 0 : draws) {
            g_ptr_array_add(chosen, value);
        }
    }
    for (guint i = 0; i < chosen->len; i++) {
        Routine *whole = routine_whole(chosen->pdata[i]);
        if (whole && !g_ptr_array_find(chosen, whole, NULL)) {
            g_ptr_array_add(chosen, whole);
        }
    }
    g_ptr_array_sort(chosen, compare_weights);
    return chosen;
}

static gboolean add_screen(void *address, void *frames, void *list) {
    json_array_append_new(list, json_pack("{si si}", "address", GPOINTER_TO_UINT(address), "frames",
                                          GPOINTER_TO_UINT(frames)));
    return false;
}

static gboolean add_flip(G_GNUC_UNUSED void *key, void *value, void *list) {
    const Flip *flip = value;
    json_array_append_new(list, json_pack("{si si sI}", "routine", flip->routine, "instruction",
                                          flip->instruction, "count", (json_int_t)flip->writes));
    return false;
}

bool survey_save(Survey *survey, const char *folder, GError **error) {
    g_autoptr(GPtrArray) chosen = choose_routines(survey);
    json_t *screens = json_array();
    json_t *flips = json_array();
    json_t *routines = json_array();
    g_tree_foreach(survey->screens, add_screen, screens);
    g_tree_foreach(survey->flips, add_flip, flips);
    bool done = true;
    for (guint i = 0; done && i < chosen->len; i++) {
        json_t *facts = routine_json(survey, chosen->pdata[i]);
        done = save_sheet(chosen->pdata[i], folder, facts, error);
        json_array_append_new(routines, facts);
    }
    json_t *findings = json_pack(
        "{si si so so so so so so? so?}", "frames", survey->frames, "wide_frames",
        survey->wide_frames, "screens", screens, "flips", flips, "routines", routines, "backdrops",
        scrolling_backdrops(survey->scrolling), "signature", survey_signature(survey, chosen),
        "missed_frames", survey->pruner ? json_integer(survey->missed_frames) : NULL,
        "missed_unseen", misses_json(survey->unseen));
    g_autofree char *text = json_dumps(findings, JSON_COMPACT);
    json_decref(findings);
    g_autofree char *path = g_build_filename(folder, FINDINGS_FILE, NULL);
    return done && file_write(path, text, strlen(text), error);
}
