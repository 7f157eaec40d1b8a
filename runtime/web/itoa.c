#include <stdlib.h>

/* Returns the end of the digits. */
static char *put_digits(unsigned long value, char *text, unsigned radix) {
    if (value >= radix) {
        text = put_digits(value / radix, text, radix);
    }
    *text = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value % radix];
    return text + 1;
}

char *ultoa(unsigned long value, char *text, int radix) {
    *put_digits(value, text, (unsigned)radix) = '\0';
    return text;
}

char *ltoa(long value, char *text, int radix) {
    if (value >= 0 || radix != 10) {
        return ultoa((unsigned long)value, text, radix);
    }
    *text = '-';
    return ultoa(-(unsigned long)value, text + 1, radix) - 1;
}

char *utoa(unsigned value, char *text, int radix) {
    return ultoa(value, text, radix);
}

/* Only decimals have a sign; other digits are those of cc65's 16-bit int, where that holds it. */
char *itoa(int value, char *text, int radix) {
    return ltoa(radix != 10 && value < 0 && value >= -0x8000 ? value & 0xffff : value, text, radix);
}
