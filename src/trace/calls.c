#include "trace/calls.h"

enum { RTE = 0x4e73, RTS = 0x4e75, RTR = 0x4e77 };

static bool is_exception(const Call *call) {
    return call->kind >= CALL_TRAP;
}

static void leave_to(Calls *calls, int depth) {
    for (; calls->depth > depth; calls->depth--) {
        calls->left(calls->context, &calls->stack[calls->depth]);
    }
}

/* Calls end by the stack pointer, since programs drop and forge return addresses. An exception may
 * be on another stack, so only its own return ends it. */
static void leave_below(Calls *calls, uint32_t stack) {
    int depth = calls->depth;
    while (depth > 0 && !is_exception(&calls->stack[depth]) && calls->stack[depth].stack < stack) {
        depth--;
    }
    leave_to(calls, depth);
}

static void enter(Calls *calls, CallKind kind, uint32_t entry, const uint32_t *registers) {
    const uint32_t stack = registers[STACK_POINTER];
    if (kind < CALL_TRAP) {
        leave_below(calls, stack + 1);
    }
    if (calls->depth == CALL_DEPTH_LIMIT - 1) {
        leave_to(calls, 0);
    }
    Call call = {entry, stack, ++calls->serial, kind, 0, UNCLAIMED, UNCLAIMED};
    if (call.serial > 1) {
        const Call *caller = &calls->stack[calls->depth];
        call.depth = ++calls->depth;
        if (kind != CALL_INTERRUPT) {
            call.claimed = caller->claimed;
            call.joined = caller->joined;
        }
    }
    calls->stack[call.depth] = call;
    calls->entered(calls->context, &calls->stack[call.depth], registers);
}

void calls_before(Calls *calls, const Instruction *instruction) {
    if (calls->is_interrupted || !calls->serial) {
        calls->is_interrupted = false;
        enter(calls, calls->serial ? CALL_INTERRUPT : CALL_DIRECT, instruction->address,
              instruction->registers);
    }
}

static void end_exception(Calls *calls) {
    for (int depth = calls->depth; depth > 0; depth--) {
        if (is_exception(&calls->stack[depth])) {
            leave_to(calls, depth - 1);
            return;
        }
    }
}

void calls_after(Calls *calls, const Instruction *instruction, uint32_t next) {
    enum { BSR = 0x61, JSR = 0x4e80, TRAP = 0x4e40, LINE_A = 0xa };
    const unsigned opcode = instruction->opcode;
    const uint32_t *registers = instruction->registers;
    if (opcode >> 8 == BSR || (opcode >= JSR + 0x38 && opcode <= JSR + 0x3a)) {
        enter(calls, CALL_DIRECT, next, registers);
    } else if ((opcode & 0xffc0) == JSR) {
        enter(calls, CALL_INDIRECT, next, registers);
    } else if ((opcode & 0xfff0) == TRAP || opcode >> 12 == LINE_A) {
        enter(calls, CALL_TRAP, next, registers);
    } else if (opcode == RTS || opcode == RTR) {
        leave_below(calls, registers[STACK_POINTER]);
    } else if (opcode == RTE) {
        end_exception(calls);
    }
}

void calls_interrupt(Calls *calls) {
    calls->is_interrupted = true;
}
