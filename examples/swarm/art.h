/* The swarm's looks. art.c serves any machine; a twin such as art.c64.c does better on its own. */
#ifndef ART_H
#define ART_H

#include <stdint.h>

/* Gives sprite `n` its shape. */
void art_dress(uint8_t n);

#endif
