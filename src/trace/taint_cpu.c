/* Carries tags through the 68000's moves and bitwise instructions. Effective addresses are never
 * worked out: the accesses that the instruction made give them. */
#include "trace/taint.h"

#include <glib.h>

enum { MODE_ADDRESS = 1, MODE_PREDECREMENT = 4, IMMEDIATE = 0x3c, LONG = 4 };
enum { MEMORY = -1, CONSTANT = -2 };

/* The bytes that an instruction read or wrote, by rising address. */
typedef struct {
    uint32_t addresses[80];
    uint8_t values[80];
    unsigned count;
} Bytes;

typedef struct {
    Taint *taint;
    const Step *step;
    Bytes read, written;
} Work;

static void add_byte(Bytes *bytes, uint32_t address, unsigned value) {
    unsigned at = bytes->count++;
    for (; at > 0 && bytes->addresses[at - 1] > address; at--) {
        bytes->addresses[at] = bytes->addresses[at - 1];
        bytes->values[at] = bytes->values[at - 1];
    }
    bytes->addresses[at] = address;
    bytes->values[at] = (uint8_t)value;
}

static void gather(Work *work) {
    const Step *step = work->step;
    work->read.count = work->written.count = 0;
    const bool descends = step->count > 1 && step->accesses[1].address < step->accesses[0].address;
    for (unsigned i = 0; i < step->count; i++) {
        const Access *access = &step->accesses[descends ? step->count - 1 - i : i];
        Bytes *bytes = access->is_write ? &work->written : &work->read;
        if (access->size == 2) {
            add_byte(bytes, access->address, access->value >> 8);
        }
        add_byte(bytes, access->address + access->size - 1, access->value);
    }
}

/* A register's number, MEMORY or CONSTANT. */
static int operand(unsigned mode_and_register) {
    const unsigned field = mode_and_register & 0x3f;
    return field >> 3 <= MODE_ADDRESS ? (int)field : field == IMMEDIATE ? CONSTANT : MEMORY;
}

/* Byte `index` of an operand of `size` bytes, whose memory begins at byte `first` of those read. */
static Tag fetch(const Work *work, int from, unsigned size, unsigned index, unsigned first) {
    const unsigned shift = 8 * (size - 1 - index);
    if (from == CONSTANT) {
        const uint16_t *words = work->step->instruction.extension;
        const uint32_t value = size == LONG ? (uint32_t)words[0] << 16 | words[1] : words[0];
        return tag_plain((uint8_t)(value >> shift));
    }
    if (from == MEMORY) {
        const unsigned at = first + index;
        return at < work->read.count
                   ? taint_load(work->taint, work->read.addresses[at], work->read.values[at])
                   : tag_plain(0);
    }
    const uint8_t value = (uint8_t)(work->step->before[from] >> shift);
    const Tag tag = work->taint->registers[from][LONG - size + index];
    return tag.value == value ? tag : tag_plain(value);
}

static void put(Work *work, int to, unsigned size, unsigned index, unsigned first, Tag tag) {
    const unsigned at = first + index;
    if (to >= 0) {
        work->taint->registers[to][LONG - size + index] = tag;
    } else if (at < work->written.count) {
        taint_store(work->taint, work->written.addresses[at], work->written.values[at], tag);
    }
}

static void move(Work *work, int from, int to, unsigned size, unsigned first) {
    for (unsigned i = 0; i < size; i++) {
        put(work, to, size, i, first, fetch(work, from, size, i, first));
    }
}

static void combine(Work *work, unsigned logic, int from, int to, unsigned size) {
    for (unsigned i = 0; to != CONSTANT && i < size; i++) {
        const Tag source = logic == LOGIC_NOT ? tag_plain(0) : fetch(work, from, size, i, 0);
        put(work, to, size, i, 0,
            tag_combine(logic, source, fetch(work, to, size, i, 0), UINT8_MAX));
    }
}

static void move_multiple(Work *work, unsigned opcode) {
    const unsigned size = opcode & 0x40 ? LONG : 2;
    const bool loads = opcode & 0x400;
    const bool reversed = (opcode >> 3 & 7) == MODE_PREDECREMENT;
    unsigned first = 0;
    for (int number = 0; number < TRACE_REGISTERS; number++) {
        if (work->step->instruction.extension[0] >> (reversed ? 15 - number : number) & 1) {
            move(work, loads ? MEMORY : number, loads ? number : MEMORY, size, first);
            first += size;
        }
    }
}

static void change_bit(Work *work, unsigned opcode, uint32_t number) {
    static const unsigned logics[] = {0, LOGIC_XOR, LOGIC_CLEAR_BITS, LOGIC_OR};
    const int to = operand(opcode);
    const unsigned size = to == MEMORY ? 1 : LONG;
    const unsigned index = size - 1 - (number >> 3) % size;
    put(work, to, size, index, 0,
        tag_combine(logics[opcode >> 6 & 3], tag_plain((uint8_t)(1 << (number & 7))),
                    fetch(work, to, size, index, 0), UINT8_MAX));
}

static void exchange(Tag *a, Tag *b, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        const Tag kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

static void forget(Work *work, int number, unsigned size) {
    for (unsigned i = 0; number >= 0 && i < size; i++) {
        put(work, number, size, i, 0, tag_plain(0));
    }
    for (unsigned i = 0; i < work->written.count; i++) {
        put(work, MEMORY, 1, 0, i, tag_plain(0));
    }
}

/* Opcodes 0x0...: immediates, bits and MOVEP. */
static bool follow_immediate(Work *work, unsigned opcode, unsigned size) {
    const int data = (int)(opcode >> 9 & 7);
    if ((opcode & 0x138) == 0x108) {
        const bool stores = opcode & 0x80;
        move(work, stores ? data : MEMORY, stores ? MEMORY : data, opcode & 0x40 ? LONG : 2, 0);
    } else if ((opcode & 0x100 || data == 4) && opcode & 0xc0) {
        const Step *step = work->step;
        change_bit(work, opcode,
                   opcode & 0x100 ? step->before[data] : step->instruction.extension[0]);
    } else if (!(opcode & 0x100) && size <= LONG && (data <= 1 || data == 5)) {
        const unsigned logic = data == 0 ? LOGIC_OR : data == 1 ? LOGIC_AND : LOGIC_XOR;
        combine(work, logic, CONSTANT, operand(opcode), size);
    } else {
        return false;
    }
    return true;
}

/* Opcodes 0x4...: SWAP, MOVEM, NOT and CLR. */
static bool follow_miscellany(Work *work, unsigned opcode, unsigned size) {
    if ((opcode & 0xfff8) == 0x4840) {
        Tag *tags = work->taint->registers[opcode & 7];
        exchange(tags, tags + 2, 2);
    } else if ((opcode & 0xfb80) == 0x4880 && operand(opcode) == MEMORY) {
        move_multiple(work, opcode);
    } else if ((opcode & 0xff00) == 0x4600 && size <= LONG) {
        combine(work, LOGIC_NOT, CONSTANT, operand(opcode), size);
    } else if ((opcode & 0xff00) == 0x4200 && size <= LONG) {
        forget(work, operand(opcode), size);
    } else {
        return false;
    }
    return true;
}

/* OR, EOR, AND and EXG, among the other instructions that share their opcodes. */
static bool follow_logic(Work *work, unsigned logic, unsigned opcode, unsigned size) {
    const int data = (int)(opcode >> 9 & 7);
    const int other = operand(opcode);
    const bool to_other = opcode & 0x100;
    if ((opcode & 0xf1f8) == 0xc140) {
        exchange(work->taint->registers[data], work->taint->registers[other], LONG);
        return true;
    }
    const bool fits = logic == LOGIC_XOR ? to_other && other < 8 : !to_other || other == MEMORY;
    if (size <= LONG && fits) {
        combine(work, logic, to_other ? data : other, to_other ? other : data, size);
    }
    return size <= LONG && fits;
}

static bool follow(Work *work, unsigned opcode) {
    static const unsigned move_sizes[] = {0, 1, LONG, 2};
    const unsigned size = 1U << (opcode >> 6 & 3);
    switch (opcode >> 12) {
    case 0x0:
        return follow_immediate(work, opcode, size);
    case 0x1:
    case 0x2:
    case 0x3:
        move(work, operand(opcode), operand((opcode >> 3 & 0x38) | (opcode >> 9 & 7)),
             move_sizes[opcode >> 12], 0);
        return true;
    case 0x4:
        return follow_miscellany(work, opcode, size);
    case 0x7:
        forget(work, (int)(opcode >> 9 & 7), LONG);
        return true;
    case 0x8:
        return follow_logic(work, LOGIC_OR, opcode, size);
    case 0xb:
        return follow_logic(work, LOGIC_XOR, opcode, size);
    case 0xc:
        return follow_logic(work, LOGIC_AND, opcode, size);
    case 0xe: /* a shift that leaves a byte's value as it was has still moved other bits into it */
        forget(work, size <= LONG ? (int)(opcode & 7) : MEMORY, size);
        return true;
    default:
        return false;
    }
}

void taint_step(Taint *taint, const Step *step) {
    Work work;
    work.taint = taint;
    work.step = step;
    gather(&work);
    if (!follow(&work, step->instruction.opcode)) {
        forget(&work, MEMORY, 0);
    }
}
