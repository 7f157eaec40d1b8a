/* Between opened borders the VIC draws the last byte of its bank, in black, over and over. */
#include <stdint.h>

#define VIC_BANK (*(uint8_t *)0xdd00) /* bits 0-1, inverted */
#define BANK_SIZE 0x4000U

/* The machine says which memory it or the program is running from. */
uint8_t loom_may_borrow(const uint8_t *address);

static uint8_t *borrowed;
static uint8_t saved;

void loom_restore_idle_byte(void) {
    if (borrowed && !*borrowed) {
        *borrowed = saved;
    }
    borrowed = 0;
}

void loom_clear_idle_byte(void) {
    uint8_t *idle = (uint8_t *)(~((VIC_BANK & 3U) * BANK_SIZE));
    loom_restore_idle_byte();
    if (loom_may_borrow(idle)) {
        borrowed = idle;
        saved = *idle;
        *idle = 0;
    }
}
