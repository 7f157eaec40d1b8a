#include "stream/check.h"

#include "base/error.h"
#include "stream/limits.h"

static bool check_rect(const char *name, Rect rect, int32_t units, GError **error) {
    const int32_t limit = COORDINATE_LIMIT * units;
    if (MIN(rect.x, rect.y) < -limit || MAX(rect.x, rect.y) > limit ||
        MIN(rect.width, rect.height) < 0 || MAX(rect.width, rect.height) > limit) {
        return error_set(error, "the %s, %dx%d at %d,%d, has a negative size or is past %d pixels.",
                         name, rect.width / units, rect.height / units, rect.x / units,
                         rect.y / units, COORDINATE_LIMIT);
    }
    return true;
}

static bool check_color(unsigned index, GError **error) {
    return index < PALETTE_SIZE ||
           error_set(error, "colour %u is not in the palette of %d.", index, PALETTE_SIZE);
}

bool command_check(const Command *command, const Atlas *atlas, GError **error) {
    if (command->kind > COMMAND_FILL || command->blend > BLEND_BEHIND) {
        return error_set(error, "kind %u with blend %u is unknown.", command->kind, command->blend);
    }
    if (command->kind == COMMAND_SPRITE && command->sprite >= atlas_count(atlas)) {
        return error_set(error, "sprite %u is not in the atlas of %u.", command->sprite,
                         atlas_count(atlas));
    }
    return check_color(command->color, error) && check_rect("area", command->area, 1, error) &&
           check_rect("ideal area", command->ideal, SUBPIXELS, error) &&
           check_rect("clip rectangle", command->clip, 1, error);
}

bool frame_check_sizes(uint32_t width, uint32_t height, uint32_t palette_changes, uint32_t commands,
                       GError **error) {
    if (!width || !height || MAX(width, height) > PICTURE_SIDE_LIMIT) {
        return error_set(error, "a picture of %ux%u pixels: each side must be from 1 to %d.", width,
                         height, PICTURE_SIDE_LIMIT);
    }
    if (palette_changes > FRAME_PALETTE_CHANGE_LIMIT) {
        return error_set(error, "%u palette changes are past the limit of %d.", palette_changes,
                         FRAME_PALETTE_CHANGE_LIMIT);
    }
    if (commands > FRAME_COMMAND_LIMIT) {
        return error_set(error, "%u commands are past the limit of %d.", commands,
                         FRAME_COMMAND_LIMIT);
    }
    return true;
}

static bool check_pixels(const IndexedPicture *picture, GError **error) {
    const size_t count = (size_t)picture->width * picture->height;
    uint8_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        highest = MAX(highest, picture->pixels[i]);
    }
    return check_color(highest, error);
}

static bool check_palette_changes(const Frame *frame, GError **error) {
    uint32_t reached = 0;
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        const uint32_t place = change->row * frame->picture.width + change->column;
        if (change->row >= frame->picture.height || change->column >= frame->picture.width ||
            place < reached) {
            return error_set(error,
                             "the palette change at row %u, column %u is outside the picture or "
                             "out of order.",
                             change->row, change->column);
        }
        if (!check_color(change->index, error)) {
            return false;
        }
        reached = place;
    }
    return true;
}

bool frame_check(const Frame *frame, const Atlas *atlas, GError **error) {
    if (!frame_check_sizes(frame->picture.width, frame->picture.height, frame->palette_changes->len,
                           frame->commands->len, error) ||
        !check_pixels(&frame->picture, error) || !check_palette_changes(frame, error)) {
        return false;
    }
    if (frame->duration_us > FRAME_DURATION_LIMIT_US) {
        return error_set(error, "a duration of %u microseconds is past the limit of %d.",
                         frame->duration_us, FRAME_DURATION_LIMIT_US);
    }
    for (guint i = 0; i < frame->commands->len; i++) {
        if (!command_check(&g_array_index(frame->commands, Command, i), atlas, error)) {
            g_prefix_error(error, "command %u: ", i);
            return false;
        }
    }
    return true;
}
