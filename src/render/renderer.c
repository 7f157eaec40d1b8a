#include "render/renderer.h"

#include "base/error.h"
#include "render/edges.h"
#include "render/fill_in.h"
#include "render/index_pass.h"
#include "render/smooth_pass.h"

struct Renderer {
    const Atlas *atlas;
    Quads *quads;
    IndexPass *index_pass;
    Sheet *sheet;
    PaletteMap palettes;
    Table palette_table;
    Surface indices, colors; /* at the picture's own size */
    Surface output;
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
    palette_map_init(&renderer->palettes);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    index_pass_free(renderer->index_pass);
    sheet_free(renderer->sheet);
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

static bool draw_smooth(Renderer *renderer, const Moment *moment, bool commands_only,
                        GError **error) {
    const Frame *frame = moment->frame;
    /* The indices are started first and fetched last, so that nothing waits for them. */
    if (!commands_only &&
        !index_pass_draw(renderer->index_pass, frame, &renderer->indices, error)) {
        return false;
    }
    glFlush();
    g_autoptr(GArray) commands = motion_commands(moment, renderer->atlas);
    g_autoptr(GArray) pieces = pieces_of_commands(commands, renderer->atlas);
    edges_choose(pieces);
    const SmoothPass pass = {
        .quads = renderer->quads,
        .sheet = renderer->sheet,
        .palettes = &renderer->palettes,
        .target = &renderer->output,
        .scale_x = (double)renderer->output.width / frame->picture.width,
        .scale_y = (double)renderer->output.height / frame->picture.height,
    };
    smooth_pass_draw(&pass, pieces);
    glFlush();
    if (!commands_only) {
        g_autoptr(GArray) patches = fill_in_find(&frame->picture, fetch_indices(renderer));
        g_autoptr(GArray) overlay = pieces_of_patches(patches);
        smooth_pass_overlay(&pass, overlay);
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
    const bool commands_only = view->commands_only || view->limited;
    surface_resize(&renderer->output, view->width, view->height);
    palette_map_update(&renderer->palettes, &frame);
    return (view->smooth ? draw_smooth(renderer, &shown, commands_only, error)
                         : draw_exact(renderer, &frame, commands_only, error)) &&
           check_driver(&frame, error);
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const View *view, GError **error) {
    return renderer_draw_moment(renderer, &(Moment){.frame = frame}, view, error);
}

void renderer_present(Renderer *renderer, unsigned framebuffer, uint32_t framebuffer_height,
                      Rect place) {
    place.y = (int32_t)framebuffer_height - place.y - place.height;
    surface_present(&renderer->output, framebuffer, place);
}

void renderer_read(Renderer *renderer, ColorPicture *picture) {
    surface_read(&renderer->output, picture);
    Color *pixels = picture->pixels;
    for (size_t i = 0, count = (size_t)picture->width * picture->height; i < count; i++) {
        pixels[i].alpha = UINT8_MAX;
    }
}
