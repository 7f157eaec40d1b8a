#include <spriteloom/text.h>

/* What a debug build does about a sprite index past the count. The call itself does nothing. */
void loom_report_index(uint8_t n) {
    static char message[] = "bad sprite index 000";
    char *digit = message + sizeof message - 1;
    while (*--digit != ' ') {
        *digit = (char)('0' + n % 10);
        n /= 10;
    }
    text_print(0, 0, message);
}
