/* Each sprite's velocity, as whole pixels and a fraction, and the fraction that it has covered. */
#ifndef VELOCITY_H
#define VELOCITY_H

#include <spriteloom.h>

extern uint8_t loom_dx[], loom_dx_fraction[], loom_x_fraction[];
extern uint8_t loom_dy[], loom_dy_fraction[], loom_y_fraction[];

#endif
