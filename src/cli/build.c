#include "cli/build_options.h"

#include <stdio.h>

static bool print_flags(const BuildRequest *request, GError **error) {
    g_autofree char *flags = build_compiler_flags(request, error);
    return flags && puts(flags) >= 0;
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_auto(BuildRequest) request = {0};
    g_autofree char *output = NULL;
    gboolean library = false, flags = false;
    const GOptionEntry options[] = {
        {"library", 0, 0, G_OPTION_ARG_NONE, &library,
         "Write the runtime library alone, for your own Makefile", NULL},
        {"cflags", 0, 0, G_OPTION_ARG_NONE, &flags,
         "Print the compiler options that go with that library", NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The file to write", "OUT"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse_build(self, options, argc, argv, 0, &request, error)) {
        return false;
    }
    if (library + flags + (request.sources[0] != NULL) != 1) {
        return error_set_usage(error, "give source files, or --library, or --cflags.");
    }
    if (flags) {
        return print_flags(&request, error);
    }
    if (!output) {
        return error_set_usage(error, "name the output with -o, as in `-o game%s`.",
                               library ? ".lib" : request.target->extension);
    }
    return (library ? build_library : build_program)(&request, output, &cli_reporter, error);
}

const Subcommand build_subcommand = {
    .name = "build",
    .operands = "SOURCE...",
    .summary = "Compile C and assembly into a program for one machine",
    .example = "spriteloom build --target c64 game.c -o game.prg",
    .run = run,
};
