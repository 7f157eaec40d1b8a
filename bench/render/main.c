/* Times the renderer against a bare loop of quads. It needs no files, and fetches no picture.
 *
 *     render-bench [WIDTH HEIGHT [SECONDS]]
 *
 * Prints the driver, then for each scene and way of drawing: frames a second by the clock, and
 * frames for each second of this process's CPU time. */
#include "bare.h"
#include "base/number.h"
#include "render/context.h"
#include "render/renderer.h"
#include "scenes.h"

#include <epoxy/gl.h>
#include <stdio.h>
#include <time.h>

enum { FRAME_COUNT = 16 };

/* An exact frame textures every pixel, so its baseline has one more quad, over the whole screen. */
typedef enum { WAY_BARE, WAY_BARE_FULL, WAY_EXACT, WAY_COMMANDS, WAY_SMOOTH, WAY_COUNT } Way;

static const char *const scene_names[SCENE_COUNT] = {"zoom", "play"};
static const char *const way_names[WAY_COUNT] = {"bare", "bare-full", "exact", "commands-only",
                                                 "smooth"};

typedef struct {
    const Atlas *atlas;
    uint32_t width, height, seconds;
    Frame frames[FRAME_COUNT];
} Bench;

static bool prepare_frames(Bench *bench, Scene scene, Renderer *renderer, GError **error) {
    for (uint32_t i = 0; i < FRAME_COUNT; i++) {
        Frame *frame = &bench->frames[i];
        scene_fill(scene, i, frame);
        const IndexedPicture *drawn = renderer_draw_indices(renderer, frame, error);
        if (!drawn) {
            return false;
        }
        memcpy(frame->picture.pixels, drawn->pixels, (size_t)SCENE_WIDTH * SCENE_HEIGHT);
    }
    return true;
}

/* Waits for each frame, or a driver could drop one that the next overdraws. */
static bool draw_frames(const Bench *bench, Way way, Renderer *renderer, GError **error) {
    const View view = {bench->width, bench->height, .smooth = way == WAY_SMOOTH,
                       .commands_only = way == WAY_COMMANDS};
    for (size_t i = 0; i < FRAME_COUNT; i++) {
        if (way <= WAY_BARE_FULL) {
            bare_draw(&bench->frames[i]);
        } else if (!renderer_draw(renderer, &bench->frames[i], &view, error)) {
            return false;
        }
        glFinish();
    }
    return true;
}

static bool time_way(Bench *bench, Scene scene, Way way, GError **error) {
    g_autoptr(HeadlessContext) context = headless_context_new(error);
    g_autoptr(Renderer) renderer = context ? renderer_new(bench->atlas, error) : NULL;
    if (!renderer || !prepare_frames(bench, scene, renderer, error)) {
        return false;
    }
    if (scene == 0 && way == 0) {
        printf("%s\n", glGetString(GL_RENDERER));
    }
    for (size_t i = 0; way == WAY_BARE_FULL && i < FRAME_COUNT; i++) {
        const Command screen = {.ideal = {0, 0, SCENE_WIDTH * SUBPIXELS, SCENE_HEIGHT * SUBPIXELS}};
        g_array_prepend_val(bench->frames[i].commands, screen);
    }
    if (way <= WAY_BARE_FULL) {
        bare_begin(bench->width, bench->height);
    }
    /* The first round compiles shaders and is not counted. */
    bool drawn = draw_frames(bench, way, renderer, error);
    g_autoptr(GTimer) timer = g_timer_new();
    const clock_t start = clock();
    double frames = 0;
    while (drawn && g_timer_elapsed(timer, NULL) < bench->seconds) {
        drawn = draw_frames(bench, way, renderer, error);
        frames += FRAME_COUNT;
    }
    if (drawn) {
        printf("%s %s %.1f %.1f\n", scene_names[scene], way_names[way],
               frames / g_timer_elapsed(timer, NULL),
               frames * CLOCKS_PER_SEC / (double)(clock() - start));
    }
    return drawn;
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Atlas) atlas = scenes_atlas_new();
    Bench bench = {atlas, .width = 1280, .height = 800, .seconds = 2};
    uint32_t *const settings[] = {&bench.width, &bench.height, &bench.seconds};
    for (int i = 1; !error && i < argc && i <= (int)G_N_ELEMENTS(settings); i++) {
        number_parse("WIDTH HEIGHT SECONDS", argv[i], 1, VIEW_SIDE_LIMIT, settings[i - 1], &error);
    }
    for (size_t i = 0; i < FRAME_COUNT; i++) {
        frame_init(&bench.frames[i]);
    }
    for (unsigned i = 0; !error && i < SCENE_COUNT * WAY_COUNT; i++) {
        time_way(&bench, i / WAY_COUNT, i % WAY_COUNT, &error);
    }
    for (size_t i = 0; i < FRAME_COUNT; i++) {
        frame_clear(&bench.frames[i]);
    }
    if (error) {
        fprintf(stderr, "render-bench: %s\n", error->message);
    }
    return error != NULL;
}
