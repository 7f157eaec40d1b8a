/* A box of text in our own font, for the overlay. */
#pragma once

#include "picture/picture.h"

enum { CELL_WIDTH = 8, LINE_HEIGHT = 11, PANEL_MARGIN = 6 };

#define INK_PLAIN ((Color){0xdd, 0xe0, 0xe8, 0xff})
#define INK_DIM ((Color){0x88, 0x90, 0xa4, 0xff})
#define INK_BRIGHT ((Color){0xff, 0xd8, 0x40, 0xff})
#define INK_MARK ((Color){0xff, 0x30, 0xff, 0xff})
#define PAPER ((Color){0x14, 0x18, 0x28, 0xff})

typedef struct {
    ColorPicture picture;
    int32_t columns, rows;
    int32_t row; /* the next to be printed */
} Panel;

Panel panel_new(int32_t columns, int32_t rows);
void panel_clear(Panel *panel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Panel, panel_clear)

/* How many cells fit in so many pixels, margins apart. */
int32_t panel_columns_in(int32_t width);
int32_t panel_rows_in(int32_t height);

/* These take UTF-8 and cut off what does not fit. The first leaves `row` where it is. */
void panel_put(Panel *panel, int32_t column, Color ink, const char *text);
void panel_print(Panel *panel, Color ink, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* In pixels. */
void panel_fill(Panel *panel, Rect place, Color color);
