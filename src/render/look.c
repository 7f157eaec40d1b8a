#include "render/look.h"

#include <math.h>

void look_clear(Look *look) {
    g_clear_pointer(&look->pack_folder, g_free);
}

double look_tallness(const Look *look, uint32_t picture_width, uint32_t picture_height) {
    return look->four_by_three ? 3.0 / 4 : (double)picture_height / picture_width;
}

Rect look_fit(const Look *look, const IndexedPicture *picture, Rect room) {
    const double tallness = look_tallness(look, picture->width, picture->height);
    const int32_t width = (int32_t)CLAMP(round(room.height / tallness), 1, room.width);
    const int32_t height = (int32_t)CLAMP(round(room.width * tallness), 1, room.height);
    return (Rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

View look_view(const Look *look, Pack *pack, uint32_t width, uint32_t height) {
    return (View){.width = width,
                  .height = height,
                  .smooth = look->smooth,
                  .commands_only = look->commands_only,
                  .scanlines = look->scanlines,
                  .pack = pack,
                  .upscale = look->upscale};
}
