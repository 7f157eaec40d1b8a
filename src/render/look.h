/* How the user wants frames to look, whatever they are drawn into. */
#pragma once

#include "render/renderer.h"

typedef struct {
    bool smooth; /* also set by whatever needs it: a pack, or the upscaler */
    bool upscale, scanlines, commands_only;
    bool four_by_three; /* the shape of a monitor; otherwise pixels are square */
    bool interpolate;   /* in smooth mode */
    char *pack_folder;  /* or NULL */
} Look;

void look_clear(Look *look);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Look, look_clear)

/* The height over the width that a picture is shown with. */
double look_tallness(const Look *look, uint32_t picture_width, uint32_t picture_height);

/* The largest rectangle of that shape in the middle of `room`. Neither is empty. */
Rect look_fit(const Look *look, const IndexedPicture *picture, Rect room);

/* `pack` is the one opened from the look's folder, or NULL. */
View look_view(const Look *look, Pack *pack, uint32_t width, uint32_t height);
