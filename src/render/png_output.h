/* Writes rendered frames as PNG files, compressing on several threads. Each file is replaced in one
 * step. */
#pragma once

#include "picture/picture.h"

#include <stdbool.h>

typedef enum {
    PNG_ONE_FILE, /* the path itself */
    PNG_NUMBERED, /* NAME-000123.png for the path NAME.png */
    PNG_FOLDER,   /* frame-000123.png inside the path, which is made if need be */
} PngNaming;

/* For the caller to free. */
char *png_output_path(const char *path, PngNaming naming, uint32_t number);

typedef struct PngOutput PngOutput;

PngOutput *png_output_new(const char *path, PngNaming naming, GError **error);

/* Gives the picture for the caller to fill with frame `number`, or NULL if a file has failed. */
ColorPicture *png_output_next(PngOutput *output, uint32_t number, GError **error);

/* Frame `number` looks like the one before. */
void png_output_repeat(PngOutput *output, uint32_t number);

/* Writes the last picture, and waits for all. */
bool png_output_finish(PngOutput *output, GError **error);

/* Without png_output_finish, the last picture is dropped: it may not have been filled. */
void png_output_free(PngOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PngOutput, png_output_free)
