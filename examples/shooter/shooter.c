/* Mothstorm: a shooter for all nine machines, from this file and sheet.aseprite.
 *
 *     spriteloom run --target c64 examples/shooter/shooter.c examples/shooter/sheet.aseprite
 *
 * Steer with a joystick or W, A, S and D; fire with its button or space.
 *
 * The library moves, animates and collides everything in each frame. So that a 1 MHz 6502 keeps up,
 * the game adds only one larger job to a frame: an explosion, the score, or one bug's steering. And
 * its inner variables are static, because cc65 reaches those far faster than its stack. */
#include "sheet.h" /* `spriteloom build` makes it from sheet.aseprite */

#include <spriteloom.h>
#include <stdlib.h>
#include <string.h>

/* The machines that move sprites in coarse steps also have the fewest to spare. */
#if SPRITES_STEP_X == 1
enum { BUGS = 8, SHOTS = 3, BOMBS = 3 };
#else
enum { BUGS = 5, SHOTS = 2, BOMBS = 2 };
#endif

/* Sprite indices. An object takes as many as its art needs on this machine, which for a
 * bomb or a shot is always one. */
#define SHIP 0
#define BUG(i) (ART_SHEET_SPRITES + (i)*ART_SHEET_SPRITES)
#define BOMB(i) (BUG(BUGS) + (i))
#define SHOT(i) (BOMB(BOMBS) + (i))
#define SPRITE_COUNT SHOT(SHOTS)

/* Where an object takes four, the library is built for just that many: */
/* spriteloom nes: -D SPRITES_MAX=42 */
/* spriteloom vic20: -D SPRITES_MAX=28 */

/* Where an object's corner may be: below the row of scores, and in at most 32 columns. */
#if TEXT_COLUMNS < 32
#define COLUMNS TEXT_COLUMNS
#else
#define COLUMNS 32
#endif
#define MARGIN ((TEXT_COLUMNS - COLUMNS) / 2)
#define LEFT (SPRITES_ORIGIN_X + MARGIN * 8)
#define RIGHT (LEFT + COLUMNS * 8 - ART_SHEET_WIDTH)
#define TOP (SPRITES_ORIGIN_Y + 8)
#define BOTTOM (SPRITES_ORIGIN_Y + TEXT_ROWS * 8 - ART_SHEET_HEIGHT)
#define WAVE_COLUMN (TEXT_COLUMNS / 2 - 4)
#define MIDDLE_ROW (TEXT_ROWS / 2)

#define BUG_GAP 3                 /* between arrivals, in rounds of eight frames */
#define SLOW (SPRITES_PIXEL / 16) /* the unit of a bug's speed */

/* Moths and wasps swing after the ship. Beetles cruise, bomb, and dive when wounded. */
enum { MOTH, WASP, BEETLE, KINDS };
static const uint8_t kind_animation[KINDS] = {ANIM_SHEET_MOTH, ANIM_SHEET_WASP, ANIM_SHEET_BEETLE};
static const uint8_t kind_tens[KINDS] = {1, 2, 5};
static const uint8_t kind_fall[KINDS] = {8, 18, 5};
static const int8_t kind_pull[KINDS] = {3, 5, 0};
static const uint8_t kind_bomb_odds[KINDS] = {20, 0, 80}; /* in 256, at each turn */

/* The order in which bugs arrive. After the last wave they come round again, faster. */
static const uint8_t wave_kinds[4][4] = {
    {MOTH, MOTH, MOTH, MOTH},
    {MOTH, WASP, MOTH, MOTH},
    {BEETLE, MOTH, BEETLE, MOTH},
    {WASP, BEETLE, WASP, MOTH},
};

enum { ABSENT, ARRIVING, FLYING, WOUNDED, EXPLODING };
static uint8_t bug_state[BUGS], bug_kind[BUGS];
static int8_t bug_drift[BUGS];
static uint8_t bugs_waiting, bugs_left, bug_delay;

static uint16_t ship_x, ship_y;
static uint8_t spare_shot, reload, shield;
static bool wrecked, score_changed;
static bool busy; /* this frame has had its larger job */

static uint8_t star_column[TEXT_ROWS]; /* one in each row */

uint8_t ticks, wave, ships;
/* Numbers that show are kept as digits, since a 6502 divides slowly. */
char score[] = "000000", best[] = "000000", wave_digits[] = "00";

/* The screen */

static void print_colored(uint8_t column, uint8_t row, const char *text, uint8_t color) {
    text_print(column, row, text);
    for (; *text; ++text, ++column) {
        text_put_color(column, row, color);
    }
}

/* Stars keep out of the rows from `first` to `last`, which are for text. */
static void new_screen(uint8_t first, uint8_t last) {
    static const uint8_t colors[] = {SPRITELOOM_BLUE, SPRITELOOM_CYAN, SPRITELOOM_PURPLE};
    uint8_t row;
    art_begin(SPRITE_COUNT);
    text_clear(SPRITELOOM_WHITE, SPRITELOOM_BLACK);
    for (row = 0; row < TEXT_ROWS; ++row) {
        star_column[row] = (uint8_t)(rand() % TEXT_COLUMNS);
        if (row == 0 || (row >= first && row <= last)) {
            star_column[row] = TEXT_COLUMNS; /* off the screen, where writes do nothing */
        }
        print_colored(star_column[row], row, ".", colors[row % sizeof colors]);
    }
}

/* One star comes back, and another goes out. */
static void twinkle(void) {
    static uint8_t row;
    text_put_char(star_column[row], row, '.');
    row += 11; /* no screen's height is a multiple, so every star has its turn */
    if (row >= TEXT_ROWS) {
        row -= TEXT_ROWS;
    }
    text_put_char(star_column[row], row, ' ');
}

static void next_frame(void) {
    art_update();
    sprites_update();
    frame_wait();
    ++ticks;
}

static void add_to_digit(char *number, uint8_t digit, uint8_t amount) {
    number[digit] += amount;
    while (number[digit] > '9') {
        number[digit] -= 10;
        if (digit) {
            ++number[--digit];
        }
    }
}

static void add_tens(uint8_t tens) {
    add_to_digit(score, 4, tens);
    score_changed = true;
}

static void set_ships(uint8_t count) {
    ships = count;
    text_put_char(MARGIN + COLUMNS - 1, 0, (char)('0' + ships));
}

/* The bugs */

static void start_wave(void) {
    ++wave;
    bugs_left = bugs_waiting = wave < 6 ? (uint8_t)(6 + 4 * wave) : 30;
    bug_delay = 10;
    busy = true;
    add_to_digit(wave_digits, 1, 1);
    text_print(WAVE_COLUMN + 5, 0, wave_digits);
}

static void drop_bomb(uint8_t bug) {
    static uint8_t bomb = BOMB(0);
    if (sprites_hidden(bomb) && sprites_y(bug) < BOTTOM - 64) {
        sprites_place(bomb, sprites_x(bug) + 5, sprites_y(bug) + 8);
    }
    if (++bomb == BOMB(BOMBS)) {
        bomb = BOMB(0);
    }
}

static void steer_bug(uint8_t i) {
    static uint8_t n, kind, fall;
    static int8_t drift;
    static uint16_t x;
    n = BUG(i);
    kind = bug_kind[i];
    x = sprites_x(n);
    drift = bug_drift[i];
    if (x < LEFT + 16) {
        drift = 14;
    } else if (x > RIGHT - 16) {
        drift = -14;
    } else if (x < ship_x && drift < 24) {
        drift = (int8_t)(drift + kind_pull[kind]);
    } else if (x > ship_x && drift > -24) {
        drift = (int8_t)(drift - kind_pull[kind]);
    }
    bug_drift[i] = drift;
    fall = bug_state[i] == WOUNDED ? 28 : kind_fall[kind] + (wave < 20 ? wave : 20);
    sprites_set_velocity(n, drift * SLOW, fall * SLOW);
    if ((uint8_t)rand() < kind_bomb_odds[kind]) {
        drop_bomb(n);
    }
}

static void tend_bug(uint8_t i) {
    static uint8_t n, state;
    n = BUG(i);
    state = bug_state[i];
    if (state == ABSENT) {
        if (bugs_waiting && !bug_delay) {
            bug_kind[i] = wave_kinds[(uint8_t)(wave - 1) % 4][--bugs_waiting % 4];
            bug_state[i] = ARRIVING;
            bug_delay = BUG_GAP;
            sprites_launch(n, LEFT + ((uint8_t)rand() * (COLUMNS - 2U) >> 5), TOP, 0, 0);
            art_play_once(n, ANIM_SHEET_WARP);
        }
    } else if (state == ARRIVING) {
        if (art_ended(n)) {
            bug_state[i] = FLYING;
            bug_drift[i] = i & 1 ? 12 : -12;
            sprites_set_box(n, 1, 2, 14, 12);
            art_play(n, kind_animation[bug_kind[i]]);
        }
    } else if (state == EXPLODING) {
        if (art_ended(n)) {
            bug_state[i] = ABSENT;
            sprites_hide(n);
            --bugs_left;
        }
    } else if (sprites_hidden(n)) { /* it flew off the stage, and queues up again */
        bug_state[i] = ABSENT;
        sprites_set_box(n, 0, 0, 0, 0);
        ++bugs_waiting;
    } else {
        steer_bug(i);
    }
}

static void explode(uint8_t n) {
    sprites_set_box(n, 0, 0, 0, 0);
    sprites_set_velocity(n, 0, 0);
    art_play_once(n, ANIM_SHEET_BLAST);
    busy = true;
}

static void hit_bug(uint8_t i) {
    if (bug_kind[i] == BEETLE && bug_state[i] == FLYING) {
        bug_state[i] = WOUNDED;
    } else {
        bug_state[i] = EXPLODING;
        explode(BUG(i));
        add_tens(kind_tens[bug_kind[i]]);
    }
}

/* The player */

static void tend_shots(void) {
    static uint8_t shot, victim;
    spare_shot = SPRITES_NONE;
    for (shot = SHOT(0); shot < SHOT(SHOTS); ++shot) {
        if (sprites_hidden(shot)) {
            spare_shot = shot;
        } else if (sprites_y(shot) < TOP) {
            sprites_hide(shot);
        } else if (!busy && (shot ^ ticks) & 1) { /* too slow to skip a bug in two frames */
            victim = sprites_hit(shot, BUG(0), BUGS, ART_SHEET_SPRITES);
            if (victim != SPRITES_NONE) {
                hit_bug((uint8_t)(victim - BUG(0)) / ART_SHEET_SPRITES);
                sprites_hide(shot);
            }
        }
    }
}

static void launch_ship(void) {
    ship_x = (LEFT + RIGHT) / 2;
    ship_y = BOTTOM;
    wrecked = false;
    shield = 120;
    sprites_set_box(SHIP, 4, 4, 8, 10); /* smaller than it looks, which feels fair */
    art_play(SHIP, ANIM_SHEET_SHIP);
    busy = true;
}

/* Bugs in one frame, and bombs in the next. */
static bool ship_is_hit(void) {
    if (ticks & 1) {
        return sprites_hit(SHIP, BUG(0), BUGS, ART_SHEET_SPRITES) != SPRITES_NONE;
    }
    return sprites_hit(SHIP, BOMB(0), BOMBS, 1) != SPRITES_NONE;
}

static void fly_ship(void) {
    static uint8_t held;
    held = input_read();
    if (held & INPUT_LEFT && ship_x > LEFT) {
        ship_x -= 2;
    }
    if (held & INPUT_RIGHT && ship_x < RIGHT) {
        ship_x += 2;
    }
    if (held & INPUT_UP && ship_y > BOTTOM - 64) {
        ship_y -= 2;
    }
    if (held & INPUT_DOWN && ship_y < BOTTOM) {
        ship_y += 2;
    }
    sprites_place(SHIP, ship_x, ship_y);

    if (reload) {
        --reload;
    } else if (held & INPUT_FIRE && spare_shot != SPRITES_NONE) {
        sprites_place(spare_shot, ship_x + 6, ship_y - 8);
        reload = 10;
    }

    if (shield) {
        if (--shield & 8) {
            sprites_hide(SHIP);
        }
    } else if (!busy && ship_is_hit()) {
        wrecked = true;
        explode(SHIP);
        set_ships(ships - 1);
    }
}

/* The three screens */

static void do_a_chore(void) {
    static uint8_t turn;
    if (score_changed) {
        score_changed = false;
        text_print(MARGIN, 0, score);
        return;
    }
    turn = (uint8_t)(turn + 1) % 8;
    if (bug_delay > BUG_GAP) { /* the lull before a wave */
        twinkle();
    } else if (turn < BUGS) {
        tend_bug(turn);
    }
    if (turn == 0 && bug_delay) {
        --bug_delay;
    }
}

static void play_frame(void) {
    sprites_move();
    tend_shots();
    if (!wrecked) {
        fly_ship();
    } else if (!busy && art_ended(SHIP)) {
        sprites_hide(SHIP);
        if (ships) {
            launch_ship();
        }
    }
    if (!busy) {
        do_a_chore();
    }
    busy = false;
    next_frame();
}

static void play(void) {
    uint8_t n;
    new_screen(MIDDLE_ROW, MIDDLE_ROW);
    for (n = 0; n < BUGS; ++n) {
        bug_state[n] = ABSENT;
        sprites_set_box(BUG(n), 0, 0, 0, 0);
    }
    for (n = BOMB(0); n < BOMB(BOMBS); ++n) {
        art_show(n, SHAPE_SHEET_BOMB);
        sprites_set_velocity(n, n & 1 ? 3 * SLOW : -3 * SLOW, 28 * SLOW);
        sprites_set_box(n, 1, 1, 4, 4);
    }
    for (n = SHOT(0); n < SHOT(SHOTS); ++n) {
        art_show(n, SHAPE_SHEET_SHOT);
        sprites_set_velocity(n, 0, -5 * SPRITES_PIXEL);
        sprites_set_box(n, 0, 0, 4, 8);
    }
    sprites_protect(SHIP, ART_SHEET_SPRITES);

    print_colored(MARGIN, 0, strcpy(score, "000000"), SPRITELOOM_YELLOW);
    print_colored(MARGIN + COLUMNS - 7, 0, "SHIPS 3", SPRITELOOM_CYAN);
    text_print(WAVE_COLUMN, 0, "WAVE");
    strcpy(wave_digits, "00");
    wave = 0;
    ships = 3;
    start_wave();
    launch_ship();
    while (ships) {
        play_frame();
        if (!bugs_left) {
            add_tens(10); /* a bonus for each wave, and a ship for every fourth */
            if (wave % 4 == 0 && ships < 9) {
                set_ships(ships + 1);
            }
            start_wave();
        }
    }
}

static void game_over(void) {
    uint8_t frames;
    for (frames = 0; frames < 180; ++frames) {
        /* Over and over, since the VIC-20's sprites rub text out. */
        if (frames % 8 == 1) {
            text_print(TEXT_COLUMNS / 2 - 5, MIDDLE_ROW, "GAME OVER");
            busy = true;
        }
        play_frame();
    }
    if (strcmp(score, best) > 0) {
        strcpy(best, score);
    }
}

static void title(void) {
    static const char *const legend[KINDS] = {"MOTH   10", "WASP   20", "BEETLE 50"};
    uint8_t kind, row = MIDDLE_ROW - 4;
    new_screen(MIDDLE_ROW - 8, MIDDLE_ROW + 8);
    print_colored(TEXT_COLUMNS / 2 - 9, MIDDLE_ROW - 7, "M O T H S T O R M", SPRITELOOM_YELLOW);
    for (kind = 0; kind < KINDS; ++kind, row += 3) {
        art_play(BUG(kind), kind_animation[kind]);
        sprites_place(BUG(kind), (LEFT + RIGHT) / 2 - 48, SPRITES_ORIGIN_Y + row * 8);
        text_print(TEXT_COLUMNS / 2 - 3, row + 1, legend[kind]);
    }
    print_colored(TEXT_COLUMNS / 2 - 5, MIDDLE_ROW + 7, "PRESS FIRE", SPRITELOOM_CYAN);
    text_print(TEXT_COLUMNS / 2 - 6, 0, "BEST");
    text_print(TEXT_COLUMNS / 2 - 1, 0, best);
    do {
        if (ticks % 4 == 0) {
            twinkle();
        }
        next_frame();
        rand(); /* so that no two games are alike */
        input_read();
    } while (!(input_pressed() & (INPUT_FIRE | INPUT_START)));
}

void main(void) {
    for (;;) {
        title();
        play();
        game_over();
    }
}
