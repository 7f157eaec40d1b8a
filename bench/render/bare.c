#include "bare.h"

#include <epoxy/gl.h>

enum { TEXTURE_SIDE = 32 };

static const char vertex_source[] =
    "#version 330 core\n"
    "layout(location = 0) in vec4 ideal;\n"
    "out vec2 corner;\n"
    "void main() {\n"
    "    corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    vec2 place = (ideal.xy + ideal.zw * corner) / vec2(320, 200) / 256.0;\n"
    "    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);\n"
    "}\n";

static const char fragment_source[] = "#version 330 core\n"
                                      "uniform sampler2D image;\n"
                                      "in vec2 corner;\n"
                                      "out vec4 color;\n"
                                      "void main() { color = texture(image, corner); }\n";

static GLuint bind_new_texture(uint32_t width, uint32_t height, const Color *texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)width, (GLsizei)height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return texture;
}

void bare_begin(uint32_t width, uint32_t height) {
    const GLuint program = glCreateProgram();
    for (int fragment = 0; fragment <= 1; fragment++) {
        const GLuint shader = glCreateShader(fragment ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, (const char *[]){fragment ? fragment_source : vertex_source},
                       NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    GLuint vertex_array, buffer;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableVertexAttribArray(0);
    glVertexAttribDivisor(0, 1);
    glVertexAttribPointer(0, 4, GL_INT, GL_FALSE, sizeof(Command),
                          GSIZE_TO_POINTER(offsetof(Command, ideal)));

    /* These last as long as the context. */
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           bind_new_texture(width, height, NULL), 0);
    Color texels[TEXTURE_SIDE * TEXTURE_SIDE];
    memset(texels, 0x80, sizeof texels);
    bind_new_texture(TEXTURE_SIDE, TEXTURE_SIDE, texels);
    glViewport(0, 0, (GLsizei)width, (GLsizei)height);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void bare_draw(const Frame *frame) {
    glClear(GL_COLOR_BUFFER_BIT);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->commands->len * sizeof(Command)),
                 frame->commands->data, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)frame->commands->len);
}
