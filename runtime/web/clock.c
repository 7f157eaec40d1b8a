/* The program's time is counted in frames, so it stands still while its tab is hidden. */
#include <page.h>
#include <spriteloom/frame.h>
#include <time.h>
#include <unistd.h>

clock_t clock(void) {
    return (clock_t)loom_frames * CLOCKS_PER_SEC / FRAMES_PER_SECOND;
}

unsigned sleep(unsigned seconds) {
    for (uint64_t frames = (uint64_t)seconds * FRAMES_PER_SECOND; frames; --frames) {
        frame_wait();
    }
    return 0;
}
