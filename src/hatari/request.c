#include "hatari/request.h"

#include "base/error.h"
#include "base/files.h"
#include "hatari/disk.h"
#include "hatari/dump.h"

#include <sys/stat.h>

enum { PROGRAM_HEADER_SIZE = 28, FILE_SIZE_LIMIT = 32 << 20 };

typedef struct {
    const char *name, *value;
} Option;

/* The user may override these. */
static const Option defaults[] = {
    {"--sound", "off"},     {"--fast-forward", "on"},   {"--log-level", "info"},
    {"--protect-hd", "on"}, {"--protect-floppy", "on"},
};

/* These come last, so that not even a configuration file overrides them. */
static const Option required[] = {
    {"--frameskips", "0"},
    {"--borders", "off"},
    {"--vdi", "off"},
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

static bool is_for_snapshot(const HatariRequest *request) {
    return file_has_extension(request->program, ".sav");
}

const char *request_snapshot(const HatariRequest *request) {
    const char *snapshot = is_for_snapshot(request) ? request->program : NULL;
    for (const char *const *option = request->options; option && *option; option++) {
        if (g_str_equal(*option, "--memstate")) {
            snapshot = option[1];
        }
    }
    return snapshot;
}

const char *request_disk(const HatariRequest *request, unsigned drive) {
    return drive == 0 && disk_is_named_as_one(request->program) ? request->program
                                                                : request->disks[drive];
}

InputScript *request_script(const HatariRequest *request, GError **error) {
    return request->script ? input_script_read(request->script, error) : input_script_new();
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
                         ".stx) or a snapshot (.sav).",
                         path);
    }
    const uint64_t text_and_data = long_at(header + 2) + long_at(header + 6);
    if (size - PROGRAM_HEADER_SIZE < text_and_data) {
        return error_set(error, "%s: the program is cut short. Copy or build it again.", path);
    }
    return true;
}

static bool check_script(const HatariRequest *request, GError **error) {
    g_autoptr(InputScript) script = request_script(request, error);
    for (guint i = 0; script && i < script->len; i++) {
        const InputEvent *event = &g_array_index(script, InputEvent, i);
        if (event->disk && !disk_check(event->disk, error)) {
            g_prefix_error(error, "%s:%u: ", request->script, event->line);
            return false;
        }
    }
    return script;
}

static bool check_dumps(const HatariRequest *request, GError **error) {
    for (const char *const *text = request->dumps; text && *text; text++) {
        Dump dump;
        if (!dump_parse(*text, &dump, error) || !hatari_check_output(request, dump.path, error) ||
            !file_check_writable(dump.path, error)) {
            return false;
        }
        if (request->frames && dump.frame > request->frames && !request_snapshot(request)) {
            return error_set_usage(error,
                                   "--dump %s: the capture ends at frame %u. Raise --frames.",
                                   *text, request->frames);
        }
    }
    return true;
}

static bool check_start(const HatariRequest *request, GError **error) {
    if (request_snapshot(request) && (request->disks[0] || request->disks[1])) {
        return error_set_usage(error,
                               "%s: a snapshot brings its own disks. Swap them with --input.",
                               request_snapshot(request));
    }
    if (is_for_snapshot(request)) {
        return true;
    }
    if (!disk_is_named_as_one(request->program)) {
        return check_program(request->program, error);
    }
    if (request->disks[0]) {
        return error_set_usage(error, "%s is in drive A already. Give the other disk as --disk-b.",
                               request->program);
    }
    return request->tos ||
           error_set(error, "%s: a disk boots only from a ROM. Give a TOS or EmuTOS with --tos.",
                     request->program);
}

bool hatari_check_request(const HatariRequest *request, GError **error) {
    for (const char *const *option = request->options; option && *option; option++) {
        if (!check_option(option[0], option[1], error)) {
            return false;
        }
    }
    const char *const files[] = {request->program, request->tos, request_snapshot(request)};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (files[i] && !file_check_readable(files[i], error)) {
            return false;
        }
    }
    if (!check_start(request, error)) {
        return false;
    }
    for (unsigned drive = 0; drive < DRIVE_COUNT; drive++) {
        if (request_disk(request, drive) && !disk_check(request_disk(request, drive), error)) {
            return false;
        }
    }
    return check_script(request, error) && check_dumps(request, error);
}

static bool is_same_file(const char *path, const struct stat *other) {
    struct stat own;
    return path && stat(path, &own) == 0 && own.st_dev == other->st_dev &&
           own.st_ino == other->st_ino;
}

bool hatari_check_output(const HatariRequest *request, const char *output, GError **error) {
    struct stat file;
    if (stat(output, &file) != 0) {
        return true;
    }
    const char *const inputs[] = {request->program,         request->tos,      request->profile,
                                  request->script,          request->disks[0], request->disks[1],
                                  request_snapshot(request)};
    bool is_input = false;
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        is_input |= is_same_file(inputs[i], &file);
    }
    g_autoptr(InputScript) script = request_script(request, NULL);
    for (guint i = 0; script && i < script->len; i++) {
        is_input |= is_same_file(g_array_index(script, InputEvent, i).disk, &file);
    }
    return !is_input ||
           error_set_usage(error, "%s: the output would replace an input. Give it another name.",
                           output);
}

static void add_options(GStrvBuilder *builder, const Option *options, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_strv_builder_add_many(builder, options[i].name, options[i].value, NULL);
    }
}

/* Paths are absolute, so that Hatari takes none for an option, or for "none". */
static void add_path(GStrvBuilder *builder, const char *path) {
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *whole = g_build_filename(g_path_is_absolute(path) ? "/" : folder, path, NULL);
    g_strv_builder_add(builder, whole);
}

GStrv request_arguments(const HatariRequest *request, const char *const *more) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "hatari");
    add_options(builder, defaults, G_N_ELEMENTS(defaults));
    if (request->options) {
        g_strv_builder_addv(builder, (const char **)request->options);
    }
    add_options(builder, required, G_N_ELEMENTS(required));
    g_strv_builder_addv(builder, (const char **)more);
    g_strv_builder_add(builder, "--tos");
    if (request->tos) {
        add_path(builder, request->tos);
    } else {
        g_strv_builder_add(builder, "none");
    }
    for (unsigned drive = 0; drive < DRIVE_COUNT; drive++) {
        if (request_disk(request, drive)) {
            g_strv_builder_add(builder, drive ? "--disk-b" : "--disk-a");
            add_path(builder, request_disk(request, drive));
        }
    }
    if (!is_for_snapshot(request) && !disk_is_named_as_one(request->program)) {
        add_path(builder, request->program);
    }
    return g_strv_builder_end(builder);
}
