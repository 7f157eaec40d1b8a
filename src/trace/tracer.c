#include "trace/tracer.h"

#include "trace/blitter.h"

enum { SCREEN_LIMIT = 24, IDLE_INSTRUCTIONS = 3000, SYSTEM_AREA = 0x400 };

typedef struct {
    uint32_t address; /* of the cell */
    uint16_t old[CELL_PLANES];
    uint8_t screen;
} Touch;

struct Tracer {
    TracerClient client;
    Taint taint;
    Blitter blitter;
    Calls calls;
    Step step;
    bool in_instruction;
    uint64_t instructions;

    uint32_t screens[SCREEN_LIMIT]; /* 0 for none */
    unsigned next_screen;
    bool touched[SCREEN_LIMIT][SCREEN_CELLS];

    /* The drawing in progress. */
    GArray *touches;
    Call owner, blit_owner;
    bool by_blitter, by_callees;
    uint64_t last_write;
    unsigned frames_open;
    Cell cells[SCREEN_CELLS];
};

static const Call *current_call(const Tracer *tracer) {
    const Call *call = &tracer->calls.stack[tracer->calls.depth];
    return call->joined == UNCLAIMED ? call : &tracer->calls.stack[call->joined];
}

static void read_plane(const Taint *taint, const Touch *touch, uint32_t plane, Cell *cell) {
    const uint32_t address = touch->address + 2 * plane;
    cell->planes[plane] = ram_word(taint->ram, address);
    unsigned kept = 0;
    unsigned showing = 0;
    for (uint32_t i = 0; i < 2; i++) {
        const Tag tag = taint_load(taint, address + i, taint->ram.bytes[address + i]);
        const unsigned passed = (unsigned)(tag.if_set & ~tag.if_clear) << (8 - 8 * i);
        if (tag.under == address + i) {
            kept |= passed;
        } else if (plane == 0 && tag.under && (i == 0 || tag.under == cell->under + 1)) {
            cell->under = tag.under - i;
            showing |= passed;
        }
        cell->is_copy &=
            tag.under == cell->under + 2 * plane + i && tag.if_set == UINT8_MAX && !tag.if_clear;
        if (plane == 0) {
            *(i == 0 ? &cell->source : &cell->right_source) = tag.source;
        }
        if (i == 0 && tag.source && tag.source == cell->source + 2 * plane &&
            cell->source_planes == plane &&
            ram_word(taint->ram, tag.source) == cell->planes[plane]) {
            cell->source_planes++;
        }
    }
    cell->under_pixels |= (uint16_t)showing;
    cell->drawn[plane] = (uint16_t)(~kept | (cell->planes[plane] ^ touch->old[plane]));
}

static Cell read_cell(const Tracer *tracer, const Touch *touch) {
    const uint32_t index = (touch->address - tracer->screens[touch->screen]) / CELL_BYTES;
    Cell cell = {.column = (int16_t)(index % SCREEN_COLUMNS),
                 .row = (int16_t)(index / SCREEN_COLUMNS),
                 .is_copy = true};
    for (uint32_t plane = 0; plane < CELL_PLANES; plane++) {
        read_plane(&tracer->taint, touch, plane, &cell);
    }
    for (uint32_t plane = cell.source_planes; plane < CELL_PLANES; plane++) {
        cell.source_planes = cell.planes[plane] ? 0 : cell.source_planes;
    }
    return cell;
}

static void finish_drawing(Tracer *tracer) {
    const Touch *touches = (const Touch *)tracer->touches->data;
    const guint count = tracer->touches->len;
    uint32_t done = 0;
    for (guint first = 0; first < count; first++) {
        const uint8_t screen = touches[first].screen;
        if (done >> screen & 1) {
            continue;
        }
        done |= 1U << screen;
        Drawing drawing = {tracer->screens[screen], tracer->cells, 0, tracer->by_blitter,
                           tracer->by_callees};
        for (guint i = first; i < count; i++) {
            if (touches[i].screen == screen) {
                const Cell cell = drawing.cells[drawing.count++] = read_cell(tracer, &touches[i]);
                tracer->touched[screen][cell_index(&cell)] = false;
            }
        }
        tracer->client.drew(tracer->client.context, &tracer->owner, &drawing);
    }
    tracer->taint.epoch += count > 0;
    g_array_set_size(tracer->touches, 0);
    tracer->by_blitter = tracer->by_callees = false;
    tracer->frames_open = 0;
}

static void touch_screen(Tracer *tracer, const Call *call, Access access, uint8_t screen) {
    if (call->serial != tracer->owner.serial || !tracer->touches->len) {
        finish_drawing(tracer);
        tracer->owner = *call;
        /* A program's main loop was never called, so the place of its first write stands in. */
        const uint32_t here = tracer->step.instruction.address;
        if (call->depth == 0 || (call->entry >= ROM_START && here < ROM_START)) {
            tracer->owner.entry = here;
        }
    }
    tracer->by_callees |= tracer->calls.depth > call->depth;
    tracer->last_write = tracer->instructions;
    tracer->by_blitter |= access.by_blitter;
    const uint32_t index = (access.address - tracer->screens[screen]) / CELL_BYTES;
    if (!tracer->touched[screen][index]) {
        tracer->touched[screen][index] = true;
        Touch touch = {tracer->screens[screen] + index * CELL_BYTES, .screen = screen};
        for (uint32_t plane = 0; plane < CELL_PLANES; plane++) {
            touch.old[plane] = ram_word(tracer->taint.ram, touch.address + 2 * plane);
        }
        g_array_append_val(tracer->touches, touch);
    }
}

static void on_access(void *context, Access access) {
    Tracer *tracer = context;
    const Call *call = access.by_blitter ? &tracer->blit_owner : current_call(tracer);
    const uint8_t area =
        access.address < tracer->taint.ram.size ? tracer->taint.areas[access.address] : 0;
    if (area >= AREA_FIRST_SCREEN && access.is_write) {
        touch_screen(tracer, call, access, area - AREA_FIRST_SCREEN);
    } else if (area < AREA_FIRST_SCREEN && tracer->client.accessed &&
               (tracer->in_instruction || access.by_blitter)) {
        tracer->client.accessed(tracer->client.context, call, access);
    }
    if (access.by_blitter) {
        blitter_access(&tracer->blitter, &tracer->taint, access);
        return;
    }
    if (access.is_write && access.address - BLITTER_BASE < BLITTER_SIZE) {
        blitter_set(&tracer->blitter, access);
        tracer->blit_owner = access.address == BLITTER_CONTROL ? *call : tracer->blit_owner;
    }
    Step *step = &tracer->step;
    if (!tracer->in_instruction && access.is_write) { /* only an interrupt's frame is written now */
        calls_interrupt(&tracer->calls);
    } else if (step->count < G_N_ELEMENTS(step->accesses)) {
        step->accesses[step->count++] = access;
    }
}

static void on_before(void *context, const Instruction *instruction) {
    Tracer *tracer = context;
    calls_before(&tracer->calls, instruction);
    if (++tracer->instructions - tracer->last_write == IDLE_INSTRUCTIONS &&
        tracer->owner.joined == UNCLAIMED) {
        finish_drawing(tracer);
    }
    tracer->step.instruction = *instruction;
    memcpy(tracer->step.before, instruction->registers, sizeof tracer->step.before);
    tracer->step.count = 0;
    tracer->in_instruction = true;
    tracer->client.reached(tracer->client.context, instruction->address);
}

static void on_after(void *context, uint32_t next_address) {
    Tracer *tracer = context;
    tracer->in_instruction = false;
    taint_step(&tracer->taint, &tracer->step);
    calls_after(&tracer->calls, &tracer->step.instruction, next_address);
}

static void on_entered(void *context, const Call *call, const uint32_t *registers) {
    const TracerClient *client = &((Tracer *)context)->client;
    if (client->entered) {
        client->entered(client->context, call, registers);
    }
}

static void on_left(void *context, const Call *call) {
    Tracer *tracer = context;
    /* A callee that has cleared the screen is no part of a joined call's sprite. */
    if (call->serial == tracer->owner.serial ||
        (call->joined != UNCLAIMED && tracer->touches->len >= SCREEN_CELLS)) {
        finish_drawing(tracer);
    }
    if (tracer->client.left) {
        tracer->client.left(tracer->client.context, call);
    }
}

Tracer *tracer_new(Ram ram, TracerClient client) {
    Tracer *tracer = g_new0(Tracer, 1);
    tracer->client = client;
    taint_init(&tracer->taint, ram);
    tracer->calls.entered = on_entered;
    tracer->calls.left = on_left;
    tracer->calls.context = tracer;
    tracer->touches = g_array_new(false, false, sizeof(Touch));
    tracer->blit_owner.claimed = tracer->blit_owner.joined = UNCLAIMED;
    return tracer;
}

void tracer_free(Tracer *tracer) {
    taint_clear(&tracer->taint);
    g_array_unref(tracer->touches);
    g_free(tracer);
}

TraceListener tracer_listener(Tracer *tracer) {
    return (TraceListener){on_before, on_access, on_after, tracer};
}

uint32_t tracer_screen_at(const Tracer *tracer, uint32_t address) {
    const uint8_t area = address < tracer->taint.ram.size ? tracer->taint.areas[address] : 0;
    return area < AREA_FIRST_SCREEN ? 0 : tracer->screens[area - AREA_FIRST_SCREEN];
}

static void add_screen(Tracer *tracer, uint32_t address) {
    if (address < SYSTEM_AREA || !ram_holds(tracer->taint.ram, address, SCREEN_BYTES) ||
        tracer_screen_at(tracer, address) == address) {
        return;
    }
    finish_drawing(tracer);
    const unsigned slot = tracer->next_screen++ % SCREEN_LIMIT;
    for (unsigned i = 0; i < SCREEN_LIMIT; i++) {
        const uint32_t other = tracer->screens[i];
        if (other &&
            (i == slot || (other < address + SCREEN_BYTES && address < other + SCREEN_BYTES))) {
            memset(tracer->taint.areas + other, 0, SCREEN_BYTES);
            tracer->screens[i] = 0;
        }
    }
    tracer->screens[slot] = address;
    memset(tracer->taint.areas + address, (int)(AREA_FIRST_SCREEN + slot), SCREEN_BYTES);
    tracer->client.found_screen(tracer->client.context, address);
}

/* A base that has moved by whole rows is scrolling over screens that lie end to end. */
static void show(Tracer *tracer, uint32_t base) {
    const uint32_t above = tracer_screen_at(tracer, base);
    const uint32_t below = tracer_screen_at(tracer, base + SCREEN_BYTES - 1);
    if (above && above != base && (base - above) % SCREEN_ROW_BYTES == 0) {
        add_screen(tracer, above + SCREEN_BYTES);
    } else if (!above && below && (below - base) % SCREEN_ROW_BYTES == 0) {
        add_screen(tracer, below - SCREEN_BYTES);
    } else {
        add_screen(tracer, base);
    }
}

void tracer_end_frame(Tracer *tracer, uint32_t base) {
    /* A sprite that straddles the vertical blank stays whole; slow drawing shows as it goes. */
    if (tracer->touches->len && ++tracer->frames_open > 1 && !tracer->in_instruction &&
        g_array_index(tracer->touches, Touch, 0).address - base < SCREEN_BYTES) {
        finish_drawing(tracer);
    }
    show(tracer, base);
}

void tracer_add_backdrop(Tracer *tracer, uint32_t address, uint32_t size) {
    for (uint32_t at = address; at - address < size && at < tracer->taint.ram.size; at++) {
        tracer->taint.areas[at] = MAX(tracer->taint.areas[at], AREA_BACKDROP);
    }
}

void tracer_forget(Tracer *tracer) {
    g_array_set_size(tracer->touches, 0);
    memset(tracer->touched, 0, sizeof tracer->touched);
    memset(tracer->screens, 0, sizeof tracer->screens);
    memset(tracer->taint.areas, 0, tracer->taint.ram.size);
    for (int depth = 0; depth <= tracer->calls.depth; depth++) {
        tracer->calls.stack[depth].claimed = tracer->calls.stack[depth].joined = UNCLAIMED;
    }
}

int tracer_claim(Tracer *tracer, bool join) {
    Call *call = &tracer->calls.stack[tracer->calls.depth];
    if (call->joined == UNCLAIMED || call->joined == call->depth) {
        finish_drawing(tracer);
        call->claimed = call->depth;
        call->joined = join ? call->depth : UNCLAIMED;
    }
    return call->depth;
}
