/* Starts the `hatari` on PATH, with our library inside it and a home folder of its own. */
#pragma once

#include "base/process.h"
#include "hatari/run.h"

typedef struct Launcher Launcher;

/* Fails unless there is a Hatari that gives its version. */
Launcher *launcher_new(GError **error);
void launcher_free(Launcher *launcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launcher, launcher_free)

const char *launcher_version(const Launcher *launcher);

/* Why the library cannot hook this Hatari, as a clause that names it; NULL if it can. */
const char *launcher_obstacle(const Launcher *launcher);

/* A path to the home with no space or quote in it, for Hatari's commands. */
const char *launcher_home(const Launcher *launcher);

/* These make a file, or a link to `target`, in the home. */
bool launcher_write(const Launcher *launcher, const char *name, const char *text, GError **error);
bool launcher_link(const Launcher *launcher, const char *name, const char *target, GError **error);

/* Makes the link by which control.h names the disk of an event. */
bool launcher_link_disk(const Launcher *launcher, const InputEvent *event, GError **error);

/* Sets an environment variable for the next start. NULL unsets it. */
void launcher_set(Launcher *launcher, const char *variable, const char *value);

/* What an adapter adds to a request. */
typedef struct {
    const char *const *options;
    const char *commands; /* for the debugger, before the first instruction; may be NULL */
    int channel, console; /* as pass_fd and console_fd of a ProcessSpec */
} Launch;

/* Once. The launcher must outlive the process. */
Process *launcher_start(Launcher *launcher, const HatariRequest *request, const Launch *launch,
                        GError **error);
