#include "render/surface.h"

void surface_resize(Surface *surface, uint32_t width, uint32_t height) {
    if (surface->width == width && surface->height == height) {
        return;
    }
    surface_clear(surface);
    surface->width = width;
    surface->height = height;
    glGenTextures(1, &surface->texture);
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    /* Asked for like this, Mesa stores blue first, which llvmpipe's quick rasteriser needs. */
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, (GLsizei)width, (GLsizei)height, 0, GL_BGRA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glGenFramebuffers(1, &surface->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface->texture,
                           0);
}

void surface_fill(const Surface *surface, const float color[4]) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glClearBufferfv(GL_COLOR, 0, color);
}

void surface_write(const Surface *surface, Rect place, GLenum format, const void *pixels) {
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, place.width, place.height, format,
                    GL_UNSIGNED_BYTE, pixels);
}

/* Drivers reorder channels more slowly than this loop does. */
static void swap_red_and_blue(Color *pixels, size_t count, Color add) {
    uint32_t added;
    memcpy(&added, &add, sizeof added);
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, &pixels[i], sizeof word);
        word = GUINT32_FROM_LE(word);
        word =
            GUINT32_TO_LE((word & 0xff00ff00) | (word >> 16 & 0xff) | (word & 0xff) << 16) | added;
        memcpy(&pixels[i], &word, sizeof word);
    }
}

void surface_write_colors(const Surface *surface, Rect place, Color *pixels) {
    swap_red_and_blue(pixels, (size_t)place.width * (size_t)place.height, (Color){0});
    surface_write(surface, place, GL_BGRA, pixels);
}

void surface_read(const Surface *surface, ColorPicture *picture) {
    color_picture_resize(picture, surface->width, surface->height);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glReadPixels(0, 0, (GLsizei)surface->width, (GLsizei)surface->height, GL_BGRA, GL_UNSIGNED_BYTE,
                 picture->pixels);
    swap_red_and_blue(picture->pixels, (size_t)picture->width * picture->height,
                      (Color){.alpha = UINT8_MAX});
}

void surface_stretch(const Surface *from, const Surface *to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, (GLint)from->width, (GLint)from->height, 0, 0, (GLint)to->width,
                      (GLint)to->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void surface_clear(Surface *surface) {
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteTextures(1, &surface->texture);
    *surface = (Surface){0};
}

void table_replace(Table *table, GLenum format, size_t size, const void *data) {
    if (!table->buffer) {
        glGenBuffers(1, &table->buffer);
        glGenTextures(1, &table->texture);
    }
    glBindBuffer(GL_TEXTURE_BUFFER, table->buffer);
    glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)size, data, GL_DYNAMIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, table->texture);
    glTexBuffer(GL_TEXTURE_BUFFER, format, table->buffer);
}

void table_write(const Table *table, size_t offset, size_t size, const void *data) {
    glBindBuffer(GL_TEXTURE_BUFFER, table->buffer);
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
}

void table_clear(Table *table) {
    glDeleteTextures(1, &table->texture);
    glDeleteBuffers(1, &table->buffer);
    *table = (Table){0};
}
