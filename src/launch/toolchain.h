/* What a build asks of a compiler suite. Every path that it is given is safe as an argument. */
#pragma once

#include "base/process.h"
#include "launch/build.h"

typedef struct {
    const BuildRequest *request;
    const Reporter *reporter;
    GStrv defines;  /* NAME=VALUE: the request's, and those that it implies */
    GStrv includes; /* the request's folders, then the runtime's */
    char *folder;   /* for intermediate files */
    /* While a copy is compiled in a source's place, messages must still name the source. */
    const char *copy, *original;
} Build;

typedef struct {
    GStrv objects;
    const char *library;
    const char *config;                 /* may be NULL */
    const char *program, *labels, *map; /* all three are to be written */
} Link;

struct Toolchain {
    const char *const *programs; /* those that it needs on PATH, up to a NULL */
    const char *remedy;
    const char *const *source_extensions;
    void (*add_compiler_flags)(const Build *build, GStrvBuilder *arguments);
    /* Is called from several threads at once. */
    bool (*compile)(const Build *build, const char *source, const char *object, GError **error);
    bool (*archive)(const Build *build, GStrv objects, const char *library, GError **error);
    bool (*link)(const Build *build, const Link *link, GError **error);
};

/* Runs a tool, and empties `arguments`. What it prints is the error if it fails, and a notice if
 * it does not. */
bool toolchain_run(const Build *build, GStrvBuilder *arguments, GError **error);

/* Adds `option` and a value, for each of the values. */
void toolchain_add_each(GStrvBuilder *arguments, const char *option, GStrv values);
