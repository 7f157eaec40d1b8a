#include "puppet.h"

void shapes_install(void) {}

uint8_t shapes_handle(uint8_t number) {
    return (uint8_t) "O*x7"[number];
}
