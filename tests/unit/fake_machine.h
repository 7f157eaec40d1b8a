/* A recorder on a machine that is only RAM, registers and a beam, for tests to set by hand. */
#pragma once

#include "testing.h"

#include "capture/recorder.h"

enum { FAKE_RAM_SIZE = 0x20000, FAKE_SIGNATURE = 0x10, FAKE_HOOK = 0x100 };
enum { FAKE_SCREEN = 0x8000, FAKE_OTHER_SCREEN = 0x10000 };

typedef struct {
    uint8_t ram[FAKE_RAM_SIZE];
    uint32_t registers[REGISTER_COUNT];
    Beam beam;
    uint8_t *last_read;

    Reporter reporter;
    GString *notices; /* one a line */
    Atlas *atlas;
    Profile *profile;
    Recorder *recorder;
    Frame frame;
} Fake;

/* Writes p.lua in the current folder and loads it. */
Profile *fake_load(const char *source, GError **error);

/* `fields` go into the returned table, on line 1, after a signature that RAM holds at first. NULL
 * gives no profile. */
Fake *fake_new(const char *fields);

/* `body` is the hook at FAKE_HOOK, and starts on line 2, with FAKE_SCREEN chosen. */
Fake *fake_with_hook(const char *body);

void fake_free(Fake *fake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fake, fake_free)

/* Both assert success. The second gives the number of commands in the frame. */
void fake_hit(Fake *fake, uint32_t address);
guint fake_show(Fake *fake, uint32_t buffer);

const Command *fake_command(const Fake *fake, guint index);
