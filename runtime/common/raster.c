/* For machines whose RASTER_LIST is 0. */
#include <spriteloom/raster.h>

void raster_enable(void) {}

void raster_clear(void) {}

bool raster_at(uint8_t line, uint16_t address, uint8_t value) {
    (void)line;
    (void)address;
    (void)value;
    return false;
}

void raster_commit(void) {}
