#include "play/keepsakes.h"

#include "base/error.h"
#include "base/files.h"
#include "hatari/disk.h"

enum { SNAPSHOT_SIZE_LIMIT = 256 << 20 };

static bool is_same_name(const char *one, const char *other) {
    g_autofree char *first = g_canonicalize_filename(one, NULL);
    g_autofree char *second = other ? g_canonicalize_filename(other, NULL) : NULL;
    return g_strcmp0(first, second) == 0;
}

static bool check_output(const PlayRequest *request, const char *output, GError **error) {
    if (!output) {
        return true;
    }
    HatariRequest run = request->run;
    bool well = hatari_check_output(&run, output, error);
    for (const char *const *disk = request->swaps; well && disk && *disk; disk++) {
        run.disks[0] = *disk;
        well = hatari_check_output(&run, output, error);
    }
    return well && file_check_writable(output, error);
}

bool keepsakes_check(const PlayRequest *request, GError **error) {
    for (const char *const *disk = request->swaps; disk && *disk; disk++) {
        if (!disk_check(*disk, error)) {
            return false;
        }
    }
    if (request->script_output && is_same_name(request->script_output, request->stream_output)) {
        return error_set_usage(error, "%s: the script and the stream need a name each.",
                               request->script_output);
    }
    if (request->snapshot && !file_has_extension(request->snapshot, ".sav")) {
        return error_set_usage(error, "%s: a snapshot's name must end in .sav.", request->snapshot);
    }
    return check_output(request, request->stream_output, error) &&
           check_output(request, request->script_output, error) &&
           (!request->snapshot || file_check_writable(request->snapshot, error));
}

/* Where its extension begins, or else its end. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : strchr(path, '\0');
}

/* `path` if it is free. Otherwise its stem gets the suffix and a number from 2 up. */
static char *free_name(const char *path, const char *suffix) {
    const char *extension = extension_of(path);
    char *name = g_strdup(path);
    for (unsigned number = 2; g_file_test(name, G_FILE_TEST_EXISTS); number++) {
        g_free(name);
        name = g_strdup_printf("%.*s%s-%u%s", (int)(extension - path), path, suffix, number,
                               extension);
    }
    return name;
}

bool keepsakes_write_script(const PlayRequest *request, const InputScript *script, bool failed,
                            const Reporter *reporter, GError **error) {
    if (!failed) {
        return input_script_write(script, request->script_output, error);
    }
    g_autofree char *name = free_name(request->script_output, ".partial");
    const bool done = input_script_write(script, name, error);
    if (done) {
        report_notice(reporter, "the input so far is in %s.", name);
    }
    return done;
}

void keepsakes_keep_snapshot(const PlayRequest *request, const char *path,
                             const Reporter *reporter) {
    g_autofree char *program = g_path_get_basename(request->run.program);
    g_autofree char *usual =
        g_strdup_printf("%.*s.sav", (int)(extension_of(program) - program), program);
    g_autofree char *name = free_name(request->snapshot ? request->snapshot : usual, "");
    g_autoptr(GError) error = NULL;
    if (file_copy(path, name, SNAPSHOT_SIZE_LIMIT, &error)) {
        report_notice(reporter, "saved the snapshot %s.", name);
    } else {
        report_notice(reporter, "no snapshot was saved: %s", error->message);
    }
}
