#include "trace/taint.h"

#include <glib.h>

void taint_init(Taint *taint, Ram ram) {
    *taint = (Taint){ram, g_malloc0(ram.size), g_new0(Tag, ram.size), .epoch = 1};
}

void taint_clear(Taint *taint) {
    g_free(taint->areas);
    g_free(taint->memory);
}

Tag taint_load(const Taint *taint, uint32_t address, uint8_t value) {
    Tag tag = tag_plain(value);
    if (address >= taint->ram.size) {
        return tag;
    }
    const Tag *stored = &taint->memory[address];
    if (stored->epoch == taint->epoch && stored->value == value) {
        return *stored;
    }
    const uint8_t area = taint->areas[address];
    if (area) {
        tag = (Tag){.under = address, .value = value, .if_set = UINT8_MAX};
    }
    tag.source = area < AREA_FIRST_SCREEN ? address : 0;
    return tag;
}

void taint_store(Taint *taint, uint32_t address, uint8_t value, Tag tag) {
    if (address < taint->ram.size) {
        Tag *stored = &taint->memory[address];
        *stored = tag.value == value ? tag : tag_plain(value);
        stored->epoch = tag.under || taint->areas[address] >= AREA_FIRST_SCREEN ? taint->epoch : 0;
    }
}

static uint8_t apply(unsigned logic, unsigned source, unsigned destination, unsigned mask) {
    const unsigned result =
        (logic & 1 ? source & destination : 0) | (logic & 2 ? source & ~destination : 0) |
        (logic & 4 ? ~source & destination : 0) | (logic & 8 ? ~source & ~destination : 0);
    return (uint8_t)((result & mask) | (destination & ~mask));
}

static bool ignores_destination(unsigned logic, uint8_t mask) {
    return mask == UINT8_MAX && (logic & 5) == (logic >> 1 & 5);
}

/* A screen is a likelier background than a backdrop, and any background than none. */
static int rank(Tag tag) {
    return !tag.under ? 0 : tag.if_clear == tag.if_set ? 1 : tag.source ? 2 : 3;
}

Tag tag_combine(unsigned logic, Tag source, Tag destination, uint8_t mask) {
    if (ignores_destination(logic, mask)) {
        destination = tag_plain(0);
    }
    /* A byte has one background, so the lesser counts as data. */
    const bool from_source = rank(source) > rank(destination);
    const Tag *greater = from_source ? &source : &destination;
    Tag *lesser = from_source ? &destination : &source;
    if (lesser->under != greater->under) {
        lesser->if_clear = lesser->if_set = lesser->value;
    }
    return (Tag){
        .under = greater->under,
        .source = lesser->source ? lesser->source : greater->source,
        .value = apply(logic, source.value, destination.value, mask),
        .if_clear = apply(logic, source.if_clear, destination.if_clear, mask),
        .if_set = apply(logic, source.if_set, destination.if_set, mask),
    };
}
