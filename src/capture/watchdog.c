#include "capture/watchdog.h"

#include "base/error.h"

#include <signal.h>
#include <unistd.h>

#define WATCHDOG_SIGNAL (SIGRTMIN + 3)

static void on_signal(G_GNUC_UNUSED int number, siginfo_t *info, G_GNUC_UNUSED void *state) {
    if (info->si_code == SI_TIMER) {
        const Watchdog *watchdog = info->si_value.sival_ptr;
        watchdog->tick(watchdog->context);
    }
}

bool watchdog_start(Watchdog *watchdog, GError **error) {
    /* With SA_NODEFER a jump out of the handler has no signal mask to restore. */
    const struct sigaction action = {.sa_sigaction = on_signal,
                                     .sa_flags = SA_SIGINFO | SA_RESTART | SA_NODEFER};
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, WATCHDOG_SIGNAL);
    sigaction(WATCHDOG_SIGNAL, &action, NULL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);

    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID,
                             .sigev_signo = WATCHDOG_SIGNAL,
                             .sigev_value.sival_ptr = watchdog};
    event._sigev_un._tid = gettid(); /* glibc 2.36 has no public name for this field */
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &watchdog->timer) != 0) {
        return error_set_errno(error, "The timer that limits a profile");
    }
    const struct timespec tick = {.tv_nsec = WATCHDOG_TICK_MS * 1000000L};
    timer_settime(watchdog->timer, 0, &(struct itimerspec){tick, tick}, NULL);
    return true;
}

void watchdog_stop(Watchdog *watchdog) {
    timer_delete(watchdog->timer);
}
