#include "stream/range.h"

#include "base/error.h"
#include "base/number.h"

static bool parse_single(const char *option, const char *text, FrameRange *range, GError **error) {
    uint32_t number = 0;
    if (!number_parse(option, text, 0, UINT32_MAX, &number, error)) {
        return false;
    }
    *range = (FrameRange){number, number, true, true};
    return true;
}

static bool parse_end(const char *text, uint32_t *number, bool *given, GError **error) {
    *given = text[0] != '\0';
    return !*given || number_parse("--frames A..B", text, 0, UINT32_MAX, number, error);
}

bool frame_range_parse(const char *frame, const char *frames, FrameRange *range, GError **error) {
    *range = (FrameRange){0};
    if (frame && frames) {
        return error_set_usage(error, "give --frame or --frames, not both.");
    }
    if (!frames) {
        return !frame || parse_single("--frame", frame, range, error);
    }
    const char *dots = strstr(frames, "..");
    if (!dots) {
        return parse_single("--frames A..B", frames, range, error);
    }
    g_autofree char *first = g_strndup(frames, (size_t)(dots - frames));
    if (!parse_end(first, &range->first, &range->has_first, error) ||
        !parse_end(dots + 2, &range->last, &range->has_last, error)) {
        return false;
    }
    if (range->has_last && range->last < range->first) {
        return error_set_usage(error, "--frames: %s ends before it starts.", frames);
    }
    return true;
}
