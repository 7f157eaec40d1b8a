/* Standard output goes to the character screen, as it does on the small machines. */
#include <cell_screen.h>
#include <page.h>
#include <string.h>

#define LAST_ROW (CELL_COUNT - TEXT_COLUMNS)

static unsigned cursor;

static void scroll(void) {
    memmove(loom_cell_codes, loom_cell_codes + TEXT_COLUMNS, LAST_ROW);
    memmove(loom_cell_colors, loom_cell_colors + TEXT_COLUMNS, LAST_ROW);
    memset(loom_cell_codes + LAST_ROW, ' ', TEXT_COLUMNS);
    cursor = LAST_ROW;
}

FOR_PAGE("print") void loom_print(char character) {
    if (character == '\n' || character == '\r') {
        cursor += (character == '\n' ? TEXT_COLUMNS : 0) - cursor % TEXT_COLUMNS;
    } else {
        loom_cell_codes[cursor++] = loom_cell_code(character);
    }
    if (cursor == CELL_COUNT) {
        scroll();
    }
}
