/* The puppet performs a script that a test wrote; script.py has the other half. */
#ifndef PUPPET_H
#define PUPPET_H

#include <spriteloom.h>

/* Each is followed by the arguments of its call. A position is two bytes, the low one first. */
enum {
    OP_END,
    OP_BEGIN,
    OP_PLACE,
    OP_SHAPE,
    OP_COLOR,
    OP_HIDE,
    OP_BACKGROUND,
    OP_EXTEND,
    OP_PROTECT,
    OP_UPDATE,
    OP_WAIT,
    OP_SPIN,   /* for so many turns of a loop */
    OP_LAUNCH, /* the swarm, with so many sprites */
    OP_MOVE,   /* the swarm, by so many steps */
    OP_CLEAR,
    OP_CHAR,
    OP_INK,
    OP_PRINT /* up to a zero */
};

extern const uint8_t script[];

/* For each update, what it returned and what sprites_dropped then said. */
extern uint8_t results[];

/* The target's twin of shapes.c has these. */
void shapes_install(void);
uint8_t shapes_handle(uint8_t number);

#endif
