#include "discover/survey_state.h"

enum { WIDTH = SCREEN_COLUMNS * CELL_PIXELS, PIXELS = WIDTH * SCREEN_ROWS };

static Routine **owners_of(const Survey *survey, uint32_t screen) {
    return survey->owners + (size_t)screen * CELL_PIXELS / CELL_BYTES;
}

void survey_own_pixels(Survey *survey, Routine *routine, const Drawing *drawing) {
    for (guint i = 0; survey->owners && i < drawing->count; i++) {
        const Cell *cell = &drawing->cells[i];
        Routine **owners =
            owners_of(survey, drawing->screen) + (ptrdiff_t)cell_index(cell) * CELL_PIXELS;
        for (unsigned rest = cell_pixels(cell); rest; rest &= rest - 1) {
            owners[CELL_PIXELS - 1 - __builtin_ctz(rest)] = routine;
        }
    }
}

void survey_find_misses(Survey *survey, uint32_t base, const Frame *frame) {
    g_autofree uint8_t *drawn = g_malloc0(PIXELS);
    pruner_paint(survey->pruner, frame->commands, (Rect){0, 0, WIDTH, SCREEN_ROWS}, drawn);
    if (!ram_holds(survey->ram, base, SCREEN_BYTES) ||
        memcmp(drawn, frame->picture.pixels, PIXELS) == 0) {
        return;
    }
    survey->missed_frames++;
    Routine **owners = owners_of(survey, base);
    for (int32_t i = 0; i < PIXELS; i++) {
        if (drawn[i] != frame->picture.pixels[i]) {
            Routine *routine = owners[i] ? owners[i] : survey->unseen;
            routine->missed_pixels++;
            routine->missed_area =
                rect_union(routine->missed_area, (Rect){i % WIDTH, i / WIDTH, 1, 1});
            spans_add(routine->missed_frames, (Span){frame->number, frame->number}, 1);
        }
    }
}
