#include <art_objects.h>
#include <string.h>

static uint8_t step, due;

void loom_art_start_step(const uint8_t *animation) {
    static const uint8_t *at;
    step = loom_art_step[loom_art_n];
    at = animation + ANIMATION_STEPS;
    at += step;
    at += step;
    at += step;
    due = at[loom_art_duration];
    due += loom_art_clock;
    if (due < loom_art_clock) {
        ++due; /* the clock skips 0 */
    }
    loom_art_due[loom_art_n] = due;
    loom_art_wear(at[STEP_SHAPE]);
}

static void advance(void) {
    static const uint8_t *animation;
    step = loom_art_animation[loom_art_n];
    animation = loom_art_animations[step];
    step = loom_art_step[loom_art_n];
    if (step != animation[ANIMATION_LAST_STEP]) {
        ++step;
    } else if (animation[ANIMATION_LOOPS] && !(loom_art_role[loom_art_n] & ROLE_ONCE)) {
        step = 0;
    } else {
        loom_art_due[loom_art_n] = 0;
        return;
    }
    loom_art_step[loom_art_n] = step;
    loom_art_start_step(animation);
}

/* cc65's memchr finds who is due in a third of the time that a loop in C takes. */
void art_update(void) {
    static uint8_t next;
    static const uint8_t *found;
    for (next = 0; next < loom_art_count; next = loom_art_n + 1) {
        found = memchr(loom_art_due + next, loom_art_clock, (uint8_t)(loom_art_count - next));
        if (!found) {
            break;
        }
        loom_art_n = (uint8_t)(found - loom_art_due);
        advance();
    }
    if (!++loom_art_clock) {
        ++loom_art_clock;
    }
    if (loom_art_has_followers && loom_art_count) {
        loom_art_follow();
    }
}
