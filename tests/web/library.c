/* C as people write it for cc65. test_launch.py has what it must print. */
#include <ctype.h>
#include <spriteloom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static int __fastcall__ compare(const void *first, const void *second) {
    return *(const char *)first - *(const char *)second;
}

static void wait_deep(uint8_t depth) {
    char mine[2] = {(char)('a' + depth), '\0'};
    if (depth) {
        wait_deep(depth - 1);
    }
    frame_wait();
    fputs(mine, stdout);
}

void main(void) {
    char *text = malloc(100000), digits[17], high = (char)200;
    int i, largest = 0;
    for (i = 0; i < TEXT_ROWS; ++i) {
        puts("scrolls away");
    }
    memcpy(text, "loom", 5);
    qsort(text, strlen(text), 1, compare);
    printf("%s %c %u\n", text, toupper('q'), high);
    puts(itoa(-42, digits, 10));
    puts(itoa(-1, digits, 16));
    puts(ultoa(5, digits, 2));
    _randomize();
    for (i = 0; i < 1000; ++i) {
        largest |= rand();
    }
    printf("%d %d\n", largest, RAND_MAX);
    printf("%s\n", fopen("missing", "r") || getenv("HOME") ? "some" : "no files");
    sleep(1);
    printf("%d second\n", (int)(clock() / CLOCKS_PER_SEC));
    wait_deep(3);
    exit(EXIT_SUCCESS);
}
