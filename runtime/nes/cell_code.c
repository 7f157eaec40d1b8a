#include <stdint.h>

uint8_t loom_cell_code(char character) {
    return (uint8_t)character;
}
