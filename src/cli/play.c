#include "cli/play.h"
#include "base/files.h"
#include "cli/cli.h"

#include <unistd.h>

static bool run(G_GNUC_UNUSED const Subcommand *self, G_GNUC_UNUSED int argc, char **argv,
                GError **error) {
    g_autofree char *program = installed_path("bin/spriteloom-play");
    argv[0] = program;
    execv(program, argv);
    return error_set_errno(error, program);
}

const Subcommand play_subcommand = {.name = "play", .summary = PLAY_SUMMARY, .run = run};
