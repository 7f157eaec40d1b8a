#include "doctor/doctor.h"
#include "cli/cli.h"

#include <stdio.h>

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_auto(GStrv) operands =
        cli_parse(self, (GOptionEntry[]){G_OPTION_ENTRY_NULL}, argc, argv, 0, 0, error);
    if (!operands) {
        return false;
    }
    g_autoptr(GArray) findings = doctor_examine();
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = &g_array_index(findings, Finding, i);
        printf("%-13s %-8s %s\n", finding->job, finding->ready ? "found" : "missing",
               finding->detail);
    }
    puts("\nEach job needs only what is on its own line.");
    return true;
}

const Subcommand doctor_subcommand = {
    .name = "doctor",
    .operands = "",
    .summary = "Say which toolchains and emulators are here, and how to get the others",
    .example = "spriteloom doctor",
    .run = run,
};
