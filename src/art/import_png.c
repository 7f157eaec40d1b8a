#include "art/importers.h"
#include "picture/png_load.h"

bool import_png(GBytes *file, Artwork *artwork, GError **error) {
    g_auto(ColorPicture) picture = {0};
    return png_decode(file, &picture, NULL, error) &&
           artwork_add_frame(artwork, "", &picture, picture_bounds(&picture), 0, error);
}
