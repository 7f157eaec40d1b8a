#include "hatari/debugger_memory.h"

#include <unistd.h>

/* Saving a page costs a third of what a command does. A page is foreseen if it was read at so many
 * of its site's last eight stops. */
enum { PAGE = 1024, GAP_PAGES = 3, FORESEEN_USES = 2 };

typedef struct {
    uint32_t first, end; /* pages */
} Span;

struct Site {
    unsigned number;
    char *path;
    const char *commands;
    uint8_t *history; /* for each page, a bit for each recent stop */
    GArray *spans;    /* that its file saves */
};

struct Memory {
    Console *console;
    const char *home;
    uint32_t pages;
    uint8_t *bytes;
    bool *fresh, *used; /* by page, at this stop */
    GPtrArray *sites;
    bool failed;
};

static void site_free(void *pointer) {
    Site *site = pointer;
    g_free(site->path);
    g_free(site->history);
    g_array_unref(site->spans);
    g_free(site);
}

Memory *memory_new(Console *console, const char *home, uint32_t size) {
    Memory *memory = g_new(Memory, 1);
    const uint32_t pages = size / PAGE;
    *memory = (Memory){console,
                       home,
                       pages,
                       .bytes = g_malloc0(size),
                       .fresh = g_new0(bool, pages),
                       .used = g_new0(bool, pages),
                       .sites = g_ptr_array_new_with_free_func(site_free)};
    return memory;
}

void memory_free(Memory *memory) {
    g_ptr_array_unref(memory->sites);
    g_free(memory->bytes);
    g_free(memory->fresh);
    g_free(memory->used);
    g_free(memory);
}

static Span pages_of(uint32_t address, uint32_t size) {
    return (Span){address / PAGE, (address + size + PAGE - 1) / PAGE};
}

static size_t span_size(Span span) {
    return (size_t)(span.end - span.first) * PAGE;
}

static void write_site(Memory *memory, const Site *site) {
    g_autoptr(GString) text = g_string_new(site->commands);
    for (guint i = 0; i < site->spans->len; i++) {
        const Span span = g_array_index(site->spans, Span, i);
        g_string_append_printf(text, "savebin " DATA_PIPE " $%x $%zx\n", span.first * PAGE,
                               span_size(span));
    }
    g_string_append_printf(text, "e #%u\n" HOLD, site->number);
    /* A new file, since Hatari has the old one open and will read on in it. */
    unlink(site->path);
    memory->failed |=
        !g_file_set_contents_full(site->path, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

Site *memory_add_site(Memory *memory, const char *condition, const char *commands) {
    g_autofree char *name = g_strdup_printf("site%u", memory->sites->len);
    Site *site = g_new(Site, 1);
    *site = (Site){memory->sites->len, g_build_filename(memory->home, name, NULL), commands,
                   g_malloc0(memory->pages), g_array_new(false, false, sizeof(Span))};
    g_ptr_array_add(memory->sites, site);
    write_site(memory, site);
    const bool added =
        console_ask(memory->console, "b %s :quiet :trace :noinit :file %s", condition, name) &&
        !strstr(console_text(memory->console), "ERROR");
    return added && !memory->failed ? site : NULL;
}

static void take(Memory *memory, Span span, const uint8_t *data) {
    memcpy(memory->bytes + (size_t)span.first * PAGE, data, span_size(span));
    memset(memory->fresh + span.first, true, span.end - span.first);
}

Site *memory_arrive(Memory *memory) {
    uint32_t number = 0;
    if (!answer_number(console_text(memory->console), "(bin), #", 10, &number) ||
        number >= memory->sites->len) {
        return NULL;
    }
    Site *site = g_ptr_array_index(memory->sites, number);
    const GByteArray *data = console_data(memory->console);
    memset(memory->fresh, false, memory->pages);
    size_t taken = 0;
    for (guint i = 0; i < site->spans->len; i++) {
        const Span span = g_array_index(site->spans, Span, i);
        if (taken + span_size(span) <= data->len) {
            take(memory, span, data->data + taken);
        }
        taken += span_size(span);
    }
    return taken == data->len ? site : NULL;
}

void memory_leave(Memory *memory, Site *site) {

    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(Span));
    for (uint32_t page = 0; page < memory->pages; page++) {
        const uint8_t history = (uint8_t)(site->history[page] << 1 | memory->used[page]);
        site->history[page] = history;
        if (!history || __builtin_popcount(history) < FORESEEN_USES) {
            continue;
        }
        Span *last = spans->len ? &g_array_index(spans, Span, spans->len - 1) : NULL;
        if (last && page - last->end <= GAP_PAGES) {
            last->end = page + 1;
        } else {
            g_array_append_vals(spans, &(Span){page, page + 1}, 1);
        }
    }
    memset(memory->used, false, memory->pages);
    if (spans->len != site->spans->len ||
        (spans->len && memcmp(spans->data, site->spans->data, spans->len * sizeof(Span)) != 0)) {
        g_array_unref(site->spans);
        site->spans = g_steal_pointer(&spans);
        write_site(memory, site);
    }
}

static bool fetch(Memory *memory, Span span) {
    if (!console_fetch(memory->console, span.first * PAGE, (uint32_t)span_size(span))) {
        memory->failed = true;
        return false;
    }
    take(memory, span, console_data(memory->console)->data);
    return true;
}

const uint8_t *memory_peek(Memory *memory, uint32_t address, uint32_t size) {
    const uint32_t ram_size = memory->pages * PAGE;
    if (address > ram_size || size > ram_size - address) {
        return NULL;
    }
    Span missing = pages_of(address, size);
    while (missing.first < missing.end && memory->fresh[missing.first]) {
        missing.first++;
    }
    while (missing.first < missing.end && memory->fresh[missing.end - 1]) {
        missing.end--;
    }
    return missing.first == missing.end || fetch(memory, missing) ? memory->bytes + address : NULL;
}

const uint8_t *memory_read(Memory *memory, uint32_t address, uint32_t size) {
    const uint8_t *bytes = memory_peek(memory, address, size);
    if (bytes) {
        const Span span = pages_of(address, size);
        memset(memory->used + span.first, true, span.end - span.first);
    }
    return bytes;
}

bool memory_has_failed(const Memory *memory) {
    return memory->failed;
}
