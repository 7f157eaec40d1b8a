#include "art/artwork.h"

#include "base/error.h"

enum { OPAQUE_FROM = 128 };

static void clear_frame(void *data) {
    ArtFrame *frame = data;
    g_free(frame->name);
    color_picture_clear(&frame->picture);
}

static void clear_tag(void *tag) {
    g_free(((ArtTag *)tag)->name);
}

Artwork *artwork_new(void) {
    Artwork *artwork = g_new0(Artwork, 1);
    artwork->frames = g_array_new(false, false, sizeof(ArtFrame));
    artwork->tags = g_array_new(false, false, sizeof(ArtTag));
    g_array_set_clear_func(artwork->frames, clear_frame);
    g_array_set_clear_func(artwork->tags, clear_tag);
    return artwork;
}

void artwork_free(Artwork *artwork) {
    g_array_unref(artwork->frames);
    g_array_unref(artwork->tags);
    g_free(artwork);
}

bool artwork_check_size(uint64_t frames, uint64_t pixels, GError **error) {
    if (frames > ART_FRAME_LIMIT || pixels > ART_PIXEL_LIMIT) {
        return error_set(error, "passes the limit of %d frames, or of %d pixels in all of them.",
                         ART_FRAME_LIMIT, ART_PIXEL_LIMIT);
    }
    return true;
}

static Color harden(Color color, uint32_t *softened) {
    *softened += color.alpha != 0 && color.alpha != UINT8_MAX;
    return color.alpha < OPAQUE_FROM ? (Color){0}
                                     : (Color){color.red, color.green, color.blue, UINT8_MAX};
}

bool artwork_add_frame(Artwork *artwork, const char *name, const ColorPicture *picture, Rect area,
                       uint32_t duration_ms, GError **error) {
    artwork->pixel_count += (uint64_t)area.width * (uint64_t)area.height;
    if (!artwork_check_size(artwork->frames->len + 1, artwork->pixel_count, error)) {
        return false;
    }
    ArtFrame frame = {g_strdup(name), {0}, duration_ms ? duration_ms : ART_DEFAULT_DURATION_MS};
    color_picture_resize(&frame.picture, (uint32_t)area.width, (uint32_t)area.height);
    Color *to = frame.picture.pixels;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const Color *row = picture->pixels + (size_t)y * picture->width;
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            *to++ = harden(row[x], &artwork->softened_pixels);
        }
    }
    g_array_append_val(artwork->frames, frame);
    return true;
}

bool artwork_add_tag(Artwork *artwork, ArtTag tag, GError **error) {
    if (tag.first > tag.last || tag.last >= artwork->frames->len) {
        return error_set(error, "the tag \"%s\" names frames %u..%u, but the frames are 0..%u.",
                         tag.name, tag.first, tag.last, artwork->frames->len - 1);
    }
    if (artwork->tags->len == ART_TAG_LIMIT) {
        return error_set(error, "passes the limit of %d tags.", ART_TAG_LIMIT);
    }
    tag.name = g_strdup(tag.name);
    g_array_append_val(artwork->tags, tag);
    return true;
}

void artwork_set_duration(Artwork *artwork, const ArtTag *tag, uint32_t duration_ms) {
    for (uint32_t i = tag->first; i <= tag->last; i++) {
        g_array_index(artwork->frames, ArtFrame, i).duration_ms = duration_ms;
    }
}
