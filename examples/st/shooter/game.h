/* What the parts of the game ask of each other. */
#pragma once

#include "layout.h"

/* input.c. The bits are those of the ST's joystick. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, FIRE = 0x80 };
extern volatile bool player_present; /* once a key or the stick has been touched */
unsigned input_read(void);

/* scenery.c */
void scenery_load(const Level *stored);
void scenery_advance(int step);
/* The pixels, of the group at `column` of `row`, where no wall hides the backdrop. */
uint16_t scenery_gaps(int column, int row);

/* hud.c */
enum { FULL_SHIELD = 39, SCORE_DIGITS = 7 };
typedef struct {
    uint8_t score[SCORE_DIGITS], best[SCORE_DIGITS];
    int lives, shield;
} Status;
extern Status status;
void hud_invalidate(void);
void hud_add_score(int tens);
void hud_paint(void);

/* objects.c */
void objects_reset(void);
void objects_advance(int time, unsigned controls);
void objects_draw(void);
bool objects_warden_near(void);
/* The controls of a game that nobody plays. */
unsigned objects_autopilot(int time);
