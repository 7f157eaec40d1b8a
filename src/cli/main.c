#include "cli/cli.h"

#include <stdio.h>

extern const Subcommand build_subcommand;
extern const Subcommand render_subcommand;
extern const Subcommand verify_subcommand;
extern const Subcommand run_subcommand;
extern const Subcommand shapes_subcommand;
extern const Subcommand info_subcommand;
extern const Subcommand capture_subcommand;
extern const Subcommand play_subcommand;
extern const Subcommand atlas_subcommand;
extern const Subcommand scan_subcommand;
extern const Subcommand doctor_subcommand;
extern const Subcommand discover_subcommand;

/* The end of the list is NULL. */
/* clang-format off */
static const Subcommand *const subcommands[] = {
    &build_subcommand,
    &run_subcommand,
    &shapes_subcommand,
    &info_subcommand,
    &capture_subcommand,
    &play_subcommand,
    &verify_subcommand,
    &render_subcommand,
    &atlas_subcommand,
    &scan_subcommand,
    &doctor_subcommand,
    &discover_subcommand,
    NULL,
};
/* clang-format on */

static void print_usage(FILE *to) {
    fputs("Usage: spriteloom SUBCOMMAND [OPTION...]\n\n", to);
    for (const Subcommand *const *each = subcommands; *each; each++) {
        fprintf(to, "  %-9s %s\n", (*each)->name, (*each)->summary);
    }
    fputs("\n`spriteloom SUBCOMMAND --help` gives its options and an example.\n", to);
}

static bool dispatch(int argc, char **argv, GError **error) {
    if (g_str_equal(argv[0], "--help") || g_str_equal(argv[0], "-h")) {
        print_usage(stdout);
        return true;
    }
    if (g_str_equal(argv[0], "--version")) {
        puts("spriteloom " SPRITELOOM_VERSION);
        return true;
    }
    for (const Subcommand *const *each = subcommands; *each; each++) {
        if (g_str_equal(argv[0], (*each)->name)) {
            return (*each)->run(*each, argc, argv, error);
        }
    }
    return error_set_usage(error, "there is no subcommand \"%s\". See `spriteloom --help`.",
                           argv[0]);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    return cli_main(dispatch, argc - 1, argv + 1);
}
