#include "render/renderer.h"

#include "base/error.h"
#include "render/edges.h"
#include "render/fill_in.h"
#include "render/index_pass.h"
#include "render/repeats.h"
#include "render/scanlines.h"
#include "render/smooth_pass.h"

#include <math.h>

/* Past this, colouring enlarged sprites in a fade costs more than drawing them saves. */
enum { ENLARGED_SCALE_LIMIT = 8 };

struct Renderer {
    const Atlas *atlas;
    Quads *quads;
    IndexPass *index_pass;
    Sheet *sheet;
    Gallery *gallery;
    Frame patched;   /* the last whose fill-in was found */
    GArray *patches; /* its fill-in, or NULL */
    PaletteMap palettes;
    Table palette_table;
    Surface indices, colors; /* at the picture's own size */
    Surface output;
    Ground ground;
    ColorPicture fetched;
    IndexedPicture drawn;
};

Renderer *renderer_new(const Atlas *atlas, GError **error) {
    Quads *quads = quads_new(error);
    if (!quads) {
        return NULL;
    }
    Renderer *renderer = g_new0(Renderer, 1);
    renderer->atlas = atlas;
    renderer->quads = quads;
    renderer->index_pass = index_pass_new(quads, atlas);
    renderer->sheet = sheet_new();
    renderer->gallery = gallery_new(atlas);
    frame_init(&renderer->patched);
    palette_map_init(&renderer->palettes);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    index_pass_free(renderer->index_pass);
    sheet_free(renderer->sheet);
    gallery_free(renderer->gallery);
    frame_clear(&renderer->patched);
    g_clear_pointer(&renderer->patches, g_array_unref);
    quads_free(renderer->quads);
    palette_map_clear(&renderer->palettes);
    table_clear(&renderer->palette_table);
    surface_clear(&renderer->indices);
    surface_clear(&renderer->colors);
    surface_clear(&renderer->output);
    color_picture_clear(&renderer->fetched);
    indexed_picture_clear(&renderer->drawn);
    g_free(renderer);
}

void renderer_warm_up(Renderer *renderer) {
    static const struct {
        Shader shader;
        Mix mix;
    } uses[] = {
        {SHADER_COPY, MIX_REPLACE},
        {SHADER_COPY, MIX_OVER},
        {SHADER_COPY, MIX_HIDE},
        {SHADER_COPY, MIX_ADD},
        {SHADER_COPY_FILTERED, MIX_HIDE},
        {SHADER_COPY_FILTERED, MIX_ADD},
        {SHADER_COPY_FILTERED, MIX_REPLACE},
        {SHADER_COPY_FILTERED, MIX_OVER},
        {SHADER_SPRITE, MIX_REPLACE},
        {SHADER_SPRITE, MIX_OVER},
        {SHADER_SPRITE_GENERAL, MIX_OVER},
        {SHADER_SPRITE_GENERAL, MIX_COVER},
        {SHADER_DISC, MIX_COVER},
        {SHADER_DISC, MIX_BEHIND},
        {SHADER_DISC, MIX_LIFT},
        {SHADER_FLAT, MIX_REPLACE},
        {SHADER_FLAT, MIX_OVER},
    };
    surface_resize(&renderer->output, 1, 1);
    renderer->ground = (Ground){0};
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        quads_add(renderer->quads, uses[i].shader, uses[i].mix, &(Quad){.bounds = {0, 0, 1, 1}});
    }
    quads_draw(renderer->quads, &renderer->output, sheet_surface(renderer->sheet), NULL);

    g_auto(Frame) frame;
    frame_init(&frame);
    indexed_picture_resize(&frame.picture, 1, 1);
    for (Blend blend = BLEND_OPAQUE; blend <= BLEND_BEHIND; blend++) {
        const Command dot = {COMMAND_POINT, blend, .area = {0, 0, 1, 1}, .clip = {0, 0, 1, 1}};
        g_array_append_val(frame.commands, dot);
    }
    renderer_draw(renderer, &frame, &(View){2, 2, .commands_only = true}, NULL);
    glFinish();
}

static bool check_driver(const Frame *frame, GError **error) {
    const GLenum code = glGetError();
    return code == GL_NO_ERROR ||
           error_set(error, "frame %u: the OpenGL driver (%s) failed with error 0x%04x%s.",
                     frame->number, glGetString(GL_RENDERER), code,
                     code == GL_OUT_OF_MEMORY ? ", out of memory. Ask for a smaller picture" : "");
}

static const IndexedPicture *fetch_indices(Renderer *renderer) {
    /* Drivers convert to one channel more slowly than this loop does. */
    surface_read(&renderer->indices, &renderer->fetched);
    IndexedPicture *drawn = &renderer->drawn;
    indexed_picture_resize(drawn, renderer->indices.width, renderer->indices.height);
    const Color *from = renderer->fetched.pixels;
    uint8_t *to = drawn->pixels;
    for (size_t i = 0, count = (size_t)drawn->width * drawn->height; i < count; i++) {
        to[i] = from[i].red;
    }
    return drawn;
}

const IndexedPicture *renderer_draw_indices(Renderer *renderer, const Frame *frame,
                                            GError **error) {
    if (!index_pass_draw(renderer->index_pass, frame, &renderer->indices, error)) {
        return NULL;
    }
    const IndexedPicture *drawn = fetch_indices(renderer);
    return check_driver(frame, error) ? drawn : NULL;
}

static void apply_palettes(Renderer *renderer, const Surface *target) {
    const PaletteMap *map = &renderer->palettes;
    table_replace(&renderer->palette_table, GL_RGBA8, map->palettes->len * sizeof(Palette),
                  map->palettes->data);
    for (guint i = 0; i < map->regions->len; i++) {
        const Region *region = &g_array_index(map->regions, Region, i);
        const Quad quad = {region->area, {{.integers = {(int32_t)region->palette * PALETTE_SIZE}}}};
        quads_add(renderer->quads, SHADER_PALETTE, MIX_REPLACE, &quad);
    }
    quads_draw(renderer->quads, target, &renderer->indices, &renderer->palette_table);
}

static bool draw_exact(Renderer *renderer, const Frame *frame, bool commands_only, GError **error) {
    const IndexedPicture *truth = &frame->picture;
    if (!commands_only) {
        /* The commands with their errors filled in are the true picture itself. */
        surface_resize(&renderer->indices, truth->width, truth->height);
        surface_write(&renderer->indices, surface_bounds(&renderer->indices), GL_RED,
                      truth->pixels);
    } else if (!index_pass_draw(renderer->index_pass, frame, &renderer->indices, error)) {
        return false;
    }
    surface_resize(&renderer->colors, truth->width, truth->height);
    apply_palettes(renderer, &renderer->colors);
    surface_stretch(&renderer->colors, &renderer->output);
    return true;
}

static bool draw_smooth(Renderer *renderer, const Moment *moment, const View *view,
                        GError **error) {
    const Frame *frame = moment->frame;
    if (!view->commands_only && !repeats_drawing(&renderer->patched, frame)) {
        g_clear_pointer(&renderer->patches, g_array_unref);
    }
    /* The indices are started first and fetched last, so that nothing waits for them. */
    const bool finds_patches = !view->commands_only && !renderer->patches;
    if (finds_patches && !index_pass_draw(renderer->index_pass, frame, &renderer->indices, error)) {
        return false;
    }
    glFlush();
    const SmoothPass pass = {
        .quads = renderer->quads,
        .sheet = renderer->sheet,
        .ground = &renderer->ground,
        .palettes = &renderer->palettes,
        .target = &renderer->output,
        .scale_x = (double)renderer->output.width / frame->picture.width,
        .scale_y = (double)renderer->output.height / frame->picture.height,
    };
    const double scale = MAX(pass.scale_x, pass.scale_y);
    const bool whole = pass.scale_x == floor(pass.scale_x) && pass.scale_y == floor(pass.scale_y);
    const bool enlarge = !whole && scale < ENLARGED_SCALE_LIMIT && quads_are_software(pass.quads);
    gallery_begin(renderer->gallery,
                  &(Style){view->pack, view->upscale, enlarge, scale, frame->palette});
    g_autoptr(GArray) commands = motion_commands(moment, renderer->atlas);
    g_autoptr(GArray) pieces = pieces_of_commands(commands, renderer->atlas, renderer->gallery);
    edges_choose(pieces);
    smooth_pass_begin(&pass);
    smooth_pass_draw(&pass, pieces);
    glFlush();
    if (finds_patches) {
        renderer->patches = fill_in_find(&frame->picture, fetch_indices(renderer));
    }
    if (!view->commands_only && renderer->patches->len) {
        g_autoptr(GArray) overlay = pieces_of_patches(renderer->patches);
        smooth_pass_draw(&pass, overlay);
    }
    return true;
}

bool renderer_draw_moment(Renderer *renderer, const Moment *moment, const View *view,
                          GError **error) {
    Frame frame = *moment->frame;
    Moment shown = {&frame, moment->other, moment->share};
    g_autoptr(GArray) first_commands = NULL;
    if (view->limited) {
        first_commands = g_array_copy(frame.commands);
        frame.commands =
            g_array_set_size(first_commands, MIN(view->command_limit, first_commands->len));
        shown.other = NULL;
    }
    View settled = *view;
    settled.commands_only |= view->limited;
    surface_resize(&renderer->output, view->width, view->height);
    palette_map_update(&renderer->palettes, &frame);
    if (view->smooth ? !draw_smooth(renderer, &shown, &settled, error)
                     : !draw_exact(renderer, &frame, settled.commands_only, error)) {
        return false;
    }
    if (view->scanlines) {
        scanlines_draw(renderer->quads, &renderer->output, frame.picture.height);
    }
    if (view->scanlines || !view->smooth) {
        renderer->ground = (Ground){0};
    }
    return check_driver(&frame, error);
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const View *view, GError **error) {
    return renderer_draw_moment(renderer, &(Moment){.frame = frame}, view, error);
}

void renderer_present(Renderer *renderer, unsigned framebuffer, uint32_t framebuffer_height,
                      Rect place) {
    place.y = (int32_t)framebuffer_height - place.y - place.height;
    const Surface *output = &renderer->output;
    const float step_x = (float)output->width / (float)place.width;
    const float step_y = (float)output->height / (float)place.height;
    const Quad quad = {
        place,
        {{{(float)-place.x * step_x, (float)(place.y + place.height) * step_y, step_x, -step_y}}}};
    const Surface window = {.framebuffer = framebuffer,
                            .width = (uint32_t)(place.x + place.width),
                            .height = framebuffer_height};
    /* On llvmpipe a quad is several times as fast as glBlitFramebuffer. */
    quads_add(renderer->quads, SHADER_COPY, MIX_REPLACE, &quad);
    quads_draw(renderer->quads, &window, output, NULL);
}

void renderer_read(Renderer *renderer, ColorPicture *picture) {
    surface_read(&renderer->output, picture);
}
