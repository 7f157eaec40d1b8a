#include "render/repeats.h"

/* Padding may make equal arrays look different, which only costs time. */
static bool repeats_array(GArray *last, GArray *array) {
    const size_t size = (size_t)array->len * g_array_get_element_size(array);
    if (last->len == array->len && (size == 0 || memcmp(last->data, array->data, size) == 0)) {
        return true;
    }
    g_array_set_size(last, 0);
    g_array_append_vals(last, array->data, array->len);
    return false;
}

static bool repeats_picture(IndexedPicture *last, const IndexedPicture *picture) {
    const size_t size = (size_t)picture->width * picture->height;
    if (last->width == picture->width && last->height == picture->height &&
        memcmp(last->pixels, picture->pixels, size) == 0) {
        return true;
    }
    indexed_picture_resize(last, picture->width, picture->height);
    memcpy(last->pixels, picture->pixels, size);
    return false;
}

bool repeats_drawing(Frame *last, const Frame *frame) {
    const bool same_commands = repeats_array(last->commands, frame->commands);
    return repeats_picture(&last->picture, &frame->picture) && same_commands;
}

bool repeats_palette(Frame *last, const Frame *frame) {
    const bool same_start = memcmp(last->palette, frame->palette, sizeof frame->palette) == 0;
    memcpy(last->palette, frame->palette, sizeof frame->palette);
    return repeats_array(last->palette_changes, frame->palette_changes) && same_start;
}
