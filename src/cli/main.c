#include "cli/cli.h"

#include <locale.h>
#include <stdio.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

extern const Subcommand build_subcommand;
extern const Subcommand render_subcommand;
extern const Subcommand verify_subcommand;
extern const Subcommand run_subcommand;
extern const Subcommand shapes_subcommand;
extern const Subcommand info_subcommand;
extern const Subcommand capture_subcommand;
extern const Subcommand atlas_subcommand;
extern const Subcommand scan_subcommand;
extern const Subcommand doctor_subcommand;

/* The end of the list is NULL. */
/* clang-format off */
static const Subcommand *const subcommands[] = {
    &build_subcommand,
    &run_subcommand,
    &shapes_subcommand,
    &info_subcommand,
    &capture_subcommand,
    &verify_subcommand,
    &render_subcommand,
    &atlas_subcommand,
    &scan_subcommand,
    &doctor_subcommand,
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
    /* Text is UTF-8 and numbers are C's, whatever the environment says. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    bool done = dispatch(argc - 1, argv + 1, &error);
    cli_end_progress();
    if (done && (fflush(stdout) != 0 || ferror(stdout))) {
        done = error_set_errno(&error, "standard output");
    }
    if (error) {
        cli_say(error->message);
    }
    if (done) {
        return EXIT_DONE;
    }
    return g_error_matches(error, SPRITELOOM_ERROR, ERROR_USAGE) ? EXIT_USAGE : EXIT_FAILED;
}
