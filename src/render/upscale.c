/* Where a pixel is the step of a staircase, its corner is cut off along the slope of the stairs and
 * given to its neighbours. Only the equality of indices matters, never their colours, so one result
 * serves every palette. */
#include "render/artwork.h"

#include <math.h>

/* The corner that is cut is where across * u + down * v < 1, with u and v measured from it. */
typedef struct {
    float across, down;
    int8_t toward_x, toward_y;
    uint8_t index; /* that takes the corner */
} Cut;

/* To a pixel of the mask, all colours are alike: an outline is smoothed however it is shaded. */
static bool alike(uint8_t own, uint8_t a, uint8_t b) {
    return own == INDEX_TRANSPARENT ? (a == own) == (b == own) : a == b;
}

static bool find_cut(const IndexedPicture *picture, int32_t x, int32_t y, Cut *cut) {
    const int32_t dx = cut->toward_x > 0 ? 1 : -1;
    const int32_t dy = cut->toward_y > 0 ? 1 : -1;
    const uint8_t own = artwork_index_at(picture, x, y);
    const uint8_t beside = artwork_index_at(picture, x + dx, y);
    const uint8_t above = artwork_index_at(picture, x, y + dy);
    if (beside == own || !alike(own, beside, above)) {
        return false;
    }
    const bool open_across = !alike(own, beside, artwork_index_at(picture, x - dx, y));
    const bool open_down = !alike(own, beside, artwork_index_at(picture, x, y - dy));
    const bool crossed = artwork_index_at(picture, x + dx, y + dy) == own;
    const bool runs_across = alike(own, beside, artwork_index_at(picture, x - dx, y + dy));
    const bool runs_down = alike(own, beside, artwork_index_at(picture, x + dx, y - dy));
    /* Two diagonals cross here. The thin one, with the other on both its sides, stays joined. */
    if (crossed && (!open_across || !open_down || (runs_across && runs_down))) {
        return false;
    }
    cut->index = beside;
    if (!open_across || !open_down) {
        cut->across = cut->down = 3.4F; /* a tip or a lone pixel is only rounded */
    } else if (runs_across == runs_down) {
        cut->across = cut->down = runs_across ? 3.4F : 2; /* and so is a square corner */
    } else {
        cut->across = runs_across ? 1 : 2;
        cut->down = runs_down ? 1 : 2;
    }
    return true;
}

static Guide mix(uint8_t own, uint8_t other, uint8_t share) {
    if (own == INDEX_TRANSPARENT) {
        return share ? (Guide){other, other, 0, share} : (Guide){0};
    }
    if (other == INDEX_TRANSPARENT) {
        return (Guide){own, own, 0, (uint8_t)(UINT8_MAX - share)};
    }
    return (Guide){own, other, share, UINT8_MAX};
}

static Guide guide_at(uint8_t own, const Cut *cuts, size_t count, float u, float v, float detail) {
    float most = 0;
    uint8_t other = own;
    for (size_t i = 0; i < count; i++) {
        const Cut *cut = &cuts[i];
        const float inside = 1 - cut->across * (cut->toward_x > 0 ? 1 - u : u) -
                             cut->down * (cut->toward_y > 0 ? 1 - v : v);
        const float share =
            0.5F + inside * detail / sqrtf(cut->across * cut->across + cut->down * cut->down);
        if (share > most) {
            most = share;
            other = cut->index;
        }
    }
    return mix(own, other, (uint8_t)(MIN(most, 1) * UINT8_MAX + 0.5F));
}

static void upscale_pixel(Artwork *artwork, const IndexedPicture *original, uint32_t x, uint32_t y,
                          uint32_t detail) {
    Cut cuts[4];
    size_t count = 0;
    for (int corner = 0; corner < 4; corner++) {
        cuts[count] = (Cut){.toward_x = corner & 1 ? 1 : -1, .toward_y = corner & 2 ? 1 : -1};
        count += find_cut(original, (int32_t)x, (int32_t)y, &cuts[count]);
    }
    const uint8_t own = original->pixels[y * original->width + x];
    const float size = (float)detail;
    for (uint32_t row = y * detail; row < (y + 1) * detail; row++) {
        for (uint32_t column = x * detail; column < (x + 1) * detail; column++) {
            const bool outermost =
                !row || !column || row == artwork->height - 1 || column == artwork->width - 1;
            artwork->guides[row * artwork->width + column] = guide_at(
                own, cuts, outermost ? 0 : count, ((float)(column - x * detail) + 0.5F) / size,
                ((float)(row - y * detail) + 0.5F) / size, size);
        }
    }
}

Artwork artwork_upscale(const IndexedPicture *original, uint32_t detail) {
    Artwork artwork = {.width = original->width * detail, .height = original->height * detail};
    artwork.guides = g_new(Guide, (size_t)artwork.width * artwork.height);
    for (uint32_t y = 0; y < original->height; y++) {
        for (uint32_t x = 0; x < original->width; x++) {
            upscale_pixel(&artwork, original, x, y, detail);
        }
    }
    return artwork;
}

Artwork artwork_enlarge(const IndexedPicture *original, uint32_t detail) {
    Artwork artwork = {.width = original->width * detail, .height = original->height * detail};
    Guide *to = artwork.guides = g_new(Guide, (size_t)artwork.width * artwork.height);
    for (uint32_t row = 0; row < artwork.height; row++) {
        const uint8_t *from = original->pixels + row / detail * original->width;
        for (uint32_t column = 0; column < artwork.width; column++) {
            *to++ = mix(from[column / detail], from[column / detail], 0);
        }
    }
    return artwork;
}
