#include "render/quads.h"

#include "base/error.h"
#include "picture/rect.h"
#include "render/shader_sources.h"

enum { IMAGE_UNIT, TABLE_UNIT };
enum { ATTRIBUTE_COUNT = sizeof(Quad) / sizeof(Vector), LONG_RUN = 8 };

typedef struct {
    Shader shader;
    Mix mix;
    GLsizei count;
} Run;

struct Quads {
    GLuint programs[SHADER_COUNT];
    GLint target_size_locations[SHADER_COUNT], texel_size_locations[SHADER_COUNT];
    GLuint vertex_array, buffer, nearest_sampler;
    bool software;
    GArray *queue; /* of Quad */
    GArray *runs;  /* of Run */
};

static const char *const fragment_sources[SHADER_COUNT] = {
    [SHADER_INDEX] = index_glsl,   [SHADER_PALETTE] = palette_glsl,
    [SHADER_SPRITE] = sprite_glsl, [SHADER_SPRITE_GENERAL] = sprite_general_glsl,
    [SHADER_COPY] = copy_glsl,     [SHADER_COPY_FILTERED] = copy_glsl,
    [SHADER_DISC] = disc_glsl,     [SHADER_FLAT] = flat_glsl,
};

static void attach(GLuint program, GLenum stage, const char *prelude, const char *source) {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){prelude, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static bool build_program(Quads *quads, Shader shader, GError **error) {
    const GLuint program = quads->programs[shader] = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, "", quad_glsl);
    attach(program, GL_FRAGMENT_SHADER, prelude_glsl, fragment_sources[shader]);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[1024] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return error_set(error, "the OpenGL driver (%s) refused a shader: %s",
                         glGetString(GL_RENDERER), log);
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "image"), IMAGE_UNIT);
    glUniform1i(glGetUniformLocation(program, "table"), TABLE_UNIT);
    quads->target_size_locations[shader] = glGetUniformLocation(program, "target_size");
    quads->texel_size_locations[shader] = glGetUniformLocation(program, "texel_size");
    return true;
}

Quads *quads_new(GError **error) {
    Quads *quads = g_new0(Quads, 1);
    quads->queue = g_array_new(FALSE, FALSE, sizeof(Quad));
    quads->runs = g_array_new(FALSE, FALSE, sizeof(Run));
    quads->software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
    glGenSamplers(1, &quads->nearest_sampler);
    glSamplerParameteri(quads->nearest_sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(quads->nearest_sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(quads->nearest_sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(quads->nearest_sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenBuffers(1, &quads->buffer);
    glGenVertexArrays(1, &quads->vertex_array);
    glBindVertexArray(quads->vertex_array);
    for (GLuint attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
        if (!build_program(quads, shader, error)) {
            quads_free(quads);
            return NULL;
        }
    }
    return quads;
}

void quads_free(Quads *quads) {
    for (Shader shader = 0; shader < SHADER_COUNT; shader++) {
        glDeleteProgram(quads->programs[shader]);
    }
    glDeleteVertexArrays(1, &quads->vertex_array);
    glDeleteSamplers(1, &quads->nearest_sampler);
    glDeleteBuffers(1, &quads->buffer);
    g_array_unref(quads->queue);
    g_array_unref(quads->runs);
    g_free(quads);
}

bool quads_are_software(const Quads *quads) {
    return quads->software;
}

void quads_add(Quads *quads, Shader shader, Mix mix, const Quad *quad) {
    if (rect_is_empty(quad->bounds)) {
        return;
    }
    g_array_append_vals(quads->queue, quad, 1);
    Run *last = quads->runs->len ? &g_array_index(quads->runs, Run, quads->runs->len - 1) : NULL;
    if (last && last->shader == shader && last->mix == mix) {
        last->count++;
    } else {
        const Run run = {shader, mix, 1};
        g_array_append_val(quads->runs, run);
    }
}

static void set_mix(Mix mix) {
    glDisable(GL_BLEND);
    glDisable(GL_COLOR_LOGIC_OP);
    glBlendEquation(mix == MIX_LIFT ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
    switch (mix) {
    case MIX_REPLACE:
        return;
    case MIX_OR:
        glEnable(GL_COLOR_LOGIC_OP);
        glLogicOp(GL_OR);
        return;
    case MIX_OVER:
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        break;
    case MIX_COVER:
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC1_ALPHA);
        break;
    case MIX_HIDE:
        glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        break;
    case MIX_ADD:
        glBlendFunc(GL_ONE, GL_ONE);
        break;
    case MIX_BEHIND:
        glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        break;
    case MIX_LIFT:
        glBlendFuncSeparate(GL_ONE_MINUS_DST_ALPHA, GL_ONE, GL_ZERO, GL_ONE);
        break;
    }
    glEnable(GL_BLEND);
}

/* OpenGL 3.3 cannot start a draw at an instance, so the attributes move instead. */
static void start_at(size_t first_quad) {
    for (GLuint attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        const size_t offset = first_quad * sizeof(Quad) + attribute * sizeof(Vector);
        glVertexAttribIPointer(attribute, 4, GL_INT, sizeof(Quad), GSIZE_TO_POINTER(offset));
    }
}

static bool is_copy(Shader shader) {
    return shader == SHADER_COPY || shader == SHADER_COPY_FILTERED;
}

/* llvmpipe gives up its quick rasteriser for every square of the target that has another shader in
 * the same pass. A pass has a cost too, so it takes a long run. */
static bool needs_own_pass(const Run *before, const Run *run) {
    return is_copy(before->shader) != is_copy(run->shader) &&
           (is_copy(run->shader) ? before : run)->count >= LONG_RUN;
}

void quads_draw(Quads *quads, const Surface *target, const Surface *image, const Table *table) {
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, (GLsizei)target->width, (GLsizei)target->height);
    glDisable(GL_DITHER);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION); /* llvmpipe then knows a strip for a rectangle */
    glActiveTexture(GL_TEXTURE0 + TABLE_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, table ? table->texture : 0);
    glActiveTexture(GL_TEXTURE0 + IMAGE_UNIT);
    glBindTexture(GL_TEXTURE_2D, image ? image->texture : 0);
    glBindVertexArray(quads->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, quads->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(quads->queue->len * sizeof(Quad)),
                 quads->queue->data, GL_STREAM_DRAW);

    size_t first_quad = 0;
    for (guint i = 0; i < quads->runs->len; i++) {
        const Run *run = &g_array_index(quads->runs, Run, i);
        glUseProgram(quads->programs[run->shader]);
        glUniform2f(quads->target_size_locations[run->shader], (float)target->width,
                    (float)target->height);
        if (image) {
            glUniform2f(quads->texel_size_locations[run->shader], 1 / (float)image->width,
                        1 / (float)image->height);
        }
        if (quads->software && i && needs_own_pass(run - 1, run)) {
            glFlush();
        }
        glBindSampler(IMAGE_UNIT, run->shader == SHADER_COPY ? quads->nearest_sampler : 0);
        set_mix(run->mix);
        start_at(first_quad);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, run->count);
        first_quad += (size_t)run->count;
    }
    set_mix(MIX_REPLACE);
    glBindSampler(IMAGE_UNIT, 0);
    g_array_set_size(quads->queue, 0);
    g_array_set_size(quads->runs, 0);
}
