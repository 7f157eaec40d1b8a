#include "discover/scrolling.h"

#include "stream/limits.h"

enum { LEAST_ROWS = 4, RUN_LIMIT = 1 << 18, GAP = 4096, LEAST_RUNS = 64, LEAST_OVERLAP = 3 };
enum { BACKDROP_LIMIT = 16 };

typedef struct {
    uint64_t key;
    uint32_t source, rows, row_stride, planes;
    uint32_t column;        /* on the screen */
    uint32_t column_stride; /* to the source of the cell on its right; or 0 */
} Run;

struct Scrolling {
    GHashTable *runs;
    /* Of the drawing in hand. */
    uint32_t sources[SCREEN_CELLS + 1];
    Rect bounds;
};

Scrolling *scrolling_new(void) {
    Scrolling *scrolling = g_new0(Scrolling, 1);
    scrolling->runs = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return scrolling;
}

void scrolling_free(Scrolling *scrolling) {
    g_hash_table_unref(scrolling->runs);
    g_free(scrolling);
}

static void add_run(void *context, const Drawing *column) {
    Scrolling *scrolling = context;
    const Cell *top = column->cells;
    const Rect bounds = scrolling->bounds;
    /* Clipping also makes ever different runs, but only at one edge. */
    const bool is_clipped =
        (top->row == bounds.y) != (top->row + (int32_t)column->count == bounds.y + bounds.height);
    const uint32_t stride =
        column->count < LEAST_ROWS || is_clipped ? 0 : drawing_source_stride(column);
    Run run = {(uint64_t)stride << 32 | top->source << 8 | column->count, top->source,
               column->count, .row_stride = stride, .column = (uint32_t)top->column};
    if (!stride || g_hash_table_size(scrolling->runs) >= RUN_LIMIT ||
        g_hash_table_contains(scrolling->runs, &run)) {
        return;
    }
    for (guint i = 0; i < column->count; i++) {
        run.planes = MAX(run.planes, column->cells[i].source_planes);
    }
    const uint32_t across = scrolling->sources[cell_index(top) + 1] - top->source;
    run.column_stride = across <= UINT16_MAX ? across : 0;
    g_hash_table_add(scrolling->runs, g_memdup2(&run, sizeof run));
}

void scrolling_add(Scrolling *scrolling, const Drawing *drawing, Rect bounds) {
    if (drawing->count < LEAST_ROWS) {
        return;
    }
    scrolling->bounds = bounds;
    for (guint i = 0; i < drawing->count; i++) {
        scrolling->sources[cell_index(&drawing->cells[i])] = drawing->cells[i].source;
    }
    drawing_split(drawing, SPLIT_SOURCES, add_run, scrolling);
    for (guint i = 0; i < drawing->count; i++) {
        scrolling->sources[cell_index(&drawing->cells[i])] = 0;
    }
}

static int compare_runs(const void *a, const void *b) {
    const uint64_t first = (*(Run *const *)a)->key;
    const uint64_t second = (*(Run *const *)b)->key;
    return (first > second) - (first < second);
}

static uint32_t end_of(const Run *run) {
    return run->source + (run->rows - 1) * run->row_stride + 2 * run->planes;
}

/* The runs have one row stride, lie close together in order, and end at `end`. */
static json_t *describe(Run *const *runs, guint count, uint32_t end) {
    const uint32_t start = runs[0]->source;
    const uint32_t row_stride = runs[0]->row_stride;
    g_autofree bool *is_read = g_new0(bool, end - start);
    g_autofree uint32_t *votes = g_new0(uint32_t, UINT16_MAX + 1);
    uint64_t reads = 0;
    uint64_t cells = 0;
    uint32_t planes = 0;
    uint32_t column_stride = 0;
    for (Run *const *run = runs; run < runs + count; run++) {
        for (uint32_t at = (*run)->source; at < end_of(*run); at += row_stride, reads++) {
            cells += !is_read[at - start];
            is_read[at - start] = true;
        }
        planes = MAX(planes, (*run)->planes);
        const uint32_t across = (*run)->column_stride;
        column_stride = across && ++votes[across] > votes[column_stride] ? across : column_stride;
    }
    if (count < LEAST_RUNS || reads < LEAST_OVERLAP * cells) {
        return NULL;
    }
    column_stride = column_stride ? column_stride : 2 * planes;
    /* Its edges may never show but through masked tiles, so it is taken to span the screen. */
    const uint32_t origin = start - MIN(runs[0]->column * column_stride, start);
    const uint32_t outer = MAX(row_stride, column_stride);
    const uint32_t lines = (end - origin + outer - 1) / outer;
    const uint32_t line = outer / MIN(row_stride, column_stride);
    const bool runs_down = column_stride > row_stride;
    return json_pack(
        "{si si si si si si}", "address", origin, "width",
        MIN((runs_down ? MAX(lines, SCREEN_COLUMNS) : line) * CELL_PIXELS, SPRITE_SIDE_LIMIT),
        "height", MIN(runs_down ? line : lines, SPRITE_SIDE_LIMIT), "planes", planes, "row_stride",
        row_stride, "column_stride", column_stride);
}

json_t *scrolling_backdrops(const Scrolling *scrolling) {
    guint count = 0;
    g_autofree Run **runs = (Run **)g_hash_table_get_keys_as_array(scrolling->runs, &count);
    qsort(runs, count, sizeof(void *), compare_runs);
    json_t *backdrops = json_array();
    for (guint first = 0, next = 0; first < count && json_array_size(backdrops) < BACKDROP_LIMIT;
         first = next) {
        uint32_t end = end_of(runs[first]);
        for (; next < count && runs[next]->row_stride == runs[first]->row_stride &&
               runs[next]->source <= end + GAP;
             next++) {
            end = MAX(end, end_of(runs[next]));
        }
        json_t *backdrop = describe(runs + first, next - first, end);
        if (backdrop) {
            json_array_append_new(backdrops, backdrop);
        }
    }
    return backdrops;
}
