/* The order of the screens: the logo, then each level after its message, for ever. */
#include "game.h"

enum { COLORS = 16, FULL_SCALE = 16, FULL_LIGHT = 7, TITLE_FRAMES = 20, SCROLL_STEP = 2 };
/* A level is cut short if nobody is playing. */
enum { DEMONSTRATION_FRAMES = 120, ALARM_COLOR = 0x200 };

extern const Level first_level, second_level;

static volatile uint16_t *const palette = (volatile uint16_t *)0xffff8240;
static int time;

static void write_small(const char *text, int column, int y) {
    call_with(draw_small_text, text, 0, 0, screen_at(column, y));
}

static void show_title(void) {
    call(enter_screen, NULL);
    for (text_scale = 1; text_scale <= FULL_SCALE; text_scale++) {
        call(clear_screen, NULL);
        call(draw_scaled_logo, NULL);
        call(finish_frame, NULL);
    }
    start_joystick();
    for (int frame = 0; frame < TITLE_FRAMES; frame++) {
        call(draw_logo, NULL);
        write_small("A SPRITELOOM DEMO.", 1, 104);
        call_with(draw_table_line, "STICK OR ARROWS", 0, 0, screen_at(2, 136));
        write_small("FIRE: SPACE", 4, 160);
        call(finish_frame, NULL);
    }
}

static uint16_t dimmed(uint16_t color, int light) {
    int result = 0;
    for (int shift = 0; shift < 12; shift += 4) {
        result |= clamp((int)(color >> shift & 7) + light - FULL_LIGHT, 0, FULL_LIGHT) << shift;
    }
    return (uint16_t)result;
}

/* As the warden arrives, a red glow sweeps down the backdrop. */
static void set_colors(int light) {
    static int alarm_line;
    alarm_line = objects_warden_near() && light == FULL_LIGHT ? alarm_line + 8 : 0;
    for (int i = 0; i < 3; i++) {
        split.below[i] = level.palette[1 + i];
        split.above[i] = (uint16_t)(ALARM_COLOR + 0x100 * i) | (level.palette[1 + i] & 0x011);
    }
    split.line = alarm_line;
    for (int i = 0; i < COLORS; i++) {
        palette[i] = light == FULL_LIGHT ? level.palette[i] : dimmed(level.palette[i], light);
    }
}

/* Called by play_frame, between the scenery and the flip. */
void play_over_scenery(void) {
    call(draw_stars, NULL);
    objects_advance(time, player_present ? input_read() : objects_autopilot(time));
    objects_draw();
    hud_paint();
}

static void play_level(void) {
    objects_reset();
    hud_invalidate();
    int frames_left = FULL_LIGHT;
    for (time = 0; frames_left >= 0; time++) {
        scenery_advance(SCROLL_STEP);
        call(play_frame, NULL);
        set_colors(clamp(time, 0, frames_left));
        const bool ending = scroll.line <= SCROLL_STEP * (FULL_LIGHT + 1) ||
                            (!player_present && time >= DEMONSTRATION_FRAMES);
        frames_left -= ending || frames_left < FULL_LIGHT;
    }
}

void run_game(void) {
    static const char *const messages[] = {"   THE MOSS GATE    ", "   THE LOST KEEP    "};
    for (;;) {
        show_title();
        status.lives = 3;
        status.shield = FULL_SHIELD;
        for (int place = 0; place < SCORE_DIGITS; place++) {
            status.score[place] = 0;
        }
        for (int number = 0; number < 2; number++) {
            call(enter_screen, NULL);
            call(show_message, messages[number]);
            scenery_load(number == 0 ? &first_level : &second_level);
            play_level();
        }
    }
}
