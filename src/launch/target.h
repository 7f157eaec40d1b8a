/* The table of targets: how a program for each machine is compiled and run.
 *
 * A target is a folder under runtime/, a file target_NAME.c that describes it, and a line in the
 * list in target.c. Toolchains and emulators have a file each, which targets share. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Toolchain Toolchain; /* toolchain.h */
typedef struct Emulator Emulator;   /* emulator.h */

enum { TARGET_MAX_FOLDERS = 4 };

typedef struct Target {
    const char *name;      /* as --target takes it, and as twin files carry it */
    const char *family;    /* that twin files for several machines carry; may be NULL */
    const char *extension; /* of a built program */
    /* Below runtime/, the most particular first. A file hides those of its stem in later ones. */
    const char *folders[TARGET_MAX_FOLDERS + 1];
    /* --layer cells puts runtime/cells before those, and leaves out the machine's sources with
     * these stems, up to a NULL. The list may be NULL. */
    const char *const *native_sources;
    bool only_cells; /* the machine has no other layer */
    const Toolchain *toolchain;
    const void *toolchain_settings; /* of the type that the toolchain's header declares */
    const Emulator *emulator;
    const void *emulator_settings; /* likewise */
    /* Where a machine comes in several models, each is a Target of the same name. */
    const char *model;                  /* as --model takes it */
    const struct Target *const *models; /* in the default one: all of them, up to a NULL */
    const struct Target *model_for_art; /* the default instead, for sources with art; or NULL */
    const char *const *defines;         /* NAME=VALUE for every source, up to a NULL; may be NULL */
} Target;

/* Counts from 0, and gives NULL after the last. */
const Target *target_at(size_t index);

/* A name that is NULL or unknown is a usage error, which lists the targets. */
const Target *target_find(const char *name, GError **error);

/* NULL gives `target` itself. An unknown name is a usage error, which lists the models. */
const Target *target_find_model(const Target *target, const char *name, GError **error);

/* Whether `name` is that of a machine, or the layer, for which there may be twin files. */
bool target_is_twin_name(const char *name);
