#include "capture/backdrops.h"

enum { PAGE_LIMIT = 32, LEAST_ROWS = 4, ROWS_AHEAD = 32 };

struct Backdrops {
    GArray *list; /* of Backdrop */
    Ram ram;
    Tracer *tracer;
    Page pages[PAGE_LIMIT];
    unsigned page_count;
};

static bool runs_down(const Backdrop *backdrop) {
    return backdrop->column_stride > backdrop->row_stride;
}

static int64_t page_size(const Backdrop *backdrop) {
    return runs_down(backdrop) ? (int64_t)backdrop->column_stride * backdrop->columns
                               : (int64_t)backdrop->row_stride * backdrop->rows;
}

Backdrops *backdrops_new(const GArray *declared, int32_t shift, Ram ram, Tracer *tracer) {
    Backdrops *backdrops = g_new0(Backdrops, 1);
    backdrops->list = g_array_copy((GArray *)declared);
    backdrops->ram = ram;
    backdrops->tracer = tracer;
    for (guint i = 0; i < declared->len; i++) {
        Backdrop *backdrop = &g_array_index(backdrops->list, Backdrop, i);
        backdrop->address += (uint32_t)shift;
        tracer_add_backdrop(tracer, backdrop->address,
                            (uint32_t)MIN(page_size(backdrop), ram.size));
    }
    return backdrops;
}

void backdrops_free(Backdrops *backdrops) {
    for (unsigned i = 0; i < backdrops->page_count; i++) {
        g_free(backdrops->pages[i].planes);
    }
    g_array_unref(backdrops->list);
    g_free(backdrops);
}

static void read_cell(Ram ram, const Backdrop *backdrop, int64_t address, uint16_t *planes) {
    for (uint32_t plane = 0; plane < CELL_PLANES; plane++) {
        planes[plane] = plane < backdrop->planes ? ram_word(ram, (uint32_t)address + 2 * plane) : 0;
    }
}

static void read_page(Ram ram, Page *page) {
    const Backdrop *backdrop = page->backdrop;
    uint16_t *planes = page->planes;
    for (int64_t row = 0; row < backdrop->rows; row++) {
        for (int64_t column = 0; column < backdrop->columns; column++, planes += CELL_PLANES) {
            read_cell(ram, backdrop,
                      page->address + row * backdrop->row_stride + column * backdrop->column_stride,
                      planes);
        }
    }
    page->has_sprite = false;
}

static Page *open_page(Backdrops *backdrops, const Backdrop *backdrop, int64_t address) {
    Page *page = backdrops->pages;
    for (; page < backdrops->pages + backdrops->page_count; page++) {
        if (page->backdrop == backdrop && page->address == address) {
            return page;
        }
    }
    if (backdrops->page_count == PAGE_LIMIT) {
        return NULL;
    }
    backdrops->page_count++;
    const size_t words = (size_t)backdrop->columns * backdrop->rows * CELL_PLANES;
    *page = (Page){backdrop, address, .planes = g_new(uint16_t, words)};
    read_page(backdrops->ram, page);
    return page;
}

static Page *find_in(Backdrops *backdrops, const Backdrop *backdrop, const Cell *cell,
                     int32_t *column, int32_t *row) {
    const int64_t size = page_size(backdrop);
    const uint32_t offset =
        (uint32_t)((((int64_t)cell->under - backdrop->address) % size + size) % size);
    const uint32_t outer = MAX(backdrop->column_stride, backdrop->row_stride);
    const uint32_t inner = MIN(backdrop->column_stride, backdrop->row_stride);
    *(runs_down(backdrop) ? column : row) = (int32_t)(offset / outer);
    *(runs_down(backdrop) ? row : column) = (int32_t)(offset % outer / inner);
    if (offset % outer % inner || *column >= (int32_t)backdrop->columns ||
        *row >= (int32_t)backdrop->rows) {
        return NULL;
    }
    uint16_t planes[CELL_PLANES];
    read_cell(backdrops->ram, backdrop, cell->under, planes);
    for (int plane = 0; plane < CELL_PLANES; plane++) {
        if ((planes[plane] ^ cell->planes[plane]) & cell->under_pixels) {
            return NULL;
        }
    }
    Page *page = open_page(backdrops, backdrop, (int64_t)cell->under - offset);
    const size_t index = (size_t)*row * backdrop->columns + (size_t)*column;
    if (page && memcmp(page->planes + index * CELL_PLANES, planes, sizeof planes) != 0) {
        read_page(backdrops->ram, page);
    }
    return page;
}

/* How far `address` is outside what was declared. */
static int64_t distance(const Backdrop *backdrop, int64_t address) {
    return MAX(
        MAX(backdrop->address - address, address + 1 - backdrop->address - page_size(backdrop)), 0);
}

Page *backdrops_find(Backdrops *backdrops, const Cell *cell, int32_t *column, int32_t *row) {
    const Backdrop *nearest = NULL;
    for (guint i = 0; i < backdrops->list->len; i++) {
        const Backdrop *backdrop = &g_array_index(backdrops->list, Backdrop, i);
        if (!nearest || distance(backdrop, cell->under) < distance(nearest, cell->under)) {
            nearest = backdrop;
        }
    }
    return nearest ? find_in(backdrops, nearest, cell, column, row) : NULL;
}

IndexedPicture page_picture(const Page *page) {
    IndexedPicture picture = {0};
    indexed_picture_resize(&picture, page->backdrop->columns * CELL_PIXELS, page->backdrop->rows);
    for (size_t i = 0; i < (size_t)page->backdrop->columns * page->backdrop->rows; i++) {
        cell_decode(page->planes + i * CELL_PLANES, picture.pixels + i * CELL_PIXELS);
    }
    return picture;
}

void backdrops_extend(Backdrops *backdrops, const Drawing *column) {
    const uint32_t stride = column->count < LEAST_ROWS ? 0 : drawing_source_stride(column);
    const uint32_t source = column->cells->source;
    for (guint i = 0; stride && i < backdrops->list->len; i++) {
        const Backdrop *backdrop = &g_array_index(backdrops->list, Backdrop, i);
        const int64_t away = distance(backdrop, source);
        if (stride == backdrop->row_stride && away > 0 &&
            away < PAGE_LIMIT / 4 * page_size(backdrop)) {
            const uint32_t margin = MIN(ROWS_AHEAD * stride, source);
            tracer_add_backdrop(backdrops->tracer, source - margin,
                                column->count * stride + 2 * margin);
        }
    }
}
