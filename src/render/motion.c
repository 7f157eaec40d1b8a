#include "render/motion.h"

#include "picture/rect.h"
#include "render/pairing.h"

#include <math.h>

/* The commands of one frame, seen against another's. */
typedef struct {
    const Frame *frame, *other;
    const Atlas *atlas;
    Pairing pairing;
} Side;

/* A command that only the other frame has, and the command that it is drawn after. */
typedef struct {
    int32_t after;
    Command command;
} Arrival;

static const Command *command_at(const Frame *frame, int32_t index) {
    return &g_array_index(frame->commands, Command, index);
}

/* Where a paired command would be in the other frame. An animation's next picture may have another
 * size, so then it is the hotspot that travels. */
static Rect goal_of(const Side *side, int32_t index) {
    const Command *from = command_at(side->frame, index);
    const Command *to = command_at(side->other, side->pairing.partners[index]);
    const Rect place = command_place(to);
    if (from->kind != COMMAND_SPRITE || from->sprite == to->sprite) {
        return place;
    }
    const Sprite *own = atlas_sprite(side->atlas, from->sprite);
    const Sprite *next = atlas_sprite(side->atlas, to->sprite);
    const double zoom_x = (double)place.width / next->picture.width;
    const double zoom_y = (double)place.height / next->picture.height;
    const double x = place.x + zoom_x * ((double)next->hotspot_x - own->hotspot_x);
    const double y = place.y + zoom_y * ((double)next->hotspot_y - own->hotspot_y);
    const double width = zoom_x * own->picture.width;
    const double height = zoom_y * own->picture.height;
    const Rect start = command_place(from);
    const double change = MAX(MAX(fabs(x - start.x), fabs(y - start.y)),
                              MAX(fabs(width - start.width), fabs(height - start.height)));
    return change > MOTION_STEP_LIMIT * SUBPIXELS
               ? start
               : (Rect){(int32_t)lround(x), (int32_t)lround(y), (int32_t)lround(width),
                        (int32_t)lround(height)};
}

static int32_t between(int32_t from, int32_t to, double share) {
    return from + (int32_t)floor((to - from) * share + 0.5);
}

/* Edge by edge, so that rectangles that meet at both ends meet all the way. */
static Rect rect_between(Rect from, Rect to, double share) {
    const int32_t x = between(from.x, to.x, share);
    const int32_t y = between(from.y, to.y, share);
    return (Rect){x, y, MAX(between(from.x + from.width, to.x + to.width, share) - x, 1),
                  MAX(between(from.y + from.height, to.y + to.height, share) - y, 1)};
}

static bool is_cut(const Side *side) {
    const IndexedPicture *own = &side->frame->picture;
    const IndexedPicture *other = &side->other->picture;
    if (own->width != other->width || own->height != other->height ||
        side->pairing.jumped > side->pairing.paired) {
        return true;
    }
    /* A new scene may reuse its objects' records, but with other sprites and in another picture. */
    uint32_t kept = 0;
    for (int32_t i = 0; i < (int32_t)side->frame->commands->len; i++) {
        const int32_t partner = side->pairing.partners[i];
        kept += partner != UNPAIRED &&
                command_at(side->frame, i)->sprite == command_at(side->other, partner)->sprite;
    }
    if (4 * kept >= side->pairing.paired) {
        return false;
    }
    const size_t size = (size_t)own->width * own->height;
    size_t changed = 0;
    for (size_t i = 0; i < size; i++) {
        changed += own->pixels[i] != other->pixels[i];
    }
    return 2 * changed > size;
}

/* For each unpaired command that has an identity, a paired one beside it in the list that the same
 * routine drew at the same size, or UNPAIRED. That is how a row of tiles at the edge of the screen
 * knows where the map is going. */
static int32_t *find_leaders(const Side *side) {
    const int32_t count = (int32_t)side->frame->commands->len;
    int32_t *leaders = g_new(int32_t, count);
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t step = 0, last = UNPAIRED; step < count; step++) {
            const int32_t i = pass ? step : count - 1 - step;
            const Command *command = command_at(side->frame, i);
            leaders[i] = pass ? leaders[i] : UNPAIRED;
            if (side->pairing.partners[i] != UNPAIRED) {
                last = i;
            } else if (command->object && last != UNPAIRED) {
                const Command *leader = command_at(side->frame, last);
                const Rect own = command_place(command);
                const Rect lead = command_place(leader);
                if (leader->routine == command->routine && !rect_is_empty(own) &&
                    lead.width == own.width && lead.height == own.height &&
                    (lead.x - own.x) % own.width == 0 && (lead.y - own.y) % own.height == 0) {
                    leaders[i] = last;
                }
            }
        }
    }
    return leaders;
}

static Rect follow(const Side *side, int32_t index, int32_t leader) {
    const Rect from = command_place(command_at(side->frame, leader));
    const Rect to = goal_of(side, leader);
    Rect place = command_place(command_at(side->frame, index));
    place.x += to.x - from.x;
    place.y += to.y - from.y;
    return place;
}

static bool is_out_of_sight(const Frame *frame, const Command *command, Rect place) {
    const Rect screen = {0, 0, (int32_t)frame->picture.width, (int32_t)frame->picture.height};
    const Rect sight = rect_scale(rect_intersect(command->clip, screen), SUBPIXELS);
    return rect_is_empty(rect_intersect(place, sight));
}

/* A lone object may be on its leader's grid by chance. A tile either scrolls out of sight, or is
 * destroyed next to one that is drawn just before or after it. */
static bool is_tile(const Side *side, int32_t index, int32_t leader) {
    const Command *command = command_at(side->frame, index);
    const Rect own = command_place(command);
    const Rect next = command_place(command_at(side->frame, index + (leader > index ? 1 : -1)));
    return is_out_of_sight(side->frame, command, follow(side, index, leader)) ||
           (ABS(next.x - own.x) == own.width && next.y == own.y) ||
           (ABS(next.y - own.y) == own.height && next.x == own.x);
}

static int compare_arrivals(const void *a, const void *b) {
    return ((const Arrival *)a)->after - ((const Arrival *)b)->after;
}

static GArray *find_arrivals(const Moment *moment, const Atlas *atlas) {
    const Frame *other = moment->other;
    const Side side = {other, moment->frame, atlas,
                       pairing_find(other->commands, moment->frame->commands)};
    g_autofree int32_t *partners = side.pairing.partners;
    g_autofree int32_t *leaders = find_leaders(&side);
    GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    for (int32_t i = 0; i < (int32_t)other->commands->len; i++) {
        if (leaders[i] == UNPAIRED) {
            continue;
        }
        Arrival arrival = {partners[leaders[i]], *command_at(other, i)};
        const Rect start = follow(&side, i, leaders[i]);
        if (is_out_of_sight(other, &arrival.command, start)) {
            arrival.command.ideal =
                rect_between(start, command_place(&arrival.command), moment->share);
            g_array_append_val(arrivals, arrival);
        }
    }
    g_array_sort(arrivals, compare_arrivals);
    return arrivals;
}

static GArray *move_commands(const Side *side, const Moment *moment) {
    g_autofree int32_t *leaders = find_leaders(side);
    g_autoptr(GArray) arrivals = find_arrivals(moment, side->atlas);
    const guint count = side->frame->commands->len;
    GArray *moved = g_array_sized_new(FALSE, FALSE, sizeof(Command), count + arrivals->len);
    guint arrived = 0;
    for (int32_t i = 0; i < (int32_t)count; i++) {
        Command command = *command_at(side->frame, i);
        const bool paired = side->pairing.partners[i] != UNPAIRED;
        if (paired || (leaders[i] != UNPAIRED && is_tile(side, i, leaders[i]))) {
            const Rect goal = paired ? goal_of(side, i) : follow(side, i, leaders[i]);
            command.ideal = rect_between(command_place(&command), goal, moment->share);
        }
        g_array_append_val(moved, command);
        while (arrived < arrivals->len && g_array_index(arrivals, Arrival, arrived).after == i) {
            g_array_append_vals(moved, &g_array_index(arrivals, Arrival, arrived++).command, 1);
        }
    }
    return moved;
}

GArray *motion_commands(const Moment *moment, const Atlas *atlas) {
    const Frame *frame = moment->frame;
    if (!moment->other || moment->share <= 0) {
        return g_array_ref(frame->commands);
    }
    const Side side = {frame, moment->other, atlas,
                       pairing_find(frame->commands, moment->other->commands)};
    GArray *commands = is_cut(&side) ? g_array_ref(frame->commands) : move_commands(&side, moment);
    g_free(side.pairing.partners);
    return commands;
}

static const Command *next_object(const GArray *commands, guint *cursor) {
    while (*cursor < commands->len) {
        const Command *command = &g_array_index(commands, Command, (*cursor)++);
        if (command->object) {
            return command;
        }
    }
    return NULL;
}

bool motion_same_pose(const Frame *a, const Frame *b) {
    for (guint in_a = 0, in_b = 0;;) {
        const Command *first = next_object(a->commands, &in_a);
        const Command *second = next_object(b->commands, &in_b);
        if (!first || !second) {
            return first == second;
        }
        if (first->object != second->object ||
            !rect_equal(command_place(first), command_place(second))) {
            return false;
        }
    }
}
