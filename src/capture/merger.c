#include "capture/merger.h"

#include "capture/cutout.h"
#include "capture/prune.h"
#include "capture/traced.h"

enum {
    HELD_FRAMES = 500,
    HELD_COMMANDS = 1 << 20,
    WHOLE_SIDE_LIMIT = 128,
    CANDIDATE_LIMIT = 512,
    RARITY = 4
};

typedef struct {
    Rect bounds;     /* of all that it has drawn, which stands in for its clip */
    GArray *sprites; /* of uint32_t */
} Routine;

typedef struct {
    const Routine *routine; /* the last to draw it */
    bool is_whole;          /* it has been seen clear of every edge */
    uint32_t uses;
    bool is_settled;
    uint32_t sprite; /* in the new atlas */
    Rect place;      /* of that sprite, from this one's corner; empty if it is this one */
    GArray *clips;   /* of Rect, if it has holes cut in it */
} Entry;

struct Merger {
    const Atlas *from;
    Atlas *to;
    FrameTaker *take;
    void *context;
    GQueue frames;
    size_t commands;
    GHashTable *routines;
    GArray *entries; /* for each sprite of `from` */
};

static void routine_free(void *routine) {
    g_array_unref(((Routine *)routine)->sprites);
    g_free(routine);
}

static void frame_free(void *frame) {
    frame_clear(frame);
    g_free(frame);
}

static void entry_clear(void *entry) {
    g_clear_pointer(&((Entry *)entry)->clips, g_array_unref);
}

Merger *merger_new(const Atlas *from, Atlas *to, FrameTaker *take, void *context) {
    Merger *merger = g_new(Merger, 1);
    *merger = (Merger){from,
                       to,
                       take,
                       context,
                       .routines = g_hash_table_new_full(NULL, NULL, NULL, routine_free),
                       .entries = g_array_new(false, true, sizeof(Entry))};
    g_array_set_clear_func(merger->entries, entry_clear);
    return merger;
}

void merger_free(Merger *merger) {
    g_queue_clear_full(&merger->frames, frame_free);
    g_hash_table_unref(merger->routines);
    g_array_unref(merger->entries);
    g_free(merger);
}

static Entry *entry_of(const Merger *merger, uint32_t sprite) {
    return &g_array_index(merger->entries, Entry, sprite);
}

static bool is_traced(const Sprite *sprite) {
    return g_str_has_prefix(sprite->name, TRACED_PREFIX);
}

static void note(Merger *merger, const Command *command) {
    Routine *routine = g_hash_table_lookup(merger->routines, GUINT_TO_POINTER(command->routine));
    if (!routine) {
        routine = g_new0(Routine, 1);
        routine->sprites = g_array_new(false, false, sizeof(uint32_t));
        g_hash_table_insert(merger->routines, GUINT_TO_POINTER(command->routine), routine);
    }
    routine->bounds = rect_union(routine->bounds, command_visible_area(command));
    const Rect area = command->area;
    Entry *entry = entry_of(merger, command->sprite);
    entry->is_whole |= rect_contains(
        routine->bounds, (Rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2});
    if (entry->routine != routine && MAX(area.width, area.height) <= WHOLE_SIDE_LIMIT) {
        g_array_append_val(routine->sprites, command->sprite);
    }
    entry->routine = routine;
    entry->uses++;
}

/* The largest sprite of the same routine that the routine's bounds cut down to the command's. */
static uint32_t find_whole(const Merger *merger, const Command *command, Rect *place) {
    const Routine *routine =
        g_hash_table_lookup(merger->routines, GUINT_TO_POINTER(command->routine));
    const IndexedPicture *part = &atlas_sprite(merger->from, command->sprite)->picture;
    uint32_t best = command->sprite;
    const guint count = rect_contains(routine->bounds, command->area) ? routine->sprites->len : 0;
    for (guint i = count - MIN(count, CANDIDATE_LIMIT); i < count; i++) {
        const uint32_t sprite = g_array_index(routine->sprites, uint32_t, i);
        const IndexedPicture *whole = &atlas_sprite(merger->from, sprite)->picture;
        if ((int32_t)(whole->width * whole->height) > place->width * place->height &&
            picture_locate(whole, part, command->area, routine->bounds, place)) {
            best = sprite;
        }
    }
    return best;
}

/* The commonest sprite of the same routine that has all the pixels of this rare one. A picture that
 * comes again and again is a sprite in its own right, such as a frame of a growing explosion. */
static uint32_t find_uncut(const Merger *merger, const Command *command, Rect *place) {
    const Entry *entry = entry_of(merger, command->sprite);
    const IndexedPicture *part = &atlas_sprite(merger->from, command->sprite)->picture;
    const GArray *sprites = entry->routine->sprites;
    uint32_t best = command->sprite;
    uint32_t most = RARITY * entry->uses;
    for (guint i = sprites->len - MIN(sprites->len, CANDIDATE_LIMIT); i < sprites->len; i++) {
        const uint32_t sprite = g_array_index(sprites, uint32_t, i);
        const uint32_t uses = entry_of(merger, sprite)->uses;
        if (uses > most &&
            cutout_locate(&atlas_sprite(merger->from, sprite)->picture, part, place)) {
            best = sprite;
            most = uses;
        }
    }
    return best;
}

static bool settle(Merger *merger, const Command *command, GError **error) {
    Entry *entry = entry_of(merger, command->sprite);
    const Sprite *part = atlas_sprite(merger->from, command->sprite);
    uint32_t whole = command->sprite;
    Rect place = command->area;
    if (is_traced(part) && !entry->is_whole &&
        (whole = find_whole(merger, command, &place)) != command->sprite) {
        entry->place =
            (Rect){place.x - command->area.x, place.y - command->area.y, place.width, place.height};
    } else if (is_traced(part) &&
               (whole = find_uncut(merger, command, &entry->place)) != command->sprite) {
        entry->clips =
            cutout_clips(&atlas_sprite(merger->from, whole)->picture, &part->picture, entry->place);
    }
    entry->is_settled = true;
    return atlas_add(merger->to, atlas_sprite(merger->from, whole), &entry->sprite, error);
}

static Rect beside(Rect rect, Rect corner) {
    return (Rect){corner.x + rect.x, corner.y + rect.y, rect.width, rect.height};
}

static void redraw(const Entry *entry, Command command, GArray *commands) {
    const Rect part = command.area;
    const Rect clip = command.clip;
    command.sprite = entry->sprite;
    if (!rect_is_empty(entry->place)) {
        command.area = beside(entry->place, part);
        command.ideal = rect_scale(command.area, SUBPIXELS);
        command.clip = rect_clip_for(command.area, part, clip);
    }
    for (guint i = 0; i < (entry->clips ? entry->clips->len : 1); i++) {
        if (entry->clips) {
            command.clip = rect_intersect(clip, beside(g_array_index(entry->clips, Rect, i), part));
        }
        if (!rect_is_empty(command.clip)) {
            g_array_append_val(commands, command);
        }
    }
}

static bool release_frame(Merger *merger, GError **error) {
    Frame *frame = g_queue_pop_head(&merger->frames);
    g_autoptr(GArray) held = frame->commands;
    frame->commands = g_array_sized_new(false, false, sizeof(Command), held->len);
    merger->commands -= held->len;
    bool done = true;
    for (guint i = 0; done && i < held->len; i++) {
        const Command command = g_array_index(held, Command, i);
        if (command.kind != COMMAND_SPRITE) {
            g_array_append_val(frame->commands, command);
            continue;
        }
        const Entry *entry = entry_of(merger, command.sprite);
        done = entry->is_settled || settle(merger, &command, error);
        redraw(entry, command, frame->commands);
    }
    done = done && merger->take(merger->context, frame, error);
    frame_free(frame);
    return done;
}

bool merger_add_frame(Merger *merger, const Frame *frame, GError **error) {
    g_array_set_size(merger->entries, atlas_count(merger->from));
    for (guint i = 0; i < frame->commands->len; i++) {
        const Command *command = &g_array_index(frame->commands, Command, i);
        if (command->kind == COMMAND_SPRITE) {
            note(merger, command);
        }
    }
    Frame *held = g_memdup2(frame, sizeof *frame);
    held->commands = g_array_copy(frame->commands);
    held->palette_changes = g_array_copy(frame->palette_changes);
    held->picture.pixels =
        g_memdup2(frame->picture.pixels, (size_t)frame->picture.width * frame->picture.height);
    g_queue_push_tail(&merger->frames, held);
    merger->commands += frame->commands->len;
    bool done = true;
    while (done && (merger->frames.length > HELD_FRAMES || merger->commands > HELD_COMMANDS)) {
        done = release_frame(merger, error);
    }
    return done;
}

bool merger_finish(Merger *merger, GError **error) {
    bool done = true;
    while (done && merger->frames.length) {
        done = release_frame(merger, error);
    }
    /* A region's sprites belong in the atlas even if they were never shown. */
    for (uint32_t i = 0, index = 0; done && i < atlas_count(merger->from); i++) {
        const Sprite *sprite = atlas_sprite(merger->from, i);
        done = is_traced(sprite) || atlas_add(merger->to, sprite, &index, error);
    }
    return done;
}
