/* A raster list with no sprites, in a program that then returns to BASIC. */
#include <spriteloom.h>

#define BORDER_COLOR 0xd020

void shown(void) {}

int main(void) {
    raster_enable();
    raster_clear();
    raster_at(200, BORDER_COLOR, SPRITELOOM_BLACK);
    raster_at(100, BORDER_COLOR, SPRITELOOM_RED);
    raster_commit();
    frame_wait();
    frame_wait();
    shown();
    frame_wait();
    return 0;
}
