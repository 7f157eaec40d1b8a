#include "hatari/preload/bus.h"

#include "base/error.h"

enum { LISTENER_LIMIT = 2, BANK_LIMIT = 8, BUS_OWNER_BLITTER = 1 };

static TraceListener listeners[LISTENER_LIMIT];
static size_t listener_count;
static Ram ram;

static struct {
    const MemoryBank *bank;
    MemoryBank original;
} wrapped[BANK_LIMIT];
static size_t wrapped_count;

void bus_listen(const TraceListener *new_listeners, size_t count) {
    for (listener_count = 0; listener_count < MIN(count, LISTENER_LIMIT); listener_count++) {
        listeners[listener_count] = new_listeners[listener_count];
    }
    ram = (Ram){STRam, STRamEnd};
}

bool bus_has_listeners(void) {
    return listener_count > 0;
}

static const MemoryBank *original_bank(uint32_t address) {
    size_t i = 0;
    while (i + 1 < wrapped_count && wrapped[i].bank != mem_banks[address >> 16]) {
        i++;
    }
    return &wrapped[i].original;
}

static void tell(uint32_t address, uint32_t value, uint8_t size, bool is_write) {
    const Access access = {address & BUS_MASK, (uint16_t)(size == 1 ? value & UINT8_MAX : value),
                           size, is_write, BusMode == BUS_OWNER_BLITTER};
    for (size_t i = 0; i < listener_count; i++) {
        listeners[i].access(listeners[i].context, access);
    }
}

static uint32_t read_long(uint32_t address) {
    const uint32_t value = original_bank(address)->read_long(address);
    tell(address, value >> 16, 2, false);
    tell(address + 2, value, 2, false);
    return value;
}

static uint32_t read_word(uint32_t address) {
    const uint32_t value = original_bank(address)->read_word(address);
    tell(address, value, 2, false);
    return value;
}

static uint32_t read_byte(uint32_t address) {
    const uint32_t value = original_bank(address)->read_byte(address);
    tell(address, value, 1, false);
    return value;
}

static void write_long(uint32_t address, uint32_t value) {
    tell(address, value >> 16, 2, true);
    tell(address + 2, value, 2, true);
    original_bank(address)->write_long(address, value);
}

static void write_word(uint32_t address, uint32_t value) {
    tell(address, value, 2, true);
    original_bank(address)->write_word(address, value);
}

static void write_byte(uint32_t address, uint32_t value) {
    tell(address, value, 1, true);
    original_bank(address)->write_byte(address, value);
}

static void wrap(MemoryBank *bank) {
    bank->direct_read = bank->direct_write = NULL;
    if (bank->read_word == read_word || wrapped_count == BANK_LIMIT) {
        return;
    }
    wrapped[wrapped_count].bank = bank;
    wrapped[wrapped_count++].original = *bank;
    bank->read_long = read_long;
    bank->read_word = read_word;
    bank->read_byte = read_byte;
    bank->write_long = write_long;
    bank->write_word = write_word;
    bank->write_byte = write_byte;
}

bool bus_attach(GError **error) {
    enum { MAIN_RAM = 0x01, SYSTEM_RAM = 0x00, HARDWARE = 0xff };
    if (!listener_count) {
        return true;
    }
    const MemoryBank *main_ram = mem_banks[MAIN_RAM];
    if (main_ram->memory != STRam || (main_ram->direct_write && main_ram->direct_write != STRam)) {
        return error_set(error, "its memory banks have another layout");
    }
    if (ram.bytes != STRam || ram.size != STRamEnd) {
        return error_set(error, "its RAM has moved");
    }
    wrap(mem_banks[MAIN_RAM]);
    wrap(mem_banks[SYSTEM_RAM]);
    wrap(mem_banks[HARDWARE]);
    wrap(mem_banks[TosAddress >> 16]);
    return true;
}

static uint16_t code_word(uint32_t address) {
    return ram_holds(ram, address, 2) ? ram_word(ram, address) : STMemory_ReadWord(address);
}

void bus_before_instruction(uint32_t opcode) {
    const uint32_t address = regs.instruction_address & BUS_MASK;
    const Instruction instruction = {
        address, (uint16_t)opcode, {code_word(address + 2), code_word(address + 4)}, regs.general};
    for (size_t i = 0; i < listener_count; i++) {
        listeners[i].before(listeners[i].context, &instruction);
    }
}

void bus_after_instruction(void) {
    const uint32_t next = regs.pc + (uint32_t)(regs.pc_pointer - regs.pc_base);
    for (size_t i = 0; i < listener_count; i++) {
        listeners[i].after(listeners[i].context, next & BUS_MASK);
    }
}
