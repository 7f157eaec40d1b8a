#include "render/ground.h"

#include "picture/rect.h"

/* How many times longer a pixel takes to paint than to clear. */
enum { PAINT_COST = 6 };

void ground_restore(Ground *ground, Quads *quads, const Surface *target, Vector color) {
    const Rect bounds = surface_bounds(target);
    const bool known = rect_equal(ground->bounds, bounds) &&
                       memcmp(ground->color.integers, color.integers, sizeof color.integers) == 0 &&
                       ground->mark_count <= GROUND_MARK_LIMIT;
    if (known && quads_are_software(quads) &&
        PAINT_COST * ground->marked_pixels < (int64_t)bounds.width * bounds.height) {
        for (size_t i = 0; i < ground->mark_count; i++) {
            quads_add(quads, SHADER_FLAT, MIX_REPLACE, &(Quad){ground->marks[i], {color}});
        }
    } else {
        surface_fill(target, color.reals);
    }
    *ground = (Ground){.bounds = bounds, .color = color};
}

void ground_mark(Ground *ground, Rect place) {
    if (ground->mark_count < GROUND_MARK_LIMIT) {
        ground->marks[ground->mark_count] = place;
    }
    ground->mark_count++;
    ground->marked_pixels += (int64_t)place.width * place.height;
}
