/* What the subcommands share. Each lives in its own file, turns its arguments into one call to a
 * module, and prints the result. */
#pragma once

#include "base/error.h"
#include "base/report.h"

typedef struct Subcommand Subcommand;
struct Subcommand {
    const char *name;
    const char *operands; /* as the usage line shows them */
    const char *summary;
    const char *example;
    /* argv[0] is the name. Returning false with no error means that a check did not hold, and
     * that the output says so. */
    bool (*run)(const Subcommand *self, int argc, char **argv, GError **error);
};

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

/* Runs a program's whole job, prints its error, and returns the exit status. */
int cli_main(bool (*job)(int argc, char **argv, GError **error), int argc, char **argv);

/* Parses `options` and answers --help. Returns the operands, or NULL if the usage is wrong or their
 * count is outside minimum..maximum. */
GStrv cli_parse(const Subcommand *subcommand, const GOptionEntry *options, int argc, char **argv,
                unsigned minimum, unsigned maximum, GError **error);

/* Prints notices, and the progress of long jobs, on standard error. */
extern const Reporter cli_reporter;

/* Prints one message on standard error, in place of any progress line. */
void cli_say(const char *message);

/* Removes the progress line, before a result is printed. */
void cli_end_progress(void);
