/* Keeps the one or two groups of slots that have a protected sprite ahead of those that rotate. */
#include <engine.h>

#define MOST_PROTECTED 4
#define GROUP_OF(n) ((uint8_t)((n) & -SLOT_GROUP))
#define NO_GROUP 0xff

static uint8_t first_group, last_group;
static uint8_t head, tail;

static void append(uint8_t group) {
    if (group >= loom_slots) {
        return;
    }
    if (head == NO_GROUP) {
        head = group;
    } else {
        loom_next_group[tail] = group;
    }
    tail = group;
}

static uint8_t order_groups(uint8_t start) {
    static uint8_t group;
    head = NO_GROUP;
    append(first_group);
    if (last_group != first_group) {
        append(last_group);
    }
    group = start;
    do {
        if (group != first_group && group != last_group) {
            append(group);
        }
        group += SLOT_GROUP;
        if (group >= loom_slots) {
            group = 0;
        }
    } while (group != start);
    loom_next_group[tail] = head;
    return head;
}

void sprites_protect(uint8_t first, uint8_t count) {
    first_group = last_group = NO_GROUP;
    if (count && first < SPRITES_MAX) {
        first_group = GROUP_OF(first);
        last_group = GROUP_OF(first + (count < MOST_PROTECTED ? count : MOST_PROTECTED) - 1);
    }
    loom_order_groups = order_groups;
    loom_changed |= loom_varied; /* sprites change slots */
}
