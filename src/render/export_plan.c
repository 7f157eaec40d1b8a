#include "render/export_plan.h"

#include "base/error.h"
#include "base/files.h"

#include <math.h>

/* GIF counts hundredths of a second, and viewers slow down a delay of one. */
enum { GIF_RATE_LIMIT = 50 };

bool export_parse_positive(const char *option, const char *text, double *value, GError **error) {
    char *end = "";
    *value = text ? g_ascii_strtod(text, &end) : 0;
    return !text || (*end == '\0' && *value > 0 && isfinite(*value)) ||
           error_set_usage(error, "%s: \"%s\" is not a number above 0, such as 4 or 1.5.", option,
                           text);
}

static bool check_options(const ExportRequest *request, OutputKind kind, GError **error) {
    const bool is_gif = kind.is_video && kind.video == VIDEO_GIF;
    const int limit = is_gif ? GIF_RATE_LIMIT : EXPORT_RATE_LIMIT;
    if (request->rate > limit) {
        return error_set_usage(error, "--fps %g is more than the %d that %s.", request->rate, limit,
                               is_gif ? "a GIF can show. Write an MP4" : "render allows");
    }
    return !request->width || request->scale == 0 ||
           error_set_usage(error, "give --scale or --size, not both.");
}

bool export_choose_kind(const ExportRequest *request, OutputKind *kind, GError **error) {
    const char *path = request->output;
    g_autofree char *name = g_path_get_basename(path);
    const FrameRange range = request->range;
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || g_str_has_suffix(path, "/") ||
        !strchr(name, '.')) {
        *kind = (OutputKind){.naming = PNG_FOLDER};
    } else if (file_has_extension(name, ".png")) {
        const bool one = range.has_first == range.has_last && range.first == range.last;
        *kind = (OutputKind){.naming = one && request->rate == 0 ? PNG_ONE_FILE : PNG_NUMBERED};
    } else if (file_has_extension(name, ".gif") || file_has_extension(name, ".mp4")) {
        *kind = (OutputKind){true, file_has_extension(name, ".gif") ? VIDEO_GIF : VIDEO_MP4,
                             PNG_NUMBERED};
    } else {
        return error_set_usage(error,
                               "%s: render writes PNG, GIF and MP4. Give NAME.png, NAME.gif, "
                               "NAME.mp4, or a folder as NAME/.",
                               path);
    }
    return check_options(request, *kind, error);
}

bool export_choose_layout(const ExportRequest *request, OutputKind kind,
                          const StreamSummary *summary, const Frame *frame, Layout *layout,
                          GError **error) {
    const IndexedPicture *picture = &frame->picture;
    *layout = (Layout){.width = request->width, .height = request->height};
    if (!request->width) {
        const uint32_t columns = kind.is_video ? summary->width : picture->width;
        const uint32_t rows = kind.is_video ? summary->height : picture->height;
        const double tallness = look_tallness(request->look, columns, rows);
        const double scale = request->scale > 0 ? request->scale : 1;
        const double width = round(columns * scale);
        const double height = round(columns * tallness * scale);
        if (MIN(width, height) < 1 || MAX(width, height) > VIEW_SIDE_LIMIT) {
            return error_set_usage(error,
                                   "--scale %g makes frame %u %gx%g pixels, and a side must be "
                                   "from 1 to %d. The largest scale for it is %g.",
                                   scale, frame->number, width, height, VIEW_SIDE_LIMIT,
                                   VIEW_SIDE_LIMIT / (columns * MAX(tallness, 1)));
        }
        *layout = (Layout){.width = (uint32_t)width, .height = (uint32_t)height};
    }
    /* The machine's other resolutions fill the same screen, so only --size leaves bars. */
    const Rect all = {0, 0, (int32_t)layout->width, (int32_t)layout->height};
    layout->picture = request->width ? look_fit(request->look, picture, all) : all;
    return true;
}

double export_nominal_rate(double duration_us) {
    return MAX(round(G_USEC_PER_SEC / MAX(duration_us, 1)), 1);
}

double export_choose_rate(const ExportRequest *request, OutputKind kind,
                          const StreamSummary *summary) {
    if (request->rate > 0 || !kind.is_video) {
        return request->rate;
    }
    const double own = export_nominal_rate((double)summary->duration_us / summary->frame_count);
    return MIN(own, kind.video == VIDEO_GIF ? GIF_RATE_LIMIT : EXPORT_RATE_LIMIT);
}
