#include "art/import_edits.h"

#include "base/error.h"
#include "base/number.h"

static ArtFrame *frame_at(const Artwork *artwork, guint number) {
    return &g_array_index(artwork->frames, ArtFrame, number);
}

static bool parse_key(const Artwork *artwork, const char *text, Color *key, GError **error) {
    if (g_ascii_strcasecmp(text, "corner") == 0) {
        *key = frame_at(artwork, 0)->picture.pixels[0];
        return true;
    }
    const char *digits = text + (text[0] == '#' || text[0] == '$');
    digits += g_ascii_strncasecmp(digits, "0x", 2) == 0 ? 2 : 0;
    guint64 value = 0;
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xffffff, &value, NULL)) {
        return error_set_usage(error, "--key: \"%s\" is neither corner nor a colour like ff00ff.",
                               text);
    }
    *key = (Color){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value, UINT8_MAX};
    return true;
}

bool edit_clear_key(Artwork *artwork, const char *key, GError **error) {
    Color color = {0};
    if (!parse_key(artwork, key, &color, error)) {
        return false;
    }
    bool found = false, has_clear = false;
    for (guint i = 0; i < artwork->frames->len; i++) {
        const ColorPicture *picture = &frame_at(artwork, i)->picture;
        for (size_t at = 0; at < (size_t)picture->width * picture->height; at++) {
            has_clear |= !picture->pixels[at].alpha;
            if (memcmp(&picture->pixels[at], &color, sizeof color) == 0) {
                picture->pixels[at] = (Color){0};
                found = true;
            }
        }
    }
    const Color corner = frame_at(artwork, 0)->picture.pixels[0];
    return found || has_clear ||
           error_set(error, "has no pixel of the --key colour %s. Its corner is %02x%02x%02x.", key,
                     corner.red, corner.green, corner.blue);
}

bool edit_add_tag(Artwork *artwork, const char *text, GError **error) {
    enum { NAME = 1, FIRST, LAST, DURATION, MANNER };
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(.+)=(\\d+)(?:(?:\\.\\.|-)(\\d+))?(?:@(\\d+))?(?:,(once|bounce))?()$", valid, 0, 0);
    if (g_strv_length(parts) <= MANNER) {
        return error_set_usage(error, "--tag: \"%s\" is not like walk=0..3 or boom=4..7@80,once.",
                               valid);
    }
    uint32_t from = 0, to = 0, duration_ms = 0;
    if (!number_parse("--tag", parts[FIRST], 0, ART_FRAME_LIMIT, &from, error) ||
        !number_parse("--tag", parts[*parts[LAST] ? LAST : FIRST], 0, ART_FRAME_LIMIT, &to,
                      error) ||
        (*parts[DURATION] &&
         !number_parse("--tag", parts[DURATION], 1, UINT16_MAX, &duration_ms, error))) {
        return false;
    }
    static const PlayOrder orders[2][2] = {{PLAY_FORWARD, PLAY_BACKWARD},
                                           {PLAY_BOUNCE, PLAY_BOUNCE_BACKWARD}};
    const ArtTag tag = {parts[NAME], MIN(from, to), MAX(from, to),
                        orders[g_str_equal(parts[MANNER], "bounce")][from > to],
                        g_str_equal(parts[MANNER], "once")};
    if (!artwork_add_tag(artwork, tag, error)) {
        return false;
    }
    if (duration_ms) {
        artwork_set_duration(artwork, &tag, duration_ms);
    }
    return true;
}

static bool mark_matches(const Artwork *artwork, const char *pattern, bool *kept, GError **error) {
    g_autoptr(GPatternSpec) matcher = g_pattern_spec_new(pattern);
    bool found = false;
    for (guint i = 0; i < artwork->frames->len; i++) {
        g_autofree char *number = g_strdup_printf("%u", i);
        if (g_pattern_spec_match_string(matcher, frame_at(artwork, i)->name) ||
            g_str_equal(pattern, number)) {
            found = kept[i] = true;
        }
    }
    for (guint i = 0; i < artwork->tags->len; i++) {
        const ArtTag *tag = &g_array_index(artwork->tags, ArtTag, i);
        if (g_pattern_spec_match_string(matcher, tag->name)) {
            memset(kept + tag->first, true, tag->last - tag->first + 1);
            found = true;
        }
    }
    return found || error_set(error, "has no frame or tag that matches --only %s.", pattern);
}

bool edit_keep_only(Artwork **artwork, char *const *patterns, GError **error) {
    const Artwork *all = *artwork;
    g_autofree bool *kept = g_new0(bool, all->frames->len);
    for (; *patterns; patterns++) {
        if (!mark_matches(all, *patterns, kept, error)) {
            return false;
        }
    }
    /* Nothing below can fail: it is part of what has passed the same checks. */
    Artwork *some = artwork_new();
    some->softened_pixels = all->softened_pixels;
    g_autofree uint32_t *kept_before = g_new0(uint32_t, all->frames->len + 1);
    for (guint i = 0; i < all->frames->len; i++) {
        const ArtFrame *frame = frame_at(all, i);
        if (kept[i]) {
            artwork_add_frame(some, frame->name, &frame->picture, picture_bounds(&frame->picture),
                              frame->duration_ms, NULL);
        }
        kept_before[i + 1] = some->frames->len;
    }
    for (guint i = 0; i < all->tags->len; i++) {
        ArtTag tag = g_array_index(all->tags, ArtTag, i);
        const uint32_t length = tag.last - tag.first + 1;
        if (kept_before[tag.last + 1] - kept_before[tag.first] == length) {
            tag.first = kept_before[tag.first];
            tag.last = tag.first + length - 1;
            artwork_add_tag(some, tag, NULL);
        }
    }
    artwork_free(*artwork);
    *artwork = some;
    return true;
}
