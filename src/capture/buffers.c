#include "capture/buffers.h"

#include "base/error.h"
#include "stream/limits.h"

enum {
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

/* Appends those of `from` that reach into `window`, clipped to it. */
static void append_clipped(GArray *to, const GArray *from, Rect window) {
    for (guint i = 0; i < from->len; i++) {
        const Command *command = &g_array_index(from, Command, i);
        if (!rect_is_empty(rect_intersect(command_visible_area(command), window))) {
            g_array_append_vals(to, command, 1);
            g_array_index(to, Command, to->len - 1).clip = rect_intersect(command->clip, window);
        }
    }
}

/* Sets aside the buffer's rows above `end`, as they are now. */
static bool show_rows(Buffers *buffers, Buffer *buffer, int32_t end, GError **error) {
    const int32_t start = buffers->shown_rows;
    if (start == 0 && buffer->was_shown && buffer->changed) {
        prune(buffers, buffer);
    }
    buffer->was_shown = true;
    const Rect band = {0, start, buffer->bounds.width, end - start};
    if (rect_equal(band, buffer->bounds)) {
        g_array_append_vals(buffers->shown, buffer->commands->data, buffer->commands->len);
    } else if (start < end) {
        append_clipped(buffers->shown, buffer->commands, band);
    }
    buffers->shown_rows = end;
    buffers->shown_address = buffer->address;
    return buffers->shown->len <= FRAME_COMMAND_LIMIT ||
           error_set(error, "the frame has more than %d commands.", FRAME_COMMAND_LIMIT);
}

static bool keep_rows_behind_beam(Buffers *buffers, Buffer *target, Beam beam, Rect area,
                                  GError **error) {
    const int32_t passed = (int32_t)MIN(beam.rows_shown, (uint32_t)target->bounds.height);
    if (beam.buffer != target->address ||
        MAX(area.y, buffers->shown_rows) >= MIN(area.y + area.height, passed)) {
        return true;
    }
    return show_rows(buffers, target, passed, error);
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

static Rect moved_by(Rect rect, int32_t x, int32_t y) {
    return (Rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

bool buffers_copy(Buffers *buffers, Buffer *target, Beam beam, const Command *erase,
                  CopySource source, GError **error) {
    const int32_t x = erase->area.x - source.x;
    const int32_t y = erase->area.y - source.y;
    GArray *moved = g_array_set_size(buffers->moved, 0);
    const Buffer *from = find_buffer(buffers, source.address);
    if (from) {
        append_clipped(moved, from->commands, moved_by(command_visible_area(erase), -x, -y));
    }
    bool done = buffers_draw(buffers, target, beam, erase, error);
    for (guint i = 0; done && i < moved->len; i++) {
        Command *command = &g_array_index(moved, Command, i);
        command->area = moved_by(command->area, x, y);
        command->clip = moved_by(command->clip, x, y);
        command->ideal = moved_by(command->ideal, x * SUBPIXELS, y * SUBPIXELS);
        done = buffers_draw(buffers, target, beam, command, error);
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
    Buffer *buffer = find_buffer(buffers, address);
    bool done = true;
    /* A picture wider than the buffer is in another resolution, where its commands mean nothing. */
    if (buffer && frame->picture.width <= (uint32_t)buffer->bounds.width) {
        done = show_rows(buffers, buffer, buffer->bounds.height, error);
        g_array_append_vals(frame->commands, buffers->shown->data, buffers->shown->len);
    }
    drop_shown_rows(buffers);
    return done;
}
