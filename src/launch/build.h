/* Builds a program, or the runtime library alone, for one target.
 *
 * The runtime is compiled from source with the program's own definitions, into a library, so that
 * only what is called links. All work is done in a scratch folder, and outputs are replaced only
 * once everything has succeeded. */
#pragma once

#include "art/convert.h"
#include "base/report.h"
#include "launch/target.h"

typedef struct {
    const Target *target;
    bool cells; /* --layer cells */
    GStrv sources;
    GStrv defines;  /* NAME or NAME=VALUE; may be NULL */
    GStrv includes; /* folders; may be NULL */
    char *config;   /* the program's own linker configuration; may be NULL */
    gboolean debug; /* defines SPRITELOOM_DEBUG, and gives local symbols labels too */
    char *labels;   /* where to write a VICE label file; may be NULL */
    char *map;      /* where to write the linker's map; may be NULL */
    ArtOptions art; /* for the art among the sources */
} BuildRequest;

/* Frees the request's strings. */
void build_request_clear(BuildRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BuildRequest, build_request_clear)

/* Narrows the request's target to a model. With no `name` that is the default for its sources. */
bool build_choose_model(BuildRequest *request, const char *name, GError **error);

/* Compiler warnings go to `reporter`. */
bool build_program(const BuildRequest *request, const char *output, const Reporter *reporter,
                   GError **error);
bool build_library(const BuildRequest *request, const char *output, const Reporter *reporter,
                   GError **error);

/* The options, quoted for a shell, with which another build system compiles C for the library. */
char *build_compiler_flags(const BuildRequest *request, GError **error);
