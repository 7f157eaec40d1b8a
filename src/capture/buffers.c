#include "capture/buffers.h"

#include "base/error.h"
#include "stream/limits.h"

enum {
    GROUP_PIXELS = 16,
    GROUP_BYTES = 8,
    BUFFER_COUNT = 32,
    BUFFER_COMMAND_LIMIT = 1 << 16,
    /* A list is pruned when it has doubled and gained this many, so the cost is amortised... */
    PRUNE_SLACK = 512,
    /* ...or gained the area of this many buffers, so that no one pruning takes long. */
    PRUNE_OVERDRAW = 256,
};

struct Buffer {
    uint32_t address;
    Rect bounds;      /* empty if the slot is free */
    GArray *commands; /* of Command */
    uint64_t last_use;

    bool was_shown;    /* since it was last wiped, so it may hold leftovers */
    bool changed;      /* since it was last pruned */
    int64_t overdraw;  /* pixels drawn since the last thorough pruning */
    guint prune_at;    /* the length that calls for a quick pruning */
    guint thorough_at; /* the length, after that, that calls for a thorough one */
};

struct Buffers {
    Buffer slots[BUFFER_COUNT];
    Buffer *latest;
    uint64_t clock;
    Pruner *pruner;
    GArray *moved; /* of Command: scratch for copies */

    /* The top rows of the picture in progress. */
    GArray *shown;
    int32_t shown_rows;
    uint32_t shown_address;
};

static GArray *command_list_new(void) {
    return g_array_new(false, false, sizeof(Command));
}

Buffers *buffers_new(const Atlas *atlas) {
    Buffers *buffers = g_new0(Buffers, 1);
    for (size_t i = 0; i < BUFFER_COUNT; i++) {
        buffers->slots[i].commands = command_list_new();
    }
    buffers->latest = buffers->slots;
    buffers->pruner = pruner_new(atlas);
    buffers->moved = command_list_new();
    buffers->shown = command_list_new();
    return buffers;
}

void buffers_free(Buffers *buffers) {
    for (size_t i = 0; i < BUFFER_COUNT; i++) {
        g_array_unref(buffers->slots[i].commands);
    }
    pruner_free(buffers->pruner);
    g_array_unref(buffers->moved);
    g_array_unref(buffers->shown);
    g_free(buffers);
}

static void reset_slot(Buffer *buffer, uint32_t address, Rect bounds) {
    *buffer = (Buffer){.address = address,
                       .bounds = bounds,
                       .commands = g_array_set_size(buffer->commands, 0),
                       .prune_at = PRUNE_SLACK,
                       .thorough_at = PRUNE_SLACK};
}

void buffers_forget(Buffers *buffers) {
    for (size_t i = 0; i < BUFFER_COUNT; i++) {
        reset_slot(&buffers->slots[i], 0, (Rect){0});
    }
}

static bool is_at(const Buffer *buffer, uint32_t address) {
    return buffer->address == address && !rect_is_empty(buffer->bounds);
}

static Buffer *find_buffer(Buffers *buffers, uint32_t address) {
    for (size_t i = 0; i < BUFFER_COUNT && !is_at(buffers->latest, address); i++) {
        buffers->latest = &buffers->slots[i];
    }
    if (!is_at(buffers->latest, address)) {
        return NULL;
    }
    buffers->latest->last_use = ++buffers->clock;
    return buffers->latest;
}

static Buffer *least_recently_used(Buffers *buffers) {
    Buffer *oldest = buffers->slots;
    for (size_t i = 1; i < BUFFER_COUNT; i++) {
        if (buffers->slots[i].last_use < oldest->last_use) {
            oldest = &buffers->slots[i];
        }
    }
    return oldest;
}

Buffer *buffers_open(Buffers *buffers, uint32_t address, int32_t width, int32_t height) {
    const Rect bounds = {0, 0, width, height};
    Buffer *buffer = find_buffer(buffers, address);
    if (!buffer || !rect_equal(buffer->bounds, bounds)) {
        buffer = buffer ? buffer : least_recently_used(buffers);
        reset_slot(buffer, address, bounds);
        buffer->last_use = ++buffers->clock;
    }
    return buffer;
}

Rect buffer_bounds(const Buffer *buffer) {
    return buffer->bounds;
}

static int64_t pixels_in(Rect rect) {
    return (int64_t)rect.width * rect.height;
}

static bool is_overdrawn(const Buffer *buffer) {
    return buffer->overdraw > PRUNE_OVERDRAW * pixels_in(buffer->bounds);
}

static void prune(Buffers *buffers, Buffer *buffer) {
    GArray *commands = buffer->commands;
    prune_covered(buffers->pruner, commands, buffer->bounds);
    if (commands->len >= buffer->thorough_at || is_overdrawn(buffer)) {
        prune_by_pixel(buffers->pruner, commands, buffer->bounds);
        buffer->thorough_at = MIN(2 * commands->len + PRUNE_SLACK, BUFFER_COMMAND_LIMIT);
        buffer->overdraw = 0;
    }
    buffer->prune_at = 2 * commands->len + PRUNE_SLACK;
    buffer->changed = false;
}

static Rect moved_by(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

/* Appends those of `from` that reach into `window` once moved by x, y, clipped to it. */
static void append_moved(GArray *to, const GArray *from, int32_t x, int32_t y, Rect window) {
    for (guint i = 0; i < from->len; i++) {
        Command command = g_array_index(from, Command, i);
        command.area = moved_by(command.area, x, y);
        command.clip = rect_intersect(moved_by(command.clip, x, y), window);
        command.ideal = moved_by(command.ideal, x * SUBPIXELS, y * SUBPIXELS);
        if (!rect_is_empty(command_visible_area(&command))) {
            g_array_append_val(to, command);
        }
    }
}

static int32_t row_bytes_of(const Buffer *buffer) {
    return (buffer->bounds.width + GROUP_PIXELS - 1) / GROUP_PIXELS * GROUP_BYTES;
}

static uint32_t end_of(const Buffer *buffer) {
    return buffer->address + (uint32_t)(row_bytes_of(buffer) * buffer->bounds.height);
}

/* What a picture that starts at `base` shows of a buffer, whose rows lie end to end in memory: its
 * top left pixel is the area's, which may lie above the buffer. Empty if they do not meet. */
static Rect view_of(const Buffer *buffer, uint32_t base) {
    const Rect bounds = buffer->bounds;
    if (buffer->address == base || rect_is_empty(bounds)) {
        return bounds;
    }
    const int32_t offset = (int32_t)base - (int32_t)buffer->address;
    const int32_t row_bytes = row_bytes_of(buffer);
    const int32_t across = (offset % row_bytes + row_bytes) % row_bytes;
    const Rect view = {across / GROUP_BYTES * GROUP_PIXELS, (offset - across) / row_bytes,
                       SCREEN_WIDTH, SCREEN_HEIGHT};
    const bool meets = view.y < bounds.height && offset > -SCREEN_HEIGHT * row_bytes;
    return meets && across % GROUP_BYTES == 0 && bounds.width >= SCREEN_WIDTH ? view : (Rect){0};
}

static void show_band(Buffers *buffers, Buffer *buffer, Rect view, int32_t start, int32_t end) {
    const Rect band = {0, start, view.width, end - start};
    if (band.y == 0 && buffer->was_shown && buffer->changed) {
        prune(buffers, buffer);
    }
    buffer->was_shown = true;
    if (rect_equal(view, buffer->bounds) && rect_contains(band, view)) {
        g_array_append_vals(buffers->shown, buffer->commands->data, buffer->commands->len);
        return;
    }
    append_moved(buffers->shown, buffer->commands, -view.x, -view.y, band);
    if (view.x + band.width > buffer->bounds.width) { /* each row runs on into the next */
        append_moved(buffers->shown, buffer->commands, buffer->bounds.width - view.x, -view.y - 1,
                     band);
    }
}

/* Whether a buffer that has been used since shares its memory, and so has taken its place. */
static bool is_superseded(const Buffers *buffers, const Buffer *buffer) {
    for (const Buffer *other = buffers->slots; other < buffers->slots + BUFFER_COUNT; other++) {
        if (other->last_use > buffer->last_use && other->address < end_of(buffer) &&
            buffer->address < end_of(other)) {
            return true;
        }
    }
    return false;
}

/* Sets aside the picture's rows above `end`, as they are now. A buffer at `base` itself is the
 * whole picture; otherwise it has whichever buffers lie under it. */
static bool show_rows(Buffers *buffers, uint32_t base, int32_t end, GError **error) {
    const int32_t start = buffers->shown_rows;
    Buffer *exact = find_buffer(buffers, base);
    if (exact) {
        show_band(buffers, exact, exact->bounds, start, end);
    }
    for (size_t i = 0; !exact && i < BUFFER_COUNT; i++) {
        Buffer *buffer = &buffers->slots[i];
        const Rect view = view_of(buffer, base);
        if (!rect_is_empty(view) && !is_superseded(buffers, buffer)) {
            buffer->last_use = ++buffers->clock;
            show_band(buffers, buffer, view, start, end);
        }
    }
    buffers->shown_rows = MAX(start, end);
    buffers->shown_address = base;
    return buffers->shown->len <= FRAME_COMMAND_LIMIT ||
           error_set(error, "the frame has more than %d commands.", FRAME_COMMAND_LIMIT);
}

static bool keep_rows_behind_beam(Buffers *buffers, Buffer *target, Beam beam, Rect area,
                                  GError **error) {
    const Rect view = view_of(target, beam.buffer);
    const int32_t passed = (int32_t)MIN(beam.rows_shown, (uint32_t)view.height);
    const int32_t top = area.y - view.y - (view.x > 0);
    if (MAX(top, buffers->shown_rows) >= MIN(area.y - view.y + area.height, passed)) {
        return true;
    }
    return show_rows(buffers, beam.buffer, passed, error);
}

bool buffers_draw(Buffers *buffers, Buffer *target, Beam beam, const Command *command,
                  GError **error) {
    const Rect area = command_visible_area(command);
    if (rect_is_empty(area)) {
        return true;
    }
    if (!keep_rows_behind_beam(buffers, target, beam, area, error)) {
        return false;
    }
    GArray *commands = target->commands;
    if (rect_equal(area, target->bounds) && pruner_is_opaque(buffers->pruner, command)) {
        g_array_set_size(commands, 0);
        target->was_shown = false;
        target->overdraw = 0;
    }
    g_array_append_vals(commands, command, 1);
    target->changed = true;
    target->overdraw += pixels_in(area);
    if (commands->len < target->prune_at && !is_overdrawn(target)) {
        return true;
    }
    prune(buffers, target);
    return commands->len <= BUFFER_COMMAND_LIMIT ||
           error_set(error, "the buffer at 0x%x shows more than %d commands. Hook what clears it.",
                     target->address, BUFFER_COMMAND_LIMIT);
}

bool buffers_copy(Buffers *buffers, Buffer *target, Beam beam, const Command *erase,
                  CopySource source, GError **error) {
    const int32_t x = erase->area.x - source.x;
    const int32_t y = erase->area.y - source.y;
    GArray *moved = g_array_set_size(buffers->moved, 0);
    const Buffer *from = find_buffer(buffers, source.address);
    if (from) {
        append_moved(moved, from->commands, x, y, command_visible_area(erase));
    }
    bool done = buffers_draw(buffers, target, beam, erase, error);
    for (guint i = 0; done && i < moved->len; i++) {
        done = buffers_draw(buffers, target, beam, &g_array_index(moved, Command, i), error);
    }
    return done;
}

static void drop_shown_rows(Buffers *buffers) {
    g_array_set_size(buffers->shown, 0);
    buffers->shown_rows = 0;
}

bool buffers_end_frame(Buffers *buffers, uint32_t address, Frame *frame, GError **error) {
    if (buffers->shown_address != address) {
        drop_shown_rows(buffers);
    }
    const Buffer *exact = find_buffer(buffers, address);
    const Rect bounds = exact ? exact->bounds : (Rect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    bool done = true;
    /* A picture wider than the buffer is in another resolution, where its commands mean nothing. */
    if (frame->picture.width <= (uint32_t)bounds.width) {
        done =
            show_rows(buffers, address, MAX(SCREEN_HEIGHT, (int32_t)frame->picture.height), error);
        g_array_append_vals(frame->commands, buffers->shown->data, buffers->shown->len);
    }
    drop_shown_rows(buffers);
    return done;
}
