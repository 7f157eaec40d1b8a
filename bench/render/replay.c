/* Times what a window does for each frame of a real capture: motion, smooth drawing, and the copy
 * to a second framebuffer.
 *
 *     replay-bench STREAM WIDTH HEIGHT [PACK]
 *
 * Prints milliseconds a frame: the mean, the 99th percentile and the longest, by the clock; then
 * the same in this process's CPU time. With a pack, other sprites are upscaled. */
#include "base/number.h"
#include "render/context.h"
#include "render/renderer.h"
#include "render/surface.h"
#include "render/timeline.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    Renderer *renderer;
    View view;
    LiveTimeline *live;
    Surface window;
    GArray *times[2]; /* of double */
} Replay;

static bool show(void *context, const Frame *frame, GError **error) {
    Replay *replay = context;
    const int64_t start = g_get_monotonic_time();
    const clock_t cpu_start = clock();
    live_timeline_add(replay->live, frame);
    const Moment moment = live_timeline_moment(replay->live, 0.5);
    const bool drawn = renderer_draw_moment(replay->renderer, &moment, &replay->view, error);
    renderer_present(replay->renderer, replay->window.framebuffer, replay->window.height,
                     surface_bounds(&replay->window));
    glFinish();
    const double times[] = {(double)(g_get_monotonic_time() - start) / 1e3,
                            (double)(clock() - cpu_start) * 1e3 / CLOCKS_PER_SEC};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        g_array_append_val(replay->times[i], times[i]);
    }
    return drawn;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(GArray *list) {
    g_array_sort(list, compare_times);
    const double *times = (const double *)list->data;
    double sum = 0;
    for (guint i = 0; i < list->len; i++) {
        sum += times[i];
    }
    printf("%.2f %.2f %.2f\n", sum / list->len, times[list->len * 99 / 100], times[list->len - 1]);
}

static bool run(char **arguments, Replay *replay, GError **error) {
    View *view = &replay->view;
    if (!number_parse("WIDTH", arguments[1], 1, VIEW_SIDE_LIMIT, &view->width, error) ||
        !number_parse("HEIGHT", arguments[2], 1, VIEW_SIDE_LIMIT, &view->height, error)) {
        return false;
    }
    view->upscale = arguments[3] != NULL;
    g_autoptr(Pack) pack = view->pack = view->upscale ? pack_open(arguments[3], NULL, error) : NULL;
    g_autoptr(StreamReader) reader = *error ? NULL : stream_open(arguments[0], NULL, error);
    g_autoptr(HeadlessContext) context = reader ? headless_context_new(error) : NULL;
    g_autoptr(Renderer) renderer = context ? renderer_new(stream_atlas(reader), error) : NULL;
    if (!renderer) {
        return false;
    }
    replay->renderer = renderer;
    renderer_warm_up(renderer);
    surface_resize(&replay->window, view->width, view->height);
    uint32_t lost = 0;
    return stream_visit_frames(reader, (FrameRange){0}, show, replay, &lost, error);
}

int main(int argc, char **argv) {
    if (argc != 4 && argc != 5) {
        fputs("usage: replay-bench STREAM WIDTH HEIGHT [PACK]\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(LiveTimeline) live = live_timeline_new();
    g_autoptr(GArray) by_clock = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) by_cpu = g_array_new(FALSE, FALSE, sizeof(double));
    Replay replay = {.view = {.smooth = true}, .live = live, .times = {by_clock, by_cpu}};
    if (!run(argv + 1, &replay, &error)) {
        fprintf(stderr, "replay-bench: %s\n", error->message);
        return 1;
    }
    print_times(by_clock);
    print_times(by_cpu);
    return 0;
}
