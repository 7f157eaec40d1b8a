/* The raster list: a program's own register writes at chosen lines, repeated in every frame.
 *
 *     raster_enable();
 *     ...
 *     raster_clear();
 *     raster_at(100, 0xd021, 2);
 *     sprites_plan();
 *     raster_commit();
 *
 * The list and the plan are handed over together. sprites_update is that bracket with no entries,
 * so a program uses one or the other. Where RASTER_LIST is 0, raster_at stores nothing. */
#ifndef SPRITELOOM_RASTER_H
#define SPRITELOOM_RASTER_H

#include <spriteloom_target.h>
#include <stdbool.h>
#include <stdint.h>

void raster_enable(void);

/* Starts an empty list. The one on show stays until raster_commit. */
void raster_clear(void);

/* Entries may come in any order; those of one line keep theirs. False if the list is full. */
bool raster_at(uint8_t line, uint16_t address, uint8_t value);

void raster_commit(void);

#endif
