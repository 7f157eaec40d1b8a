#include "play/pace.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

enum { FRAME_US = 20000 };

/* Returns the time at the end. */
static gint64 play_frames(Pace *pace, gint64 now, int count, gint64 drawing_us) {
    for (int i = 0; i < count; i++) {
        pace_begin_frame(pace, FRAME_US, now);
        if (!pace_should_skip(pace, now)) {
            now += drawing_us;
            pace_note_drawn(pace, now);
        }
        now = MAX(now, pace->end + 700); /* a timer is always a little late */
    }
    return now;
}

static void late_timers_neither_slow_nor_drop(void **state) {
    Pace pace = {0};
    play_frames(&pace, 0, 500, 5000);
    assert_int_equal(pace.end, 500 * FRAME_US);
    assert_int_equal(pace.totals.dropped, 0);
}

static void slow_drawing_drops_frames_and_keeps_time(void **state) {
    Pace pace = {0};
    const gint64 end = play_frames(&pace, 0, 500, 2 * FRAME_US);
    assert_in_range(end, 500 * FRAME_US, 503 * FRAME_US);
    assert_in_range(pace.totals.dropped, 245, 255);
}

static void a_stall_counts_as_dropped_and_a_pause_does_not(void **state) {
    Pace pace = {0};
    gint64 now = play_frames(&pace, 0, 10, 0);
    pace_stop(&pace);
    now = play_frames(&pace, now + G_USEC_PER_SEC, 10, 0);
    assert_int_equal(pace.totals.dropped, 0);
    const gint64 end = play_frames(&pace, now + G_USEC_PER_SEC, 10, 0);
    assert_int_equal(pace.totals.dropped, 50);
    assert_true(end - now >= G_USEC_PER_SEC + 10 * FRAME_US);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(late_timers_neither_slow_nor_drop),
        cmocka_unit_test(slow_drawing_drops_frames_and_keeps_time),
        cmocka_unit_test(a_stall_counts_as_dropped_and_a_pause_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
