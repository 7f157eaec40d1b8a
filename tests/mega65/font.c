/* Shows the mixed-case characters in order, for xemu.py to read off the screen. */
#include <string.h>

void main(void) {
    unsigned char code;
    *(unsigned char *)0xd021 = 0;
    memset((void *)0xd800, 1, 128);
    for (code = 0; code < 128; ++code) {
        ((unsigned char *)0x0400)[code] = code;
    }
    for (;;) {
    }
}
