#include "launch/run.h"

#include "base/error.h"
#include "base/files.h"
#include "launch/emulator.h"

enum { FILE_SIZE_LIMIT = 64 << 20 };

static bool is_built_program(const BuildRequest *request) {
    return !request->sources[1] &&
           file_has_extension(request->sources[0], request->target->extension);
}

static bool has_build_options(const BuildRequest *request) {
    return request->cells || request->defines || request->includes || request->config ||
           request->debug || request->labels || request->map ||
           art_options_are_given(&request->art);
}

/* Puts the program at `path`, and returns its bytes. */
static GBytes *obtain_program(const BuildRequest *request, const char *path,
                              const Reporter *reporter, GError **error) {
    if (is_built_program(request) && has_build_options(request)) {
        error_set_usage(error, "%s is already built, so build options cannot apply to it.",
                        request->sources[0]);
        return NULL;
    }
    const bool there = is_built_program(request)
                           ? file_copy(request->sources[0], path, FILE_SIZE_LIMIT, error)
                           : build_program(request, path, reporter, error);
    return there ? file_read(path, FILE_SIZE_LIMIT, error) : NULL;
}

static const Target *choose_model(const BuildRequest *request, GBytes *program,
                                  const Reporter *reporter) {
    const Target *asked = request->target;
    const Target *needed =
        asked->emulator->model_for ? asked->emulator->model_for(asked, program) : asked;
    if (needed != asked) {
        report_notice(reporter, "%s: does not load on model %s, so it runs with --model %s.",
                      request->sources[0], asked->model, needed->model);
    }
    return needed;
}

bool run_program(const BuildRequest *request, const RunOptions *options, const Reporter *reporter,
                 GError **error) {
    if (options->screenshot && !file_has_extension(options->screenshot, ".png")) {
        return error_set_usage(error, "%s: a screenshot's name must end in .png.",
                               options->screenshot);
    }
    g_autoptr(ScratchFolder) folder = scratch_folder_new(error);
    if (!folder) {
        return false;
    }
    g_autofree char *path = g_strconcat(folder, "/program", request->target->extension, NULL);
    g_autoptr(GBytes) program = obtain_program(request, path, reporter, error);
    if (!program) {
        return false;
    }
    const Run run = {
        .target = choose_model(request, program, reporter),
        .reporter = reporter,
        .standard = options->standard,
        .name = request->sources[0],
        .program = program,
        .path = path,
        .folder = folder,
    };
    const Emulator *emulator = request->target->emulator;
    if (!options->screenshot) {
        return emulator->show(&run, error);
    }
    g_autofree char *png = g_build_filename(folder, "screenshot.png", NULL);
    return emulator->photograph(&run, options->frames, png, error) &&
           file_copy(png, options->screenshot, FILE_SIZE_LIMIT, error);
}
