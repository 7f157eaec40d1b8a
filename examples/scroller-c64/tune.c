#include "tune.h"

#include <stdint.h>

typedef struct {
    uint16_t frequency, pulse_width;
    uint8_t control, attack_decay, sustain_release;
} Voice;

#define LEAD (*(volatile Voice *)0xd400)
#define BASS (*(volatile Voice *)0xd407)
#define VOLUME (*(volatile uint8_t *)0xd418)

enum { GATE = 0x01, TRIANGLE = 0x10, PULSE = 0x40 };
enum { FRAMES_PER_BEAT = 14, FRAMES_HELD = 10, BEATS_PER_BAR = 3 };

/* The SID's frequency values on PAL. */
enum { G2 = 1669, A2 = 1873, B2 = 2103, D3 = 2500 };
enum { D4 = 5001, E4 = 5613, FS4 = 6300, G4 = 6675, A4 = 7493, B4 = 8410, CS5 = 9440, D5 = 10001 };

static const uint16_t melody[] = {FS4, A4,  D5, CS5, A4, E4, FS4, B4, D5, B4,  G4, D4,
                                  A4,  FS4, D4, G4,  B4, D5, CS5, E4, A4, FS4, D4, D4};
static const uint16_t roots[] = {D3, A2, B2, G2, D3, G2, A2, D3};

static uint8_t beat, frames_left = 1;

void tune_start(void) {
    VOLUME = 15;
    LEAD.pulse_width = 0x0600;
    LEAD.attack_decay = 0x19;
    LEAD.sustain_release = 0x68;
    BASS.attack_decay = 0x0a;
    BASS.sustain_release = 0xaa;
}

void tune_play(void) {
    if (--frames_left == FRAMES_PER_BEAT - FRAMES_HELD) {
        LEAD.control = PULSE;
        BASS.control = TRIANGLE;
    } else if (!frames_left) {
        frames_left = FRAMES_PER_BEAT;
        LEAD.frequency = melody[beat];
        LEAD.control = PULSE | GATE;
        if (beat % BEATS_PER_BAR == 0) {
            BASS.frequency = roots[beat / BEATS_PER_BAR];
            BASS.control = TRIANGLE | GATE;
        }
        if (++beat == sizeof melody / sizeof *melody) {
            beat = 0;
        }
    }
}
