/* Lays sprites out on sheets, in rows and in their given order. A sheet has one palette. */
#pragma once

#include "sheets/survey.h"

typedef struct {
    uint32_t sheet, x, y;
} Placement;

typedef struct {
    IndexedPicture picture;
    Color palette[PALETTE_SIZE];
} Sheet;

/* Fills in a placement for each of `uses`, and returns an array of Sheet. */
GArray *pack_sheets(const GArray *uses, const Atlas *atlas, Placement *placements);
