/* Checks a guess at a table of sprites against a memory dump, by drawing it. */
#pragma once

#include "picture/planar.h"

typedef struct {
    const char *dump; /* RAM from address 0 */
    const char *output;
    uint32_t address;
    PlanarLayout layout;
    uint32_t stride;  /* 0 if the sprites are packed */
    uint32_t count;   /* 0 to go on until the table seems to end */
    bool has_palette; /* otherwise the colours are merely distinct */
    uint32_t palette_address;
} ScanRequest;

typedef enum { SCAN_AT_COUNT, SCAN_AT_BLANK_MEMORY, SCAN_AT_END_OF_DUMP, SCAN_AT_LIMIT } ScanEnd;

typedef struct {
    uint32_t count, stride;
    uint32_t bytes; /* from the first sprite's first byte to the last one's last */
    ScanEnd end;
} ScanResult;

enum { SCAN_COUNT_LIMIT = 1 << 16 };

bool scan_dump(const ScanRequest *request, ScanResult *result, GError **error);
