#include "cli/cli.h"

#include <jansson.h>
#include <locale.h>
#include <malloc.h>
#include <stdio.h>

int cli_main(bool (*job)(int argc, char **argv, GError **error), int argc, char **argv) {
    /* Text is UTF-8 and numbers are C's, whatever the environment says. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* Under `ulimit -v`, the 64 MB that each thread's own arena reserves would soon be all. */
    mallopt(M_ARENA_MAX, 1);
    /* Jansson would otherwise leave out what it has no memory for, and carry on. */
    json_set_alloc_funcs(g_malloc, g_free);
    g_autoptr(GError) error = NULL;
    bool done = job(argc, argv, &error);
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
