/* The variables and functions that Hatari 2.4.1 exports and we use, under its own names. They are
 * weak, so that the library loads into any program; use none until symbols_check has passed. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { OPCODE_COUNT = 0x10000, ADDRESS_MASK = 0xffffff, LINE_TABLE_SIZE = 280 };

typedef uint32_t OpcodeHandler(uint32_t opcode);
typedef void IoHandler(void);

typedef struct {
    uint32_t general[16];
    uint32_t pc; /* as it was when pc_pointer was pc_base */
    const uint8_t *pc_pointer, *pc_base;
    uint16_t opcode;
    uint32_t instruction_address;
    uint8_t rest[536];
} CpuState;

/* One handler of a CPU core. The last entry has none. */
typedef struct {
    OpcodeHandler *handler;
    uint16_t opcode;
} CoreEntry;
typedef CoreEntry Core[1542];

typedef struct {
    long shares_handler_of; /* an opcode, or -1 */
    uint8_t rest[40];
} OpcodeFacts;

typedef struct {
    uint32_t address;
    int size;
    IoHandler *read, *write;
} IoEntry;
typedef IoEntry StIoTable[140];
typedef IoEntry SteIoTable[193];

typedef struct {
    uint16_t line_palettes[LINE_TABLE_SIZE][16];
    uint32_t line_flags[LINE_TABLE_SIZE];
    uint8_t *lines; /* each scanline's bytes, copied as the beam leaves it */
} VideoCopy;

enum { HELD_ON_MOUSE = 1 };

typedef struct {
    uint8_t unused[1168];
    int left_button; /* HELD_ON_MOUSE, and a bit for the joystick that shares its line */
    uint8_t rest[32];
} KeyboardState;

typedef struct {
    uint8_t unused[20];
    int mouse_dx, mouse_dy; /* yet to be reported */
    uint8_t rest[48];
} KeyboardChip;

typedef uint32_t BankReader(uint32_t address);
typedef void BankWriter(uint32_t address, uint32_t value);
typedef struct {
    BankReader *read_long, *read_word, *read_byte;
    BankWriter *write_long, *write_word, *write_byte;
    void *unused[2];
    uint8_t *memory;
    uint8_t more_unused[80];
    uint8_t *direct_read, *direct_write; /* if set, the functions are passed over */
} MemoryBank;
typedef MemoryBank *BankTable[0x10000];

typedef OpcodeHandler *DispatchTable[OPCODE_COUNT];

enum { SOUND_RING_SIZE = 16384 };
typedef int16_t SoundRing[SOUND_RING_SIZE][2];

#define HATARI_VARIABLES(X)                                                                        \
    X(CpuState, regs)                                                                              \
    X(DispatchTable, cpufunctbl)                                                                   \
    X(Core, op_smalltbl_5)                                                                         \
    X(Core, op_smalltbl_12)                                                                        \
    X(Core, op_smalltbl_14)                                                                        \
    X(OpcodeFacts *, table68k)                                                                     \
    X(int, nCpuFreqShift)                                                                          \
    X(BankTable, mem_banks)                                                                        \
    X(int, BusMode)                                                                                \
    X(uint32_t, TosAddress)                                                                        \
    X(uint8_t *, STRam)                                                                            \
    X(uint32_t, STRamEnd)                                                                          \
    X(uint8_t *, IOmemory)                                                                         \
    X(StIoTable, IoMemTable_ST)                                                                    \
    X(SteIoTable, IoMemTable_STE)                                                                  \
    X(KeyboardState, Keyboard)                                                                     \
    X(KeyboardChip, KeyboardProcessor)                                                             \
    X(SoundRing, AudioMixBuffer)                                                                   \
    X(int, AudioMixBuffer_pos_write)                                                               \
    X(int, nAudioFrequency)                                                                        \
    X(int, savestate_state)                                                                        \
    X(int, nVBLs)                                                                                  \
    X(int, nStartHBL)                                                                              \
    X(int, nScreenRefreshRate)                                                                     \
    X(int, VerticalOverscan)                                                                       \
    X(int, STRes)                                                                                  \
    X(bool, bUseHighRes)                                                                           \
    X(bool, bQuitProgram)                                                                          \
    X(uint32_t, VideoBase)                                                                         \
    X(VideoCopy *, pFrameBuffer)                                                                   \
    X(uint8_t *, pSTScreen)

#define HATARI_FUNCTIONS(X)                                                                        \
    X(int, DebugCpu_GetRegisterAddress, (const char *name, uint32_t **address))                    \
    X(uint16_t, STMemory_ReadWord, (uint32_t address))                                             \
    X(int, Cycles_GetCounterOnWriteAccess, (int counter))                                          \
    X(void, Video_ConvertPosition, (int frame_cycle, int *line, int *line_cycle))                  \
    X(uint32_t, ClocksTimings_GetVBLDuration_micro, (int machine, int refresh_rate))               \
    X(void, MemorySnapShot_Capture, (const char *path, bool confirm))                              \
    X(void, Control_ProcessBuffer, (const char *commands))                                         \
    X(void, Video_Color0_WriteWord, (void))

#define IMPORTED __attribute__((weak, visibility("default")))
#define DECLARE_VARIABLE(type, name) extern IMPORTED type name;
#define DECLARE_FUNCTION(type, name, parameters) IMPORTED type name parameters;
HATARI_VARIABLES(DECLARE_VARIABLE)
HATARI_FUNCTIONS(DECLARE_FUNCTION)

/* False in any other program, such as the shell of a script that starts Hatari. */
bool symbols_present(void);

/* Fails on the first symbol that is missing or has another size. */
bool symbols_check(GError **error);

/* Hatari's constant tables are read-only once it is loaded. */
bool make_writable(void *table, size_t size, GError **error);
