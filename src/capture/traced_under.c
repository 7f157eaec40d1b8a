#include "capture/traced_state.h"

#include "picture/rect.h"

/* What lies under a cell, and how many cells its top left corner is from the screen's. */
typedef struct {
    Page *page;
    uint32_t screen;
    int16_t across, down;
} Layer;

static bool is_same(Layer a, Layer b) {
    return a.page == b.page && a.screen == b.screen && a.across == b.across && a.down == b.down;
}

static Layer layer_of(Traced *traced, const Cell *cell) {
    if (!cell->under ||
        (cell->drawn[0] & cell->drawn[1] & cell->drawn[2] & cell->drawn[3]) != UINT16_MAX) {
        return (Layer){0};
    }
    Layer layer = {.screen = tracer_screen_at(traced->tracer, cell->under)};
    const int32_t offset = (int32_t)(cell->under - layer.screen);
    int32_t column = offset % SCREEN_ROW_BYTES / CELL_BYTES;
    int32_t row = offset / SCREEN_ROW_BYTES;
    if (layer.screen ? !cell->is_copy || offset % CELL_BYTES
                     : !(layer.page = backdrops_find(traced->backdrops, cell, &column, &row))) {
        return (Layer){0};
    }
    layer.across = (int16_t)(cell->column - column);
    layer.down = (int16_t)(cell->row - row);
    return layer;
}

/* Takes the rectangle of equal layers whose top left corner is at `index` out of the grid. */
static Rect take_rectangle(Layer *grid, int index) {
    const Layer layer = grid[index];
    Rect cells = {index % SCREEN_COLUMNS, index / SCREEN_COLUMNS, 1, 0};
    while (cells.x + cells.width < SCREEN_COLUMNS && is_same(grid[index + cells.width], layer)) {
        cells.width++;
    }
    for (; index < SCREEN_CELLS; index += SCREEN_COLUMNS, cells.height++) {
        int same = 0;
        while (same < cells.width && is_same(grid[index + same], layer)) {
            same++;
        }
        if (same < cells.width) {
            break;
        }
        memset(grid + index, 0, (size_t)same * sizeof *grid);
    }
    return (Rect){cells.x * CELL_PIXELS, cells.y, cells.width * CELL_PIXELS, cells.height};
}

static void draw_layer(Traced *traced, Layer layer, Rect clip) {
    const int32_t x = layer.across * CELL_PIXELS;
    Page *page = layer.page;
    if (!page) {
        const Command erase = traced_command(traced, COMMAND_FILL, clip, clip);
        const CopySource source = {layer.screen, clip.x - x, clip.y - layer.down};
        if (!traced->error) {
            buffers_copy(traced->session->buffers, traced->target, traced->beam, &erase, source,
                         &traced->error);
        }
        return;
    }
    const uint32_t source = (uint32_t)MAX(page->address, 0);
    if (!page->has_sprite) {
        g_auto(IndexedPicture) picture = page_picture(page);
        page->has_sprite = traced_add_sprite(traced, &picture, "backdrop", source, &page->sprite);
    }
    const Rect area = {x, layer.down, (int32_t)page->backdrop->columns * CELL_PIXELS,
                       (int32_t)page->backdrop->rows};
    Command command = traced_command(traced, COMMAND_SPRITE, area, clip);
    command.sprite = page->sprite;
    command.source = source;
    traced_emit(traced, &command);
}

void traced_draw_under(Traced *traced, Drawing *drawing) {
    g_autofree Layer *grid = NULL;
    for (Cell *cell = drawing->cells; cell < drawing->cells + drawing->count; cell++) {
        const Layer layer = layer_of(traced, cell);
        if (layer.page || layer.screen) {
            grid = grid ? grid : g_new0(Layer, SCREEN_CELLS);
            grid[cell_index(cell)] = layer;
            for (int plane = 0; plane < CELL_PLANES; plane++) {
                cell->drawn[plane] = (uint16_t)~cell->under_pixels;
            }
        }
    }
    for (int index = 0; grid && index < SCREEN_CELLS; index++) {
        const Layer layer = grid[index];
        if (layer.page || layer.screen) {
            draw_layer(traced, layer, take_rectangle(grid, index));
        }
    }
}
