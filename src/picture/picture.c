#include "picture/picture.h"

void indexed_picture_resize(IndexedPicture *picture, uint32_t width, uint32_t height) {
    *picture = (IndexedPicture){width, height, g_realloc_n(picture->pixels, width, height)};
}

void color_picture_resize(ColorPicture *picture, uint32_t width, uint32_t height) {
    *picture =
        (ColorPicture){width, height, g_renew(Color, picture->pixels, (size_t)width * height)};
}

void indexed_picture_clear(IndexedPicture *picture) {
    g_free(picture->pixels);
    *picture = (IndexedPicture){0};
}

void color_picture_clear(ColorPicture *picture) {
    g_free(picture->pixels);
    *picture = (ColorPicture){0};
}
