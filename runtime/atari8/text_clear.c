#include <cell_screen.h>
#include <string.h>

#define BRIGHTNESS(color) ((color)&0x0e)
#define CURSOR_COVERS (*(uint8_t *)0x5d) /* what the system puts back when its cursor moves */

/* Only brightness tells text from paper, so it is as light or as dark as can be: red on blue would
 * otherwise not show. */
void text_clear(uint8_t ink, uint8_t paper) {
    TEXT_PAPER = TEXT_BORDER = loom_tune_color(paper);
    TEXT_BRIGHTNESS = BRIGHTNESS(ink) > BRIGHTNESS(paper) || BRIGHTNESS(paper) < 6
                          ? SPRITELOOM_WHITE
                          : SPRITELOOM_BLACK;
    memset(loom_cell_screen(), CURSOR_COVERS = 0, TEXT_COLUMNS * TEXT_ROWS);
    CELL_CLEARED();
}
