/* Uses the KERNAL as a simple program does: prints until the screen scrolls, and reads the clock. */
#include <cbm.h>
#include <conio.h>
#include <time.h>

unsigned char ticks;

void main(void) {
    unsigned char line;
    clrscr();
    for (line = 0; line < 26; ++line) {
        cbm_k_bsout((unsigned char)('A' + line));
        cbm_k_bsout('a');
        cbm_k_bsout('\n');
    }
    cputsxy(5, 1, "Hi");
    for (;;) {
        ticks = (unsigned char)clock();
    }
}
