/* Memory on the GPU. Row 0 of a surface is the top of its picture. Both kinds start zeroed, and
 * are made at first use. */
#pragma once

#include "picture/picture.h"

#include <epoxy/gl.h>

/* An RGBA texture that can be drawn into. */
typedef struct {
    GLuint texture, framebuffer;
    uint32_t width, height;
} Surface;

static inline Rect surface_bounds(const Surface *surface) {
    return (Rect){0, 0, (int32_t)surface->width, (int32_t)surface->height};
}

/* Its pixels are undefined after a change of size. */
void surface_resize(Surface *surface, uint32_t width, uint32_t height);
void surface_fill(const Surface *surface, const float color[4]);
/* `format` is such as GL_RED, with a byte a channel. */
void surface_write(const Surface *surface, Rect place, GLenum format, const void *pixels);
/* The quick way for colours, which it leaves undefined. */
void surface_write_colors(const Surface *surface, Rect place, Color *pixels);
/* Every pixel comes back opaque. */
void surface_read(const Surface *surface, ColorPicture *picture);
/* Stretches all of `from` over `to`, taking the nearest pixel. */
void surface_stretch(const Surface *from, const Surface *to);
void surface_clear(Surface *surface);

/* An array that shaders read as a buffer texture. */
typedef struct {
    GLuint texture, buffer;
} Table;

/* Replaces the contents, with undefined ones if `data` is NULL. */
void table_replace(Table *table, GLenum format, size_t size, const void *data);
void table_write(const Table *table, size_t offset, size_t size, const void *data);
void table_clear(Table *table);
