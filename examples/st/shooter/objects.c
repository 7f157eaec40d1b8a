/* The ship, its shots and its enemies. */
#include "game.h"

typedef enum { FREE, SHIP, BULLET, BEAM, BURST, DRONE, RAY, SERPENT, WARDEN } Kind;

enum { BURST_PICTURES = 5, WAVE_PERIOD = 160, SHIP_SPEED = 5, FULL_BEAM = 65, MARGIN = 40 };
enum { FIRST_SHOT = 1, FIRST_ENEMY = 12 };

extern const Sprite *const ship_sprites[3], *const burst_sprites[BURST_PICTURES];
extern const Sprite *const flame_sprites[2];
extern const Bullet *const bullet_sprites[2];
extern const int sines[64]; /* in 256ths */

static Object *const ship = objects;
static int reload, shots_fired;

/* From 256ths of a pixel. */
static int32_t fine(int amount) {
    return (int32_t)amount * 256;
}

static Object *spawn(Kind kind, int x, int y, int speed_x, int speed_y) {
    static Object overflow;
    const bool is_shot = kind == BULLET || kind == BEAM;
    Object *object = objects + (is_shot ? FIRST_SHOT : FIRST_ENEMY);
    Object *end = objects + (is_shot ? FIRST_ENEMY : OBJECT_COUNT);
    while (object < end && object->kind != FREE) {
        object++;
    }
    object = object < end ? object : &overflow;
    object->kind = (int)kind;
    object->age = object->flash = object->phase = object->beam_length = object->power = 0;
    object->health = kind == WARDEN ? 24 : kind == RAY ? 3 : 1;
    object->x.fine = (int32_t)x << 16;
    object->y.fine = (int32_t)y << 16;
    object->speed_x = fine(speed_x);
    object->speed_y = fine(speed_y);
    return object;
}

void objects_reset(void) {
    for (Object *object = objects; object < objects + OBJECT_COUNT; object++) {
        object->kind = FREE;
    }
    ship->kind = SHIP;
    ship->flash = 0;
    ship->x.fine = (int32_t)(WIDTH / 2) << 16;
    ship->y.fine = (int32_t)(PLAY_HEIGHT - 32) << 16;
}

static void send_waves(int time) {
    const int beat = time % WAVE_PERIOD;
    const int across = 96 + (random() & 127);
    if (beat < 20 && beat % 4 == 0) {
        spawn(DRONE, -10, 24, 1500, 420);
    } else if (beat >= 40 && beat < 60 && beat % 4 == 0) {
        spawn(DRONE, WIDTH + 10, 40, -1400, 500);
    } else if (beat >= 21 && beat < 33 && beat % 3 == 0) {
        spawn(SERPENT, WIDTH + 8, 10, -1050, 512)->phase = beat > 21;
    } else if (beat == 10 || beat == 34 || beat == 130 || beat == 145) {
        spawn(RAY, beat == 34 ? 70 : across, -14, 0, 1100);
    } else if (beat == 70) {
        spawn(WARDEN, WIDTH / 2, -24, 0, 700);
    }
}

static void fire(void) {
    const int x = ship->x.whole;
    const int y = ship->y.whole - 12;
    if (++shots_fired % 4 == 0) {
        spawn(BEAM, x - 8, y, 0, 0)->power = shots_fired / 4 % 3;
    } else if (shots_fired % 4 == 2) {
        spawn(BULLET, x - 10, y, -1400, -2800)->phase = 1;
        spawn(BULLET, x + 10, y, 1400, -2800)->phase = 1;
    } else {
        spawn(BULLET, x, y, 0, -3300);
    }
}

static void steer(unsigned controls) {
    const int across = !!(controls & RIGHT) - !!(controls & LEFT);
    const int down = !!(controls & DOWN) - !!(controls & UP);
    ship->x.whole = clamp(ship->x.whole + SHIP_SPEED * across, 0, WIDTH);
    ship->y.whole = clamp(ship->y.whole + SHIP_SPEED * down, 0, PLAY_HEIGHT);
    ship->sprite = ship_sprites[1 + across];
    ship->flash = 0;
    if (reload > 0) {
        reload--;
    } else if (controls & FIRE) {
        fire();
        reload = 3;
    }
}

static void hurt(Object *enemy, int damage) {
    enemy->flash = 1;
    enemy->health -= damage;
    if (enemy->health <= 0) {
        hud_add_score(enemy->kind == WARDEN ? 500 : 5 * enemy->kind);
        enemy->kind = BURST;
        enemy->age = enemy->flash = 0;
        enemy->sprite = burst_sprites[0];
    }
}

static void hurt_ship(void) {
    ship->flash = 1;
    status.shield -= 4;
    if (status.shield < 0) {
        status.shield = FULL_SHIELD;
        status.lives = status.lives > 1 ? status.lives - 1 : 3;
    }
    hud_invalidate();
}

static bool touches(const Object *enemy, const Object *other, int reach) {
    const int across = enemy->x.whole - other->x.whole;
    const int down = enemy->y.whole - other->y.whole;
    return across > -reach && across < reach && down < reach && down > -reach - other->beam_length;
}

static void collide(Object *enemy) {
    const int reach = ((const Sprite *)enemy->sprite)->width / 2 + 2;
    for (Object *shot = objects + FIRST_SHOT; shot < objects + FIRST_ENEMY; shot++) {
        if (shot->kind != FREE && touches(enemy, shot, reach)) {
            shot->kind = shot->kind == BEAM ? BEAM : FREE;
            hurt(enemy, 1);
            return;
        }
    }
    ship->beam_length = 0;
    if (touches(enemy, ship, reach + 8)) {
        hurt(enemy, 1);
        hurt_ship();
    }
}

static void animate(Object *object) {
    const int age = object->age++;
    switch (object->kind) {
    case BULLET:
        object->sprite = bullet_sprites[object->phase];
        break;
    case BEAM:
        object->beam_length = clamp(32 * object->age, 0, FULL_BEAM);
        object->speed_y = object->beam_length == FULL_BEAM ? fine(-24 * 256) : 0;
        break;
    case BURST:
        object->kind = age < BURST_PICTURES ? BURST : FREE;
        object->sprite = burst_sprites[clamp(age, 0, BURST_PICTURES - 1)];
        break;
    case DRONE:
        object->y.fine += fine(4 * sines[3 * age & 63]);
        object->sprite = level.drones[age & 3];
        break;
    case RAY:
        object->x.fine += fine(2 * sines[2 * age & 63]);
        object->sprite = level.rays[age >> 2 & 1];
        break;
    case SERPENT:
        object->y.fine += fine(2 * sines[4 * age & 63]);
        object->sprite = level.serpent[object->phase];
        break;
    default:
        object->speed_y = age > 26 && age < 90 ? 0 : fine(700);
        object->x.fine += fine(3 * sines[(age + 16) & 63]);
        object->sprite = level.warden[age >> 2 & 1];
    }
}

void objects_advance(int time, unsigned controls) {
    steer(controls);
    send_waves(time);
    for (Object *object = objects + FIRST_SHOT; object < objects + OBJECT_COUNT; object++) {
        if (object->kind == FREE) {
            continue;
        }
        object->flash = 0;
        animate(object);
        object->x.fine += object->speed_x;
        object->y.fine += object->speed_y;
        if ((unsigned)(object->x.whole + MARGIN) > WIDTH + 2 * MARGIN ||
            (unsigned)(object->y.whole + MARGIN) > PLAY_HEIGHT + 2 * MARGIN) {
            object->kind = FREE;
        } else if (object->kind >= DRONE && object->kind != SERPENT && object->y.whole > 0) {
            collide(object);
        }
    }
}

static const char *routine_of(const Object *object) {
    switch (object->kind) {
    case BULLET:
        return draw_bullet;
    case BEAM:
        return draw_laser;
    case SERPENT:
        return draw_behind;
    default:
        return object->flash ? draw_flash : draw_object;
    }
}

void objects_draw(void) {
    for (int index = OBJECT_COUNT - 1; index >= 0; index--) {
        const Object *object = objects + index;
        if (object->kind != FREE) {
            call(routine_of(object), object);
        }
    }
    call_with(draw_sprite, flame_sprites[scroll.line >> 1 & 1], ship->x.whole, ship->y.whole, NULL);
}

bool objects_warden_near(void) {
    for (const Object *enemy = objects + FIRST_ENEMY; enemy < objects + OBJECT_COUNT; enemy++) {
        if (enemy->kind == WARDEN && enemy->age < 24) {
            return true;
        }
    }
    return false;
}

unsigned objects_autopilot(int time) {
    const int across = WIDTH / 2 + sines[time & 63] / 5 - ship->x.whole;
    const int down = PLAY_HEIGHT - 40 + sines[(time >> 1) & 63] / 7 - ship->y.whole;
    return FIRE | (across > 3 ? RIGHT : 0U) | (across < -3 ? LEFT : 0U) | (down > 3 ? DOWN : 0U) |
           (down < -3 ? UP : 0U);
}
