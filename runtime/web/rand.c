#include <stdint.h>
#include <stdlib.h>
#include <time.h>

static uint32_t state = 1;

void srand(unsigned seed) {
    state = seed;
}

void _randomize(void) {
    srand((unsigned)time(NULL));
}

int rand(void) {
    state = state * 1664525 + 1013904223;
    return (int)(state >> 17);
}
