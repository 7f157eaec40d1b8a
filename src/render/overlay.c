#include "render/overlay.h"

#include "picture/rect.h"

#include <epoxy/gl.h>

struct Overlay {
    GLuint program, vertex_array, texture;
    int32_t height;
};

/* The picture fills the viewport. */
static const char *const vertex_source =
    "#version 330 core\n"
    "out vec2 place;\n"
    "void main() {\n"
    "    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);\n"
    "}\n";

static const char *const fragment_source = "#version 330 core\n"
                                           "uniform sampler2D picture;\n"
                                           "in vec2 place;\n"
                                           "out vec4 color;\n"
                                           "void main() { color = texture(picture, place); }\n";

static void attach(GLuint program, GLenum stage, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

Overlay *overlay_new(void) {
    Overlay *overlay = g_new0(Overlay, 1);
    overlay->program = glCreateProgram();
    attach(overlay->program, GL_VERTEX_SHADER, vertex_source);
    attach(overlay->program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(overlay->program);
    glGenVertexArrays(1, &overlay->vertex_array);
    glGenTextures(1, &overlay->texture);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return overlay;
}

void overlay_free(Overlay *overlay) {
    glDeleteProgram(overlay->program);
    glDeleteVertexArrays(1, &overlay->vertex_array);
    glDeleteTextures(1, &overlay->texture);
    g_free(overlay);
}

void overlay_begin(Overlay *overlay, Rect window, Rect covered) {
    overlay->height = window.height;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    /* Mesa notices a window's new size here. */
    glViewport(0, 0, window.width, window.height);
    if (!rect_contains(covered, window)) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

void overlay_draw(Overlay *overlay, const ColorPicture *picture, Rect place) {
    if (rect_is_empty(place)) {
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(place.x, overlay->height - place.y - place.height, place.width, place.height);
    glUseProgram(overlay->program);
    glBindVertexArray(overlay->vertex_array);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)picture->width, (GLsizei)picture->height, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
    glDisable(GL_COLOR_LOGIC_OP);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
}

void overlay_fill(Overlay *overlay, Color color, Rect place) {
    overlay_draw(overlay, &(ColorPicture){1, 1, &color}, place);
}
