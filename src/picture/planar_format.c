#include "picture/planar_format.h"

#include "base/error.h"
#include "base/number.h"

const char *const planar_interleave_names[] = {[INTERLEAVE_WORD] = "word",
                                               [INTERLEAVE_BYTE] = "byte",
                                               [INTERLEAVE_ROW] = "row",
                                               [INTERLEAVE_PLANE] = "plane",
                                               NULL};
const char *const planar_mask_names[] = {
    [MASK_NONE] = "none", [MASK_FIRST] = "first", [MASK_LAST] = "last", NULL};

static const char *const truth_names[] = {"false", "true", NULL};

static bool choose(const char *key, const char *text, const char *const *names, uint32_t *choice,
                   GError **error) {
    for (*choice = 0; names[*choice]; ++*choice) {
        if (g_ascii_strcasecmp(text, names[*choice]) == 0) {
            return true;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    return error_set_usage(error, "%s: \"%s\" is not one of %s.", key, text, list);
}

static bool set_field(PlanarLayout *layout, const char *key, const char *text, GError **error) {
    const struct {
        const char *key;
        uint32_t *value;
    } numbers[] = {
        {"planes", &layout->planes},
        {"mask_copies", &layout->mask_copies},
        {"header", &layout->header},
        {"row_stride", &layout->row_stride},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_ascii_strcasecmp(key, numbers[i].key) == 0) {
            return number_parse(key, text, 0, UINT32_MAX, numbers[i].value, error);
        }
    }
    uint32_t choice = 0;
    bool known = false;
    if (g_ascii_strcasecmp(key, "interleave") == 0) {
        known = choose(key, text, planar_interleave_names, &choice, error);
        layout->interleave = (Interleave)choice;
    } else if (g_ascii_strcasecmp(key, "mask") == 0) {
        known = choose(key, text, planar_mask_names, &choice, error);
        layout->mask = (MaskPosition)choice;
    } else if (g_ascii_strcasecmp(key, "mask_set_draws") == 0) {
        known = choose(key, *text ? text : "true", truth_names, &choice, error);
        layout->mask_set_draws = choice;
    } else {
        error_set_usage(error,
                        "\"%s\" is not part of a format. Write screen, or a list such as "
                        "planes=4,interleave=row,mask=last. The other fields are mask_set_draws, "
                        "mask_copies, header and row_stride.",
                        key);
    }
    return known;
}

bool planar_format_parse(const char *text, PlanarLayout *layout, GError **error) {
    *layout = (PlanarLayout){
        .width = layout->width, .height = layout->height, .planes = PLANAR_PLANE_LIMIT};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) fields = g_strsplit(lower, ",", -1);
    for (char **field = fields; *field; field++) {
        char *value = strchrnul(*field, '=');
        if (*value) {
            *value++ = '\0';
        }
        const char *key = g_strstrip(*field);
        const bool is_default = g_strv_contains((const char *[]){"", "screen", "tile", NULL}, key);
        if (!is_default && !set_field(layout, key, g_strstrip(value), error)) {
            return false;
        }
    }
    if (!planar_check(layout, error)) {
        if (error) {
            (*error)->code = ERROR_USAGE;
        }
        return false;
    }
    return true;
}
