/* Starts the `hatari` on PATH with our library inside it, in a home folder of its own. */
#pragma once

#include "base/process.h"

typedef struct Preloader Preloader;

/* Fails unless there is a Hatari that takes the library and has the layout that it expects. */
Preloader *preloader_new(GError **error);
void preloader_free(Preloader *preloader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preloader, preloader_free)

/* Sets a variable of hatari/channel.h for the next start. NULL unsets it. */
void preloader_set(Preloader *preloader, const char *variable, const char *value);

/* `channel` is a descriptor for Hatari to inherit, or 0. The preloader must outlive the process. */
Process *preloader_start(const Preloader *preloader, const char *const *argv, int channel,
                         GError **error);
