/* Inside a Profile: what its file declared. Private to this module. */
#pragma once

#include "capture/profile.h"
#include "capture/sandbox.h"
#include "picture/planar.h"

typedef struct Session Session;
typedef struct Traced Traced;

typedef struct {
    uint32_t address, size;
    uint8_t *bytes;
} SignaturePart;

typedef struct {
    char *name;
    uint32_t address, stride;
    PlanarLayout layout;
    int count, label; /* references in the Lua registry; `label` may be LUA_NOREF */
    bool scanned;
    uint32_t scanned_count;
} Region;

/* Sizes are in cells of 16 pixels, and strides in bytes from one cell to the next. */
typedef struct {
    uint32_t address, columns, rows, planes, row_stride, column_stride;
} Backdrop;

struct Profile {
    char *path, *name;
    Sandbox *sandbox;
    GArray *signature;      /* of SignaturePart */
    GTree *regions;         /* Region by name; the order makes atlases repeat */
    GArray *hook_addresses; /* of uint32_t */
    GHashTable *hooks;      /* registry reference by address */
    GBytes *included;       /* the file last included, kept here in case its code fails */
    guint include_count;
    bool is_relocatable, traces, traces_rest;
    GArray *backdrops; /* of Backdrop */
    Session *session;  /* NULL until a recorder takes the profile */
};
