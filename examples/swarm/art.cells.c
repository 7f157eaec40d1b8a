#include "art.h"

#include <spriteloom.h>

/* In the cell layer a shape is a character. */
void art_dress(uint8_t n) {
    sprites_set_shape(n, n & 1 ? 'O' : '*');
}
