#include <cell_layer.h>

void loom_report_index(uint8_t n);

/* IS_SPRITE in a debug build. */
bool loom_check_index(uint8_t n) {
    if (n < loom_count) {
        return true;
    }
    loom_report_index(n);
    return false;
}
