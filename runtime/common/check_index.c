#include <stdbool.h>
#include <stdint.h>

extern uint8_t loom_count;
void loom_report_index(uint8_t n);

/* Whether a sprite exists, for a debug build. */
bool loom_check_index(uint8_t n) {
    if (n < loom_count) {
        return true;
    }
    loom_report_index(n);
    return false;
}
