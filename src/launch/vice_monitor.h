/* A client of VICE's binary monitor. Between calls the machine stands still.
 *
 * The calls that return bool fail when the connection ends or the processor jams. */
#pragma once

#include "base/process.h"

#include <stdint.h>

typedef struct {
    int reservation; /* keeps the port from other runs */
    int gate[2];     /* a pipe that VICE reads as its command file, and so waits on at reset */
    int connection;
    uint16_t port; /* on the loopback interface */
    bool jammed;
} ViceMonitor;

/* Prepares `port` and `gate[0]`, for VICE's command line. */
bool vice_monitor_open(ViceMonitor *monitor, GError **error);
void vice_monitor_close(ViceMonitor *monitor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ViceMonitor, vice_monitor_close)

bool vice_monitor_connect(ViceMonitor *monitor, Process *vice);

/* Makes the machine stop before the instruction at `address`, when it next gets there. */
bool vice_monitor_break_at(ViceMonitor *monitor, uint16_t address);
bool vice_monitor_remove_break(ViceMonitor *monitor);

/* Runs to the end of the picture, or to the break. Gives the address of the next instruction. */
bool vice_monitor_advance(ViceMonitor *monitor, uint16_t *address);

bool vice_monitor_read_word(ViceMonitor *monitor, uint16_t address, uint16_t *word);
bool vice_monitor_quit(ViceMonitor *monitor);
