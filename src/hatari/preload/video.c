#include "hatari/preload/video.h"

#include "base/error.h"
#include "picture/planar.h"

enum { COLOR_ROW_BYTES = 160, MONO_ROW_BYTES = 80 };
enum { LOW_RESOLUTION = 0, RESOLUTION_FLAGS = 0x30000, MACHINE_ST = 0 };

static uint32_t latched_buffer, duration_us;

void video_begin_frame(void) {
    latched_buffer = VideoBase;
    duration_us = ClocksTimings_GetVBLDuration_micro(MACHINE_ST, nScreenRefreshRate);
}

Beam video_beam(void) {
    const ptrdiff_t copied = pSTScreen - pFrameBuffer->lines;
    const ptrdiff_t rows =
        bUseHighRes ? copied / MONO_ROW_BYTES : copied / COLOR_ROW_BYTES - TOP_BORDER_LINES;
    return (Beam){latched_buffer, (uint32_t)MAX(rows, 0)};
}

bool video_row_is_medium(uint32_t row) {
    return pFrameBuffer->line_flags[TOP_BORDER_LINES + row] & RESOLUTION_FLAGS;
}

/* A picture with any line in medium resolution is wide, and its low-resolution rows are doubled. */
static void read_wide(const uint8_t *rows, IndexedPicture *picture) {
    indexed_picture_resize(picture, WIDE_WIDTH, COLOR_ROWS);
    for (size_t row = 0; row < COLOR_ROWS; row++) {
        const uint8_t *from = rows + row * COLOR_ROW_BYTES;
        uint8_t *to = picture->pixels + row * WIDE_WIDTH;
        if (video_row_is_medium((uint32_t)row)) {
            planar_decode_screen(from, 2, WIDE_WIDTH, to);
            continue;
        }
        uint8_t narrow[LOW_WIDTH];
        planar_decode_screen(from, 4, LOW_WIDTH, narrow);
        for (size_t x = 0; x < WIDE_WIDTH; x++) {
            to[x] = narrow[x / 2];
        }
    }
}

bool video_read_frame(Frame *frame, uint32_t *buffer, GError **error) {
    const uint8_t *lines = pFrameBuffer->lines;
    if (pSTScreen != lines) {
        return error_set(error, "its copy of the screen is not where it should be");
    }
    const uint8_t *color_rows = lines + (size_t)TOP_BORDER_LINES * COLOR_ROW_BYTES;
    IndexedPicture *picture = &frame->picture;
    if (bUseHighRes) {
        indexed_picture_resize(picture, WIDE_WIDTH, MONO_ROWS);
        planar_decode_screen(lines, 1, (size_t)WIDE_WIDTH * MONO_ROWS, picture->pixels);
    } else if (STRes == LOW_RESOLUTION) {
        indexed_picture_resize(picture, LOW_WIDTH, COLOR_ROWS);
        planar_decode_screen(color_rows, 4, (size_t)LOW_WIDTH * COLOR_ROWS, picture->pixels);
    } else {
        read_wide(color_rows, picture);
    }
    frame->duration_us = duration_us;
    *buffer = latched_buffer;
    return true;
}
