#include "trace/drawing.h"

#include "picture/rect.h"

const char *const split_names[] = {
    [SPLIT_NONE] = "none", [SPLIT_PLACES] = "places", [SPLIT_SOURCES] = "sources", NULL};

/* How far, in cells and rows, a sprite's next write may be from those before it. */
enum { REACH_ACROSS = 2, REACH_DOWN = 2 };

static void split_by_places(const Drawing *drawing, PartTaker *take, void *context) {
    Drawing part = {drawing->screen, drawing->cells, 0, .by_blitter = drawing->by_blitter};
    Rect near = {0};
    for (Cell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++) {
        if (part.count && !rect_contains(near, (Rect){cell->column, cell->row, 1, 1})) {
            take(context, &part);
            part.cells = cell;
            part.count = 0;
            near = (Rect){0};
        }
        part.count++;
        near = rect_union(near, (Rect){cell->column - REACH_ACROSS, cell->row - REACH_DOWN,
                                       2 * REACH_ACROSS + 1, 2 * REACH_DOWN + 1});
    }
    take(context, &part);
}

/* From a cell to the one below: the steps in its source and in the order of writing. 0 if there is
 * no cell below. */
typedef uint64_t Link;

typedef struct {
    const Cell *grid[SCREEN_CELLS + 2 * SCREEN_COLUMNS];
    Link usual[8]; /* those that came twice running */
    unsigned usual_count;
} Columns;

static Link link_below(const Columns *columns, int index) {
    const Cell *cell = columns->grid[index];
    const Cell *below = columns->grid[index + SCREEN_COLUMNS];
    if (!cell || !below) {
        return 0;
    }
    return (Link)(below->source - cell->source) << 32 | (uint32_t)(below - cell);
}

static bool is_usual(const Columns *columns, Link link) {
    for (unsigned i = 0; i < MIN(columns->usual_count, G_N_ELEMENTS(columns->usual)); i++) {
        if (columns->usual[i] == link) {
            return true;
        }
    }
    return false;
}

static void split_into_columns(const Drawing *drawing, PartTaker *take, void *context) {
    Columns columns = {0};
    const Cell *end = drawing->cells + drawing->count;
    for (const Cell *cell = drawing->cells; cell < end; cell++) {
        columns.grid[cell_index(cell)] = cell;
    }
    for (const Cell *cell = drawing->cells; cell < end; cell++) {
        const Link link = link_below(&columns, cell_index(cell));
        if (link && link == link_below(&columns, cell_index(cell) + SCREEN_COLUMNS) &&
            !is_usual(&columns, link)) {
            columns.usual[columns.usual_count++ % G_N_ELEMENTS(columns.usual)] = link;
        }
    }
    Cell run[SCREEN_ROWS];
    Drawing part = {drawing->screen, run, 0, .by_blitter = drawing->by_blitter};
    for (int column = 0; column < SCREEN_COLUMNS; column++) {
        for (int index = column; index < SCREEN_CELLS; index += SCREEN_COLUMNS) {
            if (!columns.grid[index]) {
                continue;
            }
            run[part.count++] = *columns.grid[index];
            if (!is_usual(&columns, link_below(&columns, index))) {
                take(context, &part);
                part.count = 0;
            }
        }
    }
}

static bool has_two_sources(const Cell *cell) {
    return cell->right_source != cell->source + 1 && (cell->source || cell->right_source);
}

static Cell half_of(Cell cell, uint16_t pixels, uint32_t source) {
    for (int plane = 0; plane < CELL_PLANES; plane++) {
        cell.drawn[plane] &= pixels;
    }
    cell.source = source;
    cell.source_planes = 0;
    return cell;
}

/* Text that is eight pixels wide puts two glyphs in a cell. */
static void split_by_sources(const Drawing *drawing, PartTaker *take, void *context) {
    enum { LEFT = 0xff00, RIGHT = 0x00ff };
    g_autofree Cell *cells = g_new(Cell, 2 * (size_t)drawing->count);
    Drawing lefts = {drawing->screen, cells, 0, .by_blitter = drawing->by_blitter};
    Drawing rights = {drawing->screen, cells + drawing->count, 0,
                      .by_blitter = drawing->by_blitter};
    for (const Cell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++) {
        const bool halves = has_two_sources(cell);
        lefts.cells[lefts.count++] = halves ? half_of(*cell, LEFT, cell->source) : *cell;
        if (halves) {
            rights.cells[rights.count++] = half_of(*cell, RIGHT, cell->right_source);
        }
    }
    split_into_columns(&lefts, take, context);
    if (rights.count) {
        split_into_columns(&rights, take, context);
    }
}

void drawing_split(const Drawing *drawing, Split split, PartTaker *take, void *context) {
    if (split == SPLIT_PLACES) {
        split_by_places(drawing, take, context);
    } else if (split == SPLIT_SOURCES) {
        split_by_sources(drawing, take, context);
    } else {
        take(context, drawing);
    }
}
