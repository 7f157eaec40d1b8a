/* The statements are small because cc65 compiles those to plain indexed loads and stores. */
#include <art_objects.h>

#define step loom_art_next

void loom_art_start_step(void) {
    static uint8_t due;
    loom_art_step[loom_art_n] = step;
    due = loom_art_step_at_60[step];
    if (loom_art_at_50) {
        due = loom_art_step_at_50[step];
    }
    due += loom_art_clock;
    if (due < loom_art_clock) {
        ++due; /* the clock skips 0 */
    }
    loom_art_due[loom_art_n] = due;
    loom_art_shape = loom_art_step_shape[step];
    loom_art_wear();
}

void art_update(void) {
    static uint8_t last;
    loom_art_n = loom_art_count;
    while (loom_art_find_due()) {
        last = loom_art_step[loom_art_n];
        step = loom_art_step_next[last];
        if (step == NO_STEP || (last >= step && loom_art_role[loom_art_n] & ROLE_ONCE)) {
            loom_art_due[loom_art_n] = 0;
        } else {
            loom_art_start_step();
        }
    }
    if (!++loom_art_clock) {
        ++loom_art_clock;
    }
    if (loom_art_has_followers) {
        loom_art_follow();
    }
}
