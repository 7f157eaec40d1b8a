#include <art_objects.h>

bool art_ended(uint8_t n) {
    return n >= loom_art_count || !loom_art_due[n];
}
