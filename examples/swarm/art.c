#include "art.h"

/* Every sprite keeps the solid shape that it starts with. */
void art_dress(uint8_t n) {
    (void)n;
}
