#include "tune.h"

#include <stdint.h>

typedef struct {
    uint8_t control, sweep, period_low, period_high;
} Channel;

#define PULSE (*(volatile Channel *)0x4000)
#define TRIANGLE (*(volatile Channel *)0x4008)
#define CHANNELS_ON (*(volatile uint8_t *)0x4015)

#define SQUARE_AT_VOLUME 0xb0
#define FRAMES_PER_NOTE 12
#define NOTES_PER_BAR 8

/* Timer periods on NTSC. The triangle sounds an octave lower. */
enum { F3 = 640, G3 = 570, A3 = 507, C4 = 427 };
enum { G4 = 284, A4 = 253, B4 = 225, C5 = 213, D5 = 189, E5 = 169, G5 = 142, A5 = 126 };

static const uint16_t melody[] = {A4, E5, C5, E5, A5, G5, E5, C5, A4, C5, D5, C5, A5, E5, D5, C5,
                                  G4, C5, E5, G5, E5, D5, C5, E5, D5, B4, G4, B4, D5, E5, B4, G4};
static const uint16_t bass[] = {A3, F3, C4, G3};

static uint8_t note, age;

static void strike(volatile Channel *channel, uint16_t period) {
    channel->period_low = (uint8_t)period;
    channel->period_high = (uint8_t)(period >> 8);
}

void tune_start(void) {
    CHANNELS_ON = 0x05;
    PULSE.sweep = 0x08;      /* off, and never muting */
    TRIANGLE.control = 0xff; /* held */
}

void tune_play(void) {
    PULSE.control = SQUARE_AT_VOLUME + FRAMES_PER_NOTE - age;
    if (age == 0) {
        strike(&PULSE, melody[note]);
        if (note % NOTES_PER_BAR == 0) {
            strike(&TRIANGLE, bass[note / NOTES_PER_BAR]);
        }
    }
    if (++age == FRAMES_PER_NOTE) {
        age = 0;
        note = (uint8_t)((note + 1U) % (sizeof melody / sizeof *melody));
    }
}
