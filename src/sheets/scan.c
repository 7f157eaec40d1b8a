#include "sheets/scan.h"

#include "base/error.h"
#include "base/files.h"
#include "picture/contact_sheet.h"
#include "picture/png.h"
#include "picture/st_color.h"
#include "stream/frame.h"
#include "stream/limits.h"

enum { DUMP_SIZE_LIMIT = 1 << 24, UNCOUNTED_LIMIT = 256 };

/* One blank sprite may be a font's space. */
enum { BLANKS_THAT_END_A_TABLE = 2 };

static const uint16_t distinct_colors[PALETTE_SIZE] = {
    0x000, 0x777, 0x700, 0x060, 0x227, 0x770, 0x066, 0x707,
    0x444, 0x740, 0x400, 0x030, 0x004, 0x574, 0x557, 0x755,
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Dump;

static bool read_palette(const ScanRequest *request, Dump dump, Color *palette, GError **error) {
    const size_t at = request->palette_address;
    if (request->has_palette && at + PALETTE_SIZE * sizeof(uint16_t) > dump.size) {
        return error_set(error, "%s: the palette at 0x%zx is past the end of the dump, 0x%zx.",
                         request->dump, at, dump.size);
    }
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        const uint8_t *word = dump.bytes + at + 2 * i;
        palette[i] =
            st_color(request->has_palette ? (unsigned)word[0] << 8 | word[1] : distinct_colors[i]);
    }
    return true;
}

static bool is_blank(const uint8_t *bytes, size_t size) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void find_end(const ScanRequest *request, Dump dump, uint32_t room, ScanResult *result) {
    const uint32_t most = MIN(room, UNCOUNTED_LIMIT);
    result->count = most;
    result->end = most == room ? SCAN_AT_END_OF_DUMP : SCAN_AT_LIMIT;
    for (uint32_t i = 1, blanks = 0; i < most; i++) {
        const uint8_t *sprite = dump.bytes + request->address + (size_t)i * result->stride;
        blanks = is_blank(sprite, planar_size(&request->layout)) ? blanks + 1 : 0;
        if (blanks == BLANKS_THAT_END_A_TABLE) {
            result->count = i + 1 - blanks;
            result->end = SCAN_AT_BLANK_MEMORY;
            return;
        }
    }
}

static bool measure_table(const ScanRequest *request, Dump dump, ScanResult *result,
                          GError **error) {
    const size_t size = planar_size(&request->layout);
    const size_t stride = request->stride ? request->stride : size;
    const size_t first_end = request->address + size;
    const uint32_t room =
        first_end > dump.size ? 0 : (uint32_t)((dump.size - first_end) / stride + 1);
    if (room < MAX(request->count, 1)) {
        return error_set(error,
                         "%s: the dump ends at 0x%zx, which leaves room at 0x%x for %u sprites of "
                         "%zu bytes. Check --at, --size and --count.",
                         request->dump, dump.size, request->address, room, size);
    }
    *result = (ScanResult){.count = request->count, .stride = (uint32_t)stride};
    if (!request->count) {
        find_end(request, dump, room, result);
    }
    result->bytes = (uint32_t)((result->count - 1) * stride + size);
    if ((uint64_t)result->count * request->layout.width * request->layout.height >
        ATLAS_PIXEL_LIMIT) {
        return error_set(error,
                         "%u sprites of this size pass the limit of %d pixels. Lower --count.",
                         result->count, ATLAS_PIXEL_LIMIT);
    }
    return true;
}

bool scan_dump(const ScanRequest *request, ScanResult *result, GError **error) {
    g_autoptr(GBytes) file = file_read(request->dump, DUMP_SIZE_LIMIT, error);
    if (!file) {
        return false;
    }
    const Dump dump = {g_bytes_get_data(file, NULL), g_bytes_get_size(file)};
    Color palette[PALETTE_SIZE];
    if (!measure_table(request, dump, result, error) ||
        !read_palette(request, dump, palette, error)) {
        return false;
    }
    g_autoptr(GArray) sprites = g_array_new(false, true, sizeof(IndexedPicture));
    g_array_set_clear_func(sprites, (GDestroyNotify)indexed_picture_clear);
    g_array_set_size(sprites, result->count);
    for (size_t i = 0; i < result->count; i++) {
        if (!planar_decode(&request->layout, dump.bytes, dump.size,
                           request->address + i * result->stride,
                           &g_array_index(sprites, IndexedPicture, i), error)) {
            return false;
        }
    }
    g_auto(ColorPicture) sheet = {0};
    contact_sheet_draw(&g_array_index(sprites, IndexedPicture, 0), result->count, palette, &sheet);
    return png_save_color(request->output, &sheet, error);
}
