#include <page.h>

/* page/controls.js has the devices. */
FROM_PAGE("buttons") uint8_t loom_page_buttons(void);

uint8_t loom_buttons(void) {
    return loom_page_buttons();
}
