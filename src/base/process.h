/* Child processes. They start from an argument vector, read nothing from the terminal, and are
 * killed when the thread that started them ends, however it ends. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *const *argv;        /* argv[0] is looked up on PATH */
    const char *const *environment; /* as from g_get_environ(); NULL for ours */
    const char *folder;             /* to run in; NULL for ours */
    const char *remedy;             /* a sentence on where to get the program, if it is missing */
    int pass_fd; /* a descriptor above 2 that the child gets under the same number; 0 for none */
    /* A socket for its standard input, output and error; 0 for none. Such a child has a process
     * group of its own, out of Ctrl-C's reach, and process_output is empty. */
    int console_fd;
} ProcessSpec;

typedef struct Process Process;

Process *process_start(const ProcessSpec *spec, GError **error);

/* While the process runs, Ctrl-C and the other requests to end kill it instead of us, so that
 * the caller gets to clean up. For one process at a time. */
void process_take_interrupts(Process *process);

/* Whether such a request has come. */
bool process_interrupted(void);

/* Does not block. */
bool process_has_ended(Process *process);

/* Waits for the end. Returns the exit status, or 128 plus the signal that ended it. */
int process_wait(Process *process);

/* What it has written so far on standard output and error, less trailing white space. Of a long
 * text, only the last `limit` bytes. */
char *process_output(const Process *process, size_t limit);

/* Kills the process if it still runs. */
void process_free(Process *process);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Process, process_free)
