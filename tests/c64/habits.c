/* Twelve sprites with no shapes of their own, in a program with the habits that -D chooses. */
#include <spriteloom.h>

#define COUNT 12
#define VIC_MEMORY (*(uint8_t *)0xd018)
#define VIC_BANK (*(uint8_t *)0xdd00)

uint8_t starts, key_count;
char keys[8];

void nmi_start(void);
uint8_t cbm_k_getin(void);

/* The test looks here, while the sprites are off. */
void ended(void) {}

static void begin(void) {
    uint8_t n;
    sprites_begin(COUNT);
    for (n = 0; n < COUNT; ++n) {
        sprites_place(n, 40U + 25U * n, 60U + 14U * n + starts);
    }
#ifdef OPEN
    sprites_extend(true);
#endif
    sprites_update();
    ++starts;
}

void main(void) {
    uint8_t frames;
#ifdef BANK
    VIC_BANK = (uint8_t)((VIC_BANK & 0xfc) | (3 - BANK));
    VIC_MEMORY = 0x14;
#endif
    text_clear(SPRITELOOM_BLUE, SPRITELOOM_BLUE);
#ifdef NMI
    nmi_start();
#endif
    begin();
    for (frames = 1;; ++frames) {
        frame_wait();
        sprites_update();
        keys[key_count & 7] = cbm_k_getin();
        if (keys[key_count & 7]) {
            ++key_count;
        }
#ifdef RESTART
        if (frames == RESTART && starts == 1) {
            sprites_end();
            frame_wait();
            frame_wait();
            ended();
            begin();
        }
#endif
    }
}
