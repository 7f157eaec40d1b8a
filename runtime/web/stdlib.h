/* The system's <stdlib.h>, with the range of rand that cc65 has, and the calls that it adds. */
#ifndef SPRITELOOM_STDLIB_H
#define SPRITELOOM_STDLIB_H

#include_next <stdlib.h>

#undef RAND_MAX
#define RAND_MAX 0x7fff

/* Seeds rand from the time of day. */
void _randomize(void);

char *itoa(int value, char *text, int radix);
char *utoa(unsigned value, char *text, int radix);
char *ltoa(long value, char *text, int radix);
char *ultoa(unsigned long value, char *text, int radix);

#endif
