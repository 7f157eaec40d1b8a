#include "hatari/discovery.h"

#include "base/error.h"
#include "base/files.h"
#include "base/staging.h"
#include "capture/profile.h"
#include "discover/survey.h"
#include "discover/wording.h"
#include "hatari/request.h"

enum { SHEET_FILE_LIMIT = 1 << 28 };

static bool drop_frame(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const Frame *frame,
                       G_GNUC_UNUSED GError **error) {
    return true;
}

static void ignore_match(G_GNUC_UNUSED void *context) {}

static void ignore_start(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *version,
                         G_GNUC_UNUSED const char *adapter) {}

/* Gives each routine the path of its sheet in `to`, or none if that is NULL. */
static bool move_sheets(const json_t *routines, const char *from, const char *to, GError **error) {
    g_autoptr(Staging) staging = NULL;
    for (size_t i = 0; i < json_array_size(routines); i++) {
        json_t *routine = json_array_get(routines, i);
        const char *name = json_string_value(member_of(routine, "sheet"));
        if (!name || !to) {
            json_object_set_new(routine, "sheet", json_null());
            continue;
        }
        g_autofree char *made = g_build_filename(from, name, NULL);
        staging = staging ? staging : staging_new(to, error);
        if (!staging || !file_copy(made, staging_path(staging, name), SHEET_FILE_LIMIT, error)) {
            return false;
        }
        g_autofree char *path = g_build_filename(to, name, NULL);
        g_autofree char *shown = g_filename_display_name(path);
        json_object_set_new(routine, "sheet", json_string(shown));
    }
    return !staging || staging_commit(staging, error);
}

static bool save(const HatariRequest *request, const json_t *findings, const char *output,
                 const char *sheets, GError **error) {
    const json_t *routines = member_of(findings, "routines");
    if (!json_array_size(routines) && !request->profile) {
        return error_set(error, "%s: nothing was drawn on a low-resolution screen in %u frames%s",
                         request->program, number_in(findings, "frames"),
                         number_in(findings, "wide_frames")
                             ? ". Medium and high resolution are not traced."
                             : ". Run more frames, or give --input to get past a wait for a key.");
    }
    if (!move_sheets(routines, request->findings, sheets, error)) {
        return false;
    }
    g_autofree char *program = g_filename_display_basename(request->program);
    g_autofree char *lua =
        findings_profile(findings, program, request->tos || request_snapshot(request));
    return !output || file_write(output, lua, strlen(lua), error);
}

json_t *hatari_discover(const HatariRequest *request, const char *output, const char *sheets,
                        const Reporter *reporter, GError **error) {
    if (!hatari_check_request(request, error)) {
        return NULL;
    }
    g_autofree char *path = request->profile ? profile_find(request->profile, error) : NULL;
    g_autoptr(Profile) profile = path ? profile_load(path, error) : NULL;
    HatariRequest resolved = *request;
    resolved.profile = path;
    if ((request->profile && !profile) ||
        (output &&
         !(hatari_check_output(&resolved, output, error) && file_check_writable(output, error)))) {
        return NULL;
    }
    g_autoptr(ScratchFolder) folder = scratch_folder_new(error);
    resolved.findings = folder;
    g_autoptr(Atlas) atlas = atlas_new();
    const FrameSink sink = {.atlas = atlas,
                            .take_frame = drop_frame,
                            .recognised = ignore_match,
                            .started = ignore_start};
    if (!folder || !hatari_run(&resolved, &sink, reporter, error)) {
        return NULL;
    }
    g_autofree char *file = g_build_filename(folder, FINDINGS_FILE, NULL);
    json_error_t flaw;
    json_t *findings = json_load_file(file, 0, &flaw);
    if (!findings) {
        error_set(error, "Hatari left no findings: %s.", flaw.text);
    } else if (!save(&resolved, findings, output, sheets, error)) {
        g_clear_pointer(&findings, json_decref);
    }
    return findings;
}
