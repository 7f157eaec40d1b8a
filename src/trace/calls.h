/* The calls and interrupts that are in progress, from the instructions that begin and end them. */
#pragma once

#include "trace/events.h"

enum { CALL_DEPTH_LIMIT = 96, UNCLAIMED = -1 };

typedef enum { CALL_DIRECT, CALL_INDIRECT, CALL_TRAP, CALL_INTERRUPT } CallKind;

typedef struct {
    uint32_t entry, stack;
    uint64_t serial;
    CallKind kind;
    int depth; /* 0 for the code that was running when tracing began */
    /* Depths, which callees inherit but interrupts do not: of the call that has been claimed, and
     * of the one that all drawing counts towards. */
    int claimed, joined;
} Call;

typedef struct {
    Call stack[CALL_DEPTH_LIMIT];
    int depth;
    uint64_t serial;
    void (*entered)(void *context, const Call *call, const uint32_t *registers);
    void (*left)(void *context, const Call *call);
    void *context;
    bool is_interrupted; /* so the next instruction begins a handler */
} Calls;

/* Set the callbacks, and zero the rest. */
void calls_before(Calls *calls, const Instruction *instruction);
void calls_after(Calls *calls, const Instruction *instruction, uint32_t next);
void calls_interrupt(Calls *calls);
