#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "input/script.h"

/* A tap outlasts one pass of a game that reads its keys every fourth frame. */
enum { SIZE_LIMIT = 64 << 20, TAP_FRAMES = 5, MOUSE_LIMIT = 4096, FRAME_LIMIT = 1 << 30 };
enum { LINE_SIZE_LIMIT = 8192, EVENT_LIMIT = 1 << 20 };

typedef struct {
    InputScript *script;
    const char *folder;
    uint32_t frame, line;
} Parser;

/* Each is given the words that follow its verb. */
typedef bool Action(Parser *parser, char **words, GError **error);

static bool is(const char *word, const char *expected) {
    return word && g_ascii_strcasecmp(word, expected) == 0;
}

/* The event's frame counts from the line's. */
static bool add(Parser *parser, InputEvent event) {
    event.frame += parser->frame;
    event.line = parser->line;
    g_array_append_val(parser->script, event);
    return true;
}

static bool add_keys(Parser *parser, char **words, InputEvent event, GError **error) {
    if (!*words) {
        return error_set(error, "name a key, such as space, f1 or a.");
    }
    for (; *words; words++) {
        event.key = key_from_name(*words);
        if (!event.key) {
            return error_set(error,
                             "\"%s\" is not a key. Give a name such as space, return, f1, a or "
                             "mouse-left, or a scancode such as 0x39.%s",
                             *words, is(*words, "fire") ? " To fire, write `joystick fire`." : "");
        }
        add(parser, event);
    }
    return true;
}

static bool press(Parser *parser, char **words, GError **error) {
    return add_keys(parser, words, (InputEvent){.kind = INPUT_PRESS}, error);
}

static bool release(Parser *parser, char **words, GError **error) {
    return add_keys(parser, words, (InputEvent){.kind = INPUT_RELEASE}, error);
}

static bool tap(Parser *parser, char **words, GError **error) {
    const InputEvent later = {.kind = INPUT_RELEASE, .frame = TAP_FRAMES};
    return press(parser, words, error) && add_keys(parser, words, later, error);
}

static uint8_t switch_named(const char *word) {
    for (unsigned bit = 0; bit < JOYSTICK_SWITCHES; bit++) {
        if (is(word, joystick_switch_names[bit])) {
            return (uint8_t)(1U << bit);
        }
    }
    return 0;
}

static bool add_joystick(Parser *parser, char **words, uint8_t port, GError **error) {
    uint8_t held = 0;
    const bool centred = is(words[0], "none") && !words[1];
    for (; !centred && (*words || !held); words++) {
        if (!switch_named(*words)) {
            return error_set(error, "a joystick holds any of up, down, left, right and fire, with "
                                    "spaces between them, or else none.");
        }
        held |= switch_named(*words);
    }
    if (held & held >> 1 & (JOYSTICK_UP | JOYSTICK_LEFT)) {
        return error_set(error, "a joystick cannot point two opposite ways. Leave one out.");
    }
    return add(parser, (InputEvent){.kind = INPUT_JOYSTICK, .port = port, .switches = held});
}

static bool joystick0(Parser *parser, char **words, GError **error) {
    return add_joystick(parser, words, 0, error);
}

static bool joystick1(Parser *parser, char **words, GError **error) {
    return add_joystick(parser, words, 1, error);
}

static bool mouse(Parser *parser, char **words, GError **error) {
    gint64 dx = 0;
    gint64 dy = 0;
    if (g_strv_length(words) != 2 ||
        !g_ascii_string_to_signed(words[0], 10, -MOUSE_LIMIT, MOUSE_LIMIT, &dx, NULL) ||
        !g_ascii_string_to_signed(words[1], 10, -MOUSE_LIMIT, MOUSE_LIMIT, &dy, NULL)) {
        return error_set(error,
                         "the mouse moves right and down by two whole numbers from -%d to %d, as "
                         "in `mouse 20 -5`. Its buttons are keys: `tap mouse-left`.",
                         MOUSE_LIMIT, MOUSE_LIMIT);
    }
    return add(parser, (InputEvent){.kind = INPUT_MOUSE, .dx = (int32_t)dx, .dy = (int32_t)dy});
}

static bool is_drive(const char *word, uint8_t *drive) {
    *drive = is(word, "b") || is(word, "b:");
    return *drive || is(word, "a") || is(word, "a:");
}

static bool disk(Parser *parser, char **words, GError **error) {
    InputEvent event = {.kind = INPUT_DISK};
    if (!is_drive(words[0], &event.port) || !words[1]) {
        return error_set(error, "give a drive and an image, as in `disk A second.st`.");
    }
    g_autofree char *name = g_strjoinv(" ", words + 1);
    event.disk = g_canonicalize_filename(name, parser->folder);
    return add(parser, event);
}

static bool eject(Parser *parser, char **words, GError **error) {
    InputEvent event = {.kind = INPUT_DISK};
    if (!is_drive(words[0], &event.port) || words[1]) {
        return error_set(error, "give one drive: `eject A` or `eject B`.");
    }
    return add(parser, event);
}

static const struct {
    const char *verb;
    Action *action;
} actions[] = {
    {"press", press},        {"release", release},     {"tap", tap},
    {"joystick", joystick1}, {"joystick1", joystick1}, {"joystick0", joystick0},
    {"mouse", mouse},        {"disk", disk},           {"eject", eject},
};

static bool parse_frame(Parser *parser, const char *word, GError **error) {
    const bool relative = *word == '+';
    const uint32_t base = relative ? parser->frame : 0;
    uint32_t number = 0;
    if (!number_parse("", word + relative, 0, FRAME_LIMIT - base, &number, NULL)) {
        return error_set(error,
                         "\"%s\" is not a frame. Begin the line with a number up to %d, or with "
                         "+N for N frames after the line before.",
                         word, FRAME_LIMIT);
    }
    if (base + number < parser->frame) {
        return error_set(error, "frame %u comes after frame %u. Put the lines in order.", number,
                         parser->frame);
    }
    parser->frame = base + number;
    return true;
}

static bool parse_line(Parser *parser, char *line, GError **error) {
    g_strstrip(g_strdelimit(line, "\t", ' '));
    if (!*line || *line == '#') {
        return true;
    }
    if (strlen(line) > LINE_SIZE_LIMIT) {
        return error_set(error, "the line passes the limit of %d bytes.", LINE_SIZE_LIMIT);
    }
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, NULL)) {
        return error_set(error, "a quote is not closed. Put a name that has one in double quotes.");
    }
    if (!parse_frame(parser, words[0], error)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (is(words[1], actions[i].verb)) {
            return actions[i].action(parser, words + 2, error) &&
                   (parser->script->len <= EVENT_LIMIT ||
                    error_set(error, "the script passes the limit of %d events.", EVENT_LIMIT));
        }
    }
    return error_set(error,
                     "after the frame comes press, release, tap, joystick, joystick0, mouse, disk "
                     "or eject, not \"%s\".",
                     words[1] ? words[1] : "");
}

static int compare_frames(const void *first, const void *second) {
    const uint32_t a = ((const InputEvent *)first)->frame;
    const uint32_t b = ((const InputEvent *)second)->frame;
    return (a > b) - (a < b);
}

InputScript *input_script_read(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = text_read(path, SIZE_LIMIT, error);
    if (!bytes) {
        return NULL;
    }
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (size && memchr(text, '\0', size)) {
        error_set(error, "%s: not a text file, or one in UTF-16. Save the script as UTF-8.", path);
        return NULL;
    }
    g_autofree char *whole_path = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole_path);
    g_autoptr(InputScript) script = input_script_new();
    Parser parser = {script, folder, .line = 1};
    for (; *text; parser.line++) {
        const char *end = text;
        while (*end && *end != '\r' && *end != '\n') {
            end++;
        }
        g_autofree char *line = g_strndup(text, (size_t)(end - text));
        if (!parse_line(&parser, line, error)) {
            g_prefix_error(error, "%s:%u: ", path, parser.line);
            return NULL;
        }
        text = end + (*end == '\r');
        text += *text == '\n';
    }
    g_array_sort(script, compare_frames); /* stable; it places the releases of taps */
    return g_steal_pointer(&script);
}
