#include "render/pairing.h"

#include "picture/rect.h"
#include "render/motion.h"

#include <stdlib.h>

/* How many of an object's commands, either side of the expected one, are tried as a partner. */
enum { SEARCH_REACH = 32 };

typedef struct {
    uint32_t object;
    int32_t index;
} Member;

/* The commands of one object, in drawing order. */
typedef struct {
    const Command *commands;
    const Member *members;
    int32_t count;
} Group;

Rect command_place(const Command *command) {
    return rect_is_empty(command->ideal) ? rect_scale(command->area, SUBPIXELS) : command->ideal;
}

static int compare_objects(const void *a, const void *b) {
    const uint32_t first = ((const Member *)a)->object;
    const uint32_t second = ((const Member *)b)->object;
    return (first > second) - (first < second);
}

static GArray *members_of(const GArray *commands) {
    GArray *members = g_array_sized_new(FALSE, FALSE, sizeof(Member), commands->len + 1);
    for (guint i = 0; i < commands->len; i++) {
        const Member member = {g_array_index(commands, Command, i).object, (int32_t)i};
        if (member.object) {
            g_array_append_val(members, member);
        }
    }
    g_array_sort(members, compare_objects); /* which is stable */
    return members;
}

/* Moves `cursor` past the object's members. */
static Group take_group(const GArray *commands, const GArray *members, guint *cursor,
                        uint32_t object) {
    const Member *all = (const Member *)members->data;
    while (*cursor < members->len && all[*cursor].object < object) {
        ++*cursor;
    }
    Group group = {(const Command *)commands->data, all + *cursor, 0};
    for (; *cursor < members->len && all[*cursor].object == object; ++*cursor) {
        group.count++;
    }
    return group;
}

static int32_t step_between(const Command *from, const Group *group, int32_t nth) {
    const Command *to = &group->commands[group->members[nth].index];
    const Rect a = command_place(from);
    const Rect b = command_place(to);
    return from->kind != to->kind ? INT32_MAX
                                  : MAX(abs(a.x + a.width / 2 - b.x - b.width / 2),
                                        abs(a.y + a.height / 2 - b.y - b.height / 2));
}

/* An object of several parts pairs them in order if it can, and otherwise each with the nearest. */
static int32_t find_partner(const Group *own, int32_t nth, const Group *other) {
    const Command *command = &own->commands[own->members[nth].index];
    int32_t shortest = MOTION_STEP_LIMIT * SUBPIXELS + 1;
    if (own->count == other->count && step_between(command, other, nth) < shortest) {
        return other->members[nth].index;
    }
    const int32_t middle = MIN(nth, other->count);
    int32_t partner = UNPAIRED;
    for (int32_t i = MAX(middle - SEARCH_REACH, 0); i < MIN(middle + SEARCH_REACH, other->count);
         i++) {
        const int32_t step = step_between(command, other, i);
        if (step < shortest) {
            shortest = step;
            partner = other->members[i].index;
        }
    }
    return partner;
}

Pairing pairing_find(const GArray *first, const GArray *second) {
    Pairing pairing = {.partners = g_new(int32_t, first->len)};
    for (guint i = 0; i < first->len; i++) {
        pairing.partners[i] = UNPAIRED;
    }
    g_autoptr(GArray) own_members = members_of(first);
    g_autoptr(GArray) other_members = members_of(second);
    for (guint own_cursor = 0, other_cursor = 0; own_cursor < own_members->len;) {
        const uint32_t object = g_array_index(own_members, Member, own_cursor).object;
        const Group own = take_group(first, own_members, &own_cursor, object);
        const Group other = take_group(second, other_members, &other_cursor, object);
        for (int32_t nth = 0; other.count && nth < own.count; nth++) {
            const int32_t partner = find_partner(&own, nth, &other);
            pairing.partners[own.members[nth].index] = partner;
            ++*(partner == UNPAIRED ? &pairing.jumped : &pairing.paired);
        }
    }
    return pairing;
}
