#include "capture/prune.h"

enum { WORD_BITS = 64, MASK_BITS = 16 };

/* What a sprite's pixels include. */
enum { TRAITS_KNOWN = 1, HAS_TRANSPARENT = 2, HAS_COLOR_0 = 4 };

struct Pruner {
    const Atlas *atlas;
    GArray *traits;  /* a byte for each sprite */
    GArray *scratch; /* of uint64_t */
};

Pruner *pruner_new(const Atlas *atlas) {
    Pruner *pruner = g_new(Pruner, 1);
    *pruner =
        (Pruner){atlas, g_array_new(false, true, 1), g_array_new(false, true, sizeof(uint64_t))};
    return pruner;
}

void pruner_free(Pruner *pruner) {
    g_array_unref(pruner->traits);
    g_array_unref(pruner->scratch);
    g_free(pruner);
}

static void *zeroed_scratch(Pruner *pruner, size_t size) {
    g_array_set_size(pruner->scratch, 0);
    g_array_set_size(pruner->scratch, (guint)(size / sizeof(uint64_t) + 1));
    return pruner->scratch->data;
}

static uint8_t sprite_traits(Pruner *pruner, uint32_t sprite) {
    if (sprite >= pruner->traits->len) {
        g_array_set_size(pruner->traits, sprite + 1);
    }
    uint8_t *traits = &g_array_index(pruner->traits, uint8_t, sprite);
    if (!*traits) {
        const IndexedPicture *picture = &atlas_sprite(pruner->atlas, sprite)->picture;
        const size_t size = (size_t)picture->width * picture->height;
        *traits = TRAITS_KNOWN |
                  (memchr(picture->pixels, INDEX_TRANSPARENT, size) ? HAS_TRANSPARENT : 0) |
                  (memchr(picture->pixels, 0, size) ? HAS_COLOR_0 : 0);
    }
    return *traits;
}

static bool depends_on_background(const Command *command) {
    return command->blend == BLEND_OR || command->blend == BLEND_BEHIND;
}

bool pruner_is_opaque(Pruner *pruner, const Command *command) {
    if (depends_on_background(command)) {
        return false;
    }
    const bool skips_color_0 = command->blend == BLEND_MASKED;
    if (command->kind != COMMAND_SPRITE) {
        return !skips_color_0 || command->color != 0;
    }
    const int gaps = HAS_TRANSPARENT | (skips_color_0 ? HAS_COLOR_0 : 0);
    return !(sprite_traits(pruner, command->sprite) & gaps);
}

/* Keeps, in order, the commands that `matters` accepts. It sees the last one first. */
typedef bool CommandTest(Pruner *pruner, const Command *command, int32_t stride, void *state);

static void filter_backwards(Pruner *pruner, GArray *commands, CommandTest *matters, int32_t stride,
                             void *state) {
    Command *list = (Command *)commands->data;
    guint first_kept = commands->len;
    for (guint i = commands->len; i-- > 0;) {
        if (matters(pruner, &list[i], stride, state)) {
            list[--first_kept] = list[i];
        }
    }
    if (first_kept > 0) {
        g_array_remove_range(commands, 0, first_kept);
    }
}

/* `state` has a bit for each pixel, in columns of words, set if a later command replaces it. */
static bool is_uncovered(Pruner *pruner, const Command *command, int32_t height, void *state) {
    const Rect area = command_visible_area(command);
    const int32_t right = area.x + area.width;
    const bool opaque = pruner_is_opaque(pruner, command);
    uint64_t uncovered = 0;
    for (int32_t x = area.x; x < right;) {
        const int32_t count = MIN(right - x, WORD_BITS - x % WORD_BITS);
        const uint64_t span = UINT64_MAX >> (WORD_BITS - count) << x % WORD_BITS;
        const uint64_t covers = opaque ? span : 0;
        uint64_t *words = (uint64_t *)state + x / WORD_BITS * height + area.y;
        for (int32_t row = 0; row < area.height; row++) {
            uncovered |= span & ~words[row];
            words[row] |= covers;
        }
        x += count;
    }
    return uncovered != 0;
}

void prune_covered(Pruner *pruner, GArray *commands, Rect bounds) {
    const size_t words = (size_t)(bounds.width / WORD_BITS + 1) * (size_t)bounds.height;
    filter_backwards(pruner, commands, is_uncovered, bounds.height,
                     zeroed_scratch(pruner, words * sizeof(uint64_t)));
}

/* A command's visible pixels, before blending. */
typedef struct {
    Rect area;
    const IndexedPicture *picture;  /* NULL for a point or a fill */
    const uint16_t *columns, *rows; /* the source's, for each of `area` */
    uint16_t all_columns[BUFFER_SIDE_LIMIT], all_rows[BUFFER_SIDE_LIMIT];
} Source;

static void list_survivors(uint32_t count, uint16_t mask, uint16_t *survivors) {
    for (uint32_t i = 0; i < count; i++) {
        if (mask >> (MASK_BITS - 1 - i % MASK_BITS) & 1) {
            *survivors++ = (uint16_t)i;
        }
    }
}

static void open_source(const Pruner *pruner, const Command *command, Source *source) {
    source->area = command_visible_area(command);
    source->picture = NULL;
    if (command->kind == COMMAND_SPRITE) {
        source->picture = &atlas_sprite(pruner->atlas, command->sprite)->picture;
        list_survivors(source->picture->width, command->column_mask, source->all_columns);
        list_survivors(source->picture->height, command->row_mask, source->all_rows);
        source->columns = source->all_columns + (source->area.x - command->area.x);
        source->rows = source->all_rows + (source->area.y - command->area.y);
    }
}

/* INDEX_TRANSPARENT where it draws nothing. */
static inline uint8_t source_pixel(const Source *source, const Command *command, int32_t x,
                                   int32_t y) {
    const IndexedPicture *picture = source->picture;
    const uint8_t index =
        picture ? picture->pixels[source->rows[y] * picture->width + source->columns[x]]
                : command->color;
    if (index == INDEX_TRANSPARENT || (index == 0 && command->blend == BLEND_MASKED)) {
        return INDEX_TRANSPARENT;
    }
    return command->blend == BLEND_SOLID ? command->color : index;
}

/* `state` has a byte for each pixel, set if a later command replaces it. */
static bool has_unreplaced_pixel(Pruner *pruner, const Command *command, int32_t width,
                                 void *state) {
    Source source;
    open_source(pruner, command, &source);
    const bool replaces = !depends_on_background(command);
    bool found = false;
    for (int32_t y = 0; y < source.area.height; y++) {
        uint8_t *replaced = (uint8_t *)state + (source.area.y + y) * width + source.area.x;
        for (int32_t x = 0; x < source.area.width; x++) {
            if (!replaced[x] && source_pixel(&source, command, x, y) != INDEX_TRANSPARENT) {
                found = true;
                replaced[x] = replaces;
            }
        }
    }
    return found;
}

static bool paint_changes_pixel(const Pruner *pruner, const Command *command, int32_t width,
                                uint8_t *pixels) {
    Source source;
    open_source(pruner, command, &source);
    bool changed = false;
    for (int32_t y = 0; y < source.area.height; y++) {
        uint8_t *row = pixels + (source.area.y + y) * width + source.area.x;
        for (int32_t x = 0; x < source.area.width; x++) {
            const uint8_t index = source_pixel(&source, command, x, y);
            if (index == INDEX_TRANSPARENT || (command->blend == BLEND_BEHIND && row[x] != 0)) {
                continue;
            }
            const uint8_t result = command->blend == BLEND_OR ? row[x] | index : index;
            changed |= result != row[x];
            row[x] = result;
        }
    }
    return changed;
}

void pruner_paint(const Pruner *pruner, const GArray *commands, Rect bounds, uint8_t *pixels) {
    for (guint i = 0; i < commands->len; i++) {
        Command command = g_array_index(commands, Command, i);
        command.clip = rect_intersect(command.clip, bounds);
        if (!rect_is_empty(command_visible_area(&command))) {
            paint_changes_pixel(pruner, &command, bounds.width, pixels);
        }
    }
}

/* Those that blend hide nothing, and each restoring of a background leaves erasures and offcuts.
 * They go if they change no pixel. Any other command stays, as replacement art may tell it apart.
 */
static bool piles_up(const Command *command) {
    const bool erases = command->kind != COMMAND_SPRITE && command->color == 0;
    const bool is_offcut = !rect_contains(command->clip, command->area);
    return depends_on_background(command) || erases || is_offcut;
}

void prune_by_pixel(Pruner *pruner, GArray *commands, Rect bounds) {
    const size_t size = (size_t)bounds.width * (size_t)bounds.height;
    filter_backwards(pruner, commands, has_unreplaced_pixel, bounds.width,
                     zeroed_scratch(pruner, size));

    uint8_t *pixels = zeroed_scratch(pruner, size);
    Command *list = (Command *)commands->data;
    guint kept = 0;
    for (guint i = 0; i < commands->len; i++) {
        if (paint_changes_pixel(pruner, &list[i], bounds.width, pixels) || !piles_up(&list[i])) {
            list[kept++] = list[i];
        }
    }
    g_array_set_size(commands, kept);
}
