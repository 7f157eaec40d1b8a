#include "hatari/preload/palette.h"

#include "base/error.h"
#include "hatari/preload/video.h"
#include "picture/st_color.h"

enum { IO_BASE = 0xff0000 };
enum { VIDEO_CYCLE_COUNTER = 1, TOP_BORDER_OPEN = 1 };

/* The beam takes a colour up every four cycles. These are the first such cycles inside a row. */
enum { SLOT_CYCLES = 4, FIRST_SLOT_50_HZ = 84, FIRST_SLOT_60_HZ = 80 };

typedef struct {
    int line, cycle;
    uint16_t value;
    uint8_t index;
} Write;

static GArray *writes;
static int first_row_line, first_slot;
static IoHandler *hatari_write_color;

static uint16_t read_register(size_t index) {
    const uint8_t *bytes = &IOmemory[COLOR_REGISTERS - IO_BASE + 2 * index];
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

/* Hatari counts a write in a frame's very last cycles to the first line of that same frame. */
static void insert_by_line(Write write) {
    guint place = writes->len;
    while (place && g_array_index(writes, Write, place - 1).line > write.line) {
        place--;
    }
    /* One write to a slot: on a fast CPU the next waits its turn. */
    const Write *before = place ? &g_array_index(writes, Write, place - 1) : NULL;
    if (before && before->line == write.line && before->cycle >= write.cycle) {
        write.cycle = before->cycle + SLOT_CYCLES;
    }
    g_array_insert_val(writes, place, write);
}

static void write_color(uint8_t index) {
    hatari_write_color();
    Write write = {.value = read_register(index), .index = index};
    Video_ConvertPosition(Cycles_GetCounterOnWriteAccess(VIDEO_CYCLE_COUNTER), &write.line,
                          &write.cycle);
    write.cycle = (write.cycle >> nCpuFreqShift) & -SLOT_CYCLES;
    insert_by_line(write);
    first_row_line = nStartHBL + (VerticalOverscan & TOP_BORDER_OPEN ? TOP_BORDER_LINES : 0);
}

/* Each register needs a function of its own: Hatari calls a handler once for a run of addresses
 * that share it, so the second half of a long write would be lost. */
#define EACH_INDEX(X)                                                                              \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
#define DEFINE_WRITER(index)                                                                       \
    static void write_color_##index(void) {                                                        \
        write_color(index);                                                                        \
    }
#define NAME_WRITER(index) write_color_##index,
EACH_INDEX(DEFINE_WRITER)
static IoHandler *const writers[PALETTE_SIZE] = {EACH_INDEX(NAME_WRITER)};

static bool take_registers(IoEntry *table, size_t count, GError **error) {
    if (!make_writable(table, count * sizeof *table, error)) {
        return false;
    }
    for (size_t i = 0; i + PALETTE_SIZE <= count; i++) {
        if (table[i].address == COLOR_REGISTERS && table[i].write == hatari_write_color &&
            table[i + PALETTE_SIZE - 1].address == COLOR_REGISTERS + 2 * (PALETTE_SIZE - 1)) {
            for (size_t index = 0; index < PALETTE_SIZE; index++) {
                table[i + index].write = writers[index];
            }
            return true;
        }
    }
    return error_set(error, "its table of hardware registers has another layout");
}

bool palette_install(GError **error) {
    writes = g_array_new(false, false, sizeof(Write));
    /* Hatari's sixteen handlers are all the same code, which works from the address written. */
    hatari_write_color = Video_Color0_WriteWord;
    return take_registers(IoMemTable_ST, G_N_ELEMENTS(IoMemTable_ST), error) &&
           take_registers(IoMemTable_STE, G_N_ELEMENTS(IoMemTable_STE), error);
}

void palette_begin_frame(void) {
    g_array_set_size(writes, 0);
    first_slot = nScreenRefreshRate == 50 ? FIRST_SLOT_50_HZ : FIRST_SLOT_60_HZ;
}

/* The first pixel that shows a write, counted in reading order; 0 or less if all do. */
static int first_pixel(const Write *write, int width) {
    const int row = write->line - first_row_line;
    if (row < 0 || row >= COLOR_ROWS || write->cycle < first_slot) {
        return row * width;
    }
    const int low_column = write->cycle - first_slot + 1;
    int column = low_column;
    if (width != LOW_WIDTH) {
        column = video_row_is_medium((uint32_t)row) ? 2 * low_column + 3 : 2 * low_column;
    }
    return row * width + MIN(column, width);
}

void palette_read_frame(Frame *frame) {
    g_array_set_size(frame->palette_changes, 0);
    if (bUseHighRes) {
        shifter_monochrome_palette(read_register(0), frame->palette);
        return;
    }
    uint16_t values[PALETTE_SIZE];
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        values[i] = pFrameBuffer->line_palettes[0][i];
        frame->palette[i] = st_color(values[i]);
    }
    const int width = (int)frame->picture.width;
    for (guint i = 0; i < writes->len; i++) {
        const Write *write = &g_array_index(writes, Write, i);
        const int pixel = first_pixel(write, width);
        if (pixel >= width * COLOR_ROWS || values[write->index] == write->value) {
            continue;
        }
        values[write->index] = write->value;
        const Color color = st_color(write->value);
        if (pixel <= 0) {
            frame->palette[write->index] = color;
        } else {
            const PaletteChange change = {(uint16_t)(pixel / width), (uint16_t)(pixel % width),
                                          write->index, color};
            g_array_append_val(frame->palette_changes, change);
        }
    }
}
