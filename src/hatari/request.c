#include "hatari/request.h"

#include "base/error.h"
#include "base/files.h"

enum { PROGRAM_HEADER_SIZE = 28, FILE_SIZE_LIMIT = 32 << 20 };

typedef struct {
    const char *name, *value;
} Option;

/* The user may override these. */
static const Option defaults[] = {
    {"--sound", "off"},     {"--fast-forward", "on"},   {"--log-level", "warn"},
    {"--protect-hd", "on"}, {"--protect-floppy", "on"},
};

/* These come last, so that not even a configuration file overrides them. */
static const Option required[] = {
    {"--frameskips", "0"},
    {"--borders", "off"},
    {"--vdi", "off"},
    /* Hatari still copies each scanline and palette; it only leaves out turning them into RGB. */
    {"--disable-video", "on"},
    {"--alert-level", "fatal"},
    {"--confirm-quit", "off"},
    /* With any limit, Hatari exits when its CPU halts, instead of opening a dialog. */
    {"--run-vbls", "2147483647"},
};

static const struct {
    const char *names, *reason;
} refused[] = {
    {"--tos -t", "Give --tos before the `--`."},
    {"--run-vbls", "Give --frames before the `--`."},
    {"--frameskips --disable-video --spec512", "Capture needs every picture as it is."},
    {"--borders", "Capture records the picture without its borders."},
    {"--vdi --vdi-planes --vdi-width --vdi-height", "Capture needs the ST's own resolutions."},
    {"--avirecord --fullscreen -f", "Hatari shows nothing; use `spriteloom render` on the stream."},
    {"--debug -D --debug-except --parse --control-socket --cmd-fifo --alert-level --confirm-quit",
     "Nothing may stop or steer Hatari while it is captured."},
    {"--help -h --version -v --saveconfig", "Hatari would exit without running the program."},
};

static bool check_option(const char *option, const char *next, GError **error) {
    if (g_str_equal(option, "--machine") && next &&
        (g_ascii_strcasecmp(next, "tt") == 0 || g_ascii_strcasecmp(next, "falcon") == 0)) {
        return error_set_usage(error, "--machine %s: capture needs an ST or STE.", next);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_auto(GStrv) names = g_strsplit(refused[i].names, " ", 0);
        if (g_strv_contains((const char *const *)names, option)) {
            return error_set_usage(error, "Hatari's %s cannot be used in a capture. %s", option,
                                   refused[i].reason);
        }
    }
    return true;
}

bool request_is_for_disk(const HatariRequest *request) {
    static const char *const extensions[] = {".st",  ".msa", ".stx", ".dim", ".ipf",
                                             ".raw", ".ctr", ".zip", ".gz"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (file_has_extension(request->program, extensions[i])) {
            return true;
        }
    }
    return false;
}

static uint64_t long_at(const uint8_t *bytes) {
    uint32_t value;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_BE(value);
}

static bool check_program(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, FILE_SIZE_LIMIT, error);
    if (!bytes) {
        return false;
    }
    size_t size = 0;
    const uint8_t *header = g_bytes_get_data(bytes, &size);
    if (size < PROGRAM_HEADER_SIZE || memcmp(header, "\x60\x1a", 2) != 0) {
        return error_set(error,
                         "%s: not an Atari ST program, nor named like a disk image (.st, .msa, "
                         ".stx).",
                         path);
    }
    const uint64_t text_and_data = long_at(header + 2) + long_at(header + 6);
    if (size - PROGRAM_HEADER_SIZE < text_and_data) {
        return error_set(error, "%s: the program is cut short. Copy or build it again.", path);
    }
    return true;
}

bool hatari_check_request(const HatariRequest *request, GError **error) {
    for (const char *const *option = request->options; option && *option; option++) {
        if (!check_option(option[0], option[1], error)) {
            return false;
        }
    }
    if (!file_check_readable(request->program, error) ||
        (request->tos && !file_check_readable(request->tos, error))) {
        return false;
    }
    if (!request_is_for_disk(request)) {
        return check_program(request->program, error);
    }
    return request->tos ||
           error_set(error, "%s: a disk boots only from a ROM. Give a TOS or EmuTOS with --tos.",
                     request->program);
}

static void add_options(GStrvBuilder *builder, const Option *options, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_strv_builder_add_many(builder, options[i].name, options[i].value, NULL);
    }
}

/* So that Hatari takes no file for an option, or for "none". */
static char *explicit_path(const char *path) {
    return g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(".", path, NULL);
}

GStrv request_arguments(const HatariRequest *request) {
    g_autofree char *tos = request->tos ? explicit_path(request->tos) : g_strdup("none");
    g_autofree char *program = explicit_path(request->program);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "hatari");
    add_options(builder, defaults, G_N_ELEMENTS(defaults));
    if (request->options) {
        g_strv_builder_addv(builder, (const char **)request->options);
    }
    add_options(builder, required, G_N_ELEMENTS(required));
    g_strv_builder_add_many(builder, "--tos", tos, program, NULL);
    return g_strv_builder_end(builder);
}
