/* What an adapter that can trace tells about its machine: every instruction, and every access to
 * data by the processor or the blitter. Calls, returns and interrupts are worked out from these. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TRACE_REGISTERS = 16, STACK_POINTER = 15, BUS_MASK = 0xffffff, ROM_START = 0xe00000 };

typedef struct {
    uint32_t address;
    uint16_t opcode, extension[2]; /* the two words after it, whatever they are */
    const uint32_t *registers;     /* d0 to a7, and kept current while it runs */
} Instruction;

typedef struct {
    uint32_t address;
    uint16_t value;
    uint8_t size; /* 1 or 2; a long word is two accesses */
    bool is_write, by_blitter;
} Access;

typedef struct {
    void (*before)(void *context, const Instruction *instruction);
    /* A write is told before it lands. Accesses between instructions belong to an interrupt or to
     * the blitter. */
    void (*access)(void *context, Access access);
    void (*after)(void *context, uint32_t next_address);
    void *context;
} TraceListener;

/* All of a machine's RAM, which stays where it is. */
typedef struct {
    const uint8_t *bytes;
    uint32_t size;
} Ram;

static inline bool ram_holds(Ram ram, uint32_t address, uint32_t size) {
    return address <= ram.size && size <= ram.size - address;
}

/* 0 outside RAM. */
static inline uint16_t ram_word(Ram ram, uint32_t address) {
    if (!ram_holds(ram, address, 2)) {
        return 0;
    }
    return (uint16_t)(ram.bytes[address] << 8 | ram.bytes[address + 1]);
}
