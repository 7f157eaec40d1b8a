/* Hatari rebuilds its dispatch table from a core's list whenever the CPU is reset. We point those
 * lists at a routine that notices the rebuild and then fills in the table itself.
 *
 * Every opcode is wrapped, not only those now at a watched address: a program may load code there
 * and run it at any moment. */
#include "hatari/preload/cpu.h"

#include "base/error.h"
#include "hatari/preload/bus.h"

enum { CORE_PLAIN, CORE_PREFETCH, CORE_CYCLE_EXACT, CORE_COUNT };

static CpuEvents events;
static DispatchTable core_handlers[CORE_COUNT];
static DispatchTable handlers;
static bool watched[(ADDRESS_MASK + 1) / 2];
static bool watches_any;

void cpu_watch(uint32_t address) {
    watched[(address & ADDRESS_MASK) / 2] = true;
    watches_any = true;
}

/* Apart from run_watching, so that the common case needs no stack frame. */
static G_GNUC_NO_INLINE uint32_t report_and_run(uint32_t opcode) {
    events.reached(regs.instruction_address & ADDRESS_MASK);
    return handlers[opcode](opcode);
}

/* Runs for every instruction, and its indices are in range by construction. */
__attribute__((no_sanitize("address", "undefined"))) static uint32_t run_watching(uint32_t opcode) {
    if (G_UNLIKELY(watched[(regs.instruction_address & ADDRESS_MASK) / 2])) {
        return report_and_run(opcode);
    }
    return handlers[opcode](opcode);
}

static uint32_t run_tracing(uint32_t opcode) {
    bus_before_instruction(opcode);
    const uint32_t cycles = run_watching(opcode);
    bus_after_instruction();
    return cycles;
}

static bool check_registers(uint32_t opcode, GError **error) {
    uint32_t *d0 = NULL;
    uint32_t *a7 = NULL;
    DebugCpu_GetRegisterAddress("D0", &d0);
    DebugCpu_GetRegisterAddress("A7", &a7);
    if (d0 != &regs.general[0] || a7 != &regs.general[15]) {
        return error_set(error, "its registers are not where they should be");
    }
    if (STMemory_ReadWord(regs.instruction_address) != opcode) {
        return error_set(error, "its program counter is not where it should be");
    }
    return true;
}

static bool find_handlers(size_t core, OpcodeHandler *placeholder, GError **error) {
    for (long opcode = 0; opcode < OPCODE_COUNT; opcode++) {
        handlers[opcode] = cpufunctbl[opcode];
        if (handlers[opcode] != placeholder) {
            continue;
        }
        const long shared = table68k[opcode].shares_handler_of;
        const long owner = shared == -1 ? opcode : shared;
        if (owner < 0 || owner >= OPCODE_COUNT || !core_handlers[core][owner]) {
            return error_set(error, "its opcode table has another layout");
        }
        handlers[opcode] = core_handlers[core][owner];
    }
    return true;
}

static uint32_t run_first(size_t core, uint32_t opcode) {
    g_autoptr(GError) flaw = NULL;
    if (check_registers(opcode, &flaw)) {
        find_handlers(core, cpufunctbl[opcode], &flaw);
    }
    events.started(flaw);
    for (size_t i = 0; i < OPCODE_COUNT; i++) {
        cpufunctbl[i] = bus_has_listeners() ? run_tracing
                        : watches_any       ? run_watching
                                            : handlers[i];
    }
    return cpufunctbl[opcode](opcode);
}

static uint32_t run_first_plain(uint32_t opcode) {
    return run_first(CORE_PLAIN, opcode);
}

static uint32_t run_first_prefetch(uint32_t opcode) {
    return run_first(CORE_PREFETCH, opcode);
}

static uint32_t run_first_cycle_exact(uint32_t opcode) {
    return run_first(CORE_CYCLE_EXACT, opcode);
}

static bool take_core(size_t core, Core entries, OpcodeHandler *placeholder, GError **error) {
    if (!make_writable(entries, sizeof(Core), error)) {
        return false;
    }
    for (CoreEntry *entry = entries; entry->handler; entry++) {
        core_handlers[core][entry->opcode] = entry->handler;
        entry->handler = placeholder;
    }
    return true;
}

bool cpu_install(CpuEvents new_events, GError **error) {
    events = new_events;
    return take_core(CORE_PLAIN, op_smalltbl_5, run_first_plain, error) &&
           take_core(CORE_PREFETCH, op_smalltbl_12, run_first_prefetch, error) &&
           take_core(CORE_CYCLE_EXACT, op_smalltbl_14, run_first_cycle_exact, error);
}
