#include "base/process.h"

#include "base/error.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIGNAL_STATUS_BASE = 128 };

struct Process {
    GPid pid;   /* 0 once it has been reaped */
    int status; /* valid from then on */
    int output; /* a file in memory: unlike a pipe, it never blocks the child */
};

static void die_with_parent(void *parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != *(pid_t *)parent) {
        _exit(1);
    }
}

static void leave_group_and_die_with_parent(void *parent) {
    setpgid(0, 0);
    die_with_parent(parent);
}

Process *process_start(const ProcessSpec *spec, GError **error) {
    const int output = memfd_create("output", MFD_CLOEXEC);
    if (output < 0) {
        error_set_errno(error, spec->argv[0]);
        return NULL;
    }
    g_autoptr(Process) process = g_new0(Process, 1);
    process->output = output;

    const int console = spec->console_fd;
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              (console ? 0 : G_SPAWN_STDIN_FROM_DEV_NULL);
    const int written = console ? console : output;
    pid_t parent = getpid();
    g_autoptr(GError) cause = NULL;
    if (g_spawn_async_with_pipes_and_fds(
            spec->folder, spec->argv, spec->environment, flags,
            console ? leave_group_and_die_with_parent : die_with_parent, &parent,
            console ? console : -1, written, written, &spec->pass_fd, &spec->pass_fd,
            spec->pass_fd ? 1 : 0, &process->pid, NULL, NULL, NULL, &cause)) {
        return g_steal_pointer(&process);
    }
    if (g_error_matches(cause, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT)) {
        error_set(error, "%s is not installed, or not on PATH. %s", spec->argv[0],
                  spec->remedy ? spec->remedy : "Install it.");
    } else {
        error_set(error, "%s.", cause->message);
    }
    return NULL;
}

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interrupt_taker, interrupted;

static void kill_interrupt_taker(G_GNUC_UNUSED int number) {
    interrupted = true;
    kill(interrupt_taker, SIGKILL);
}

/* A signal that was ignored, as under nohup, stays so. */
static void handle_interrupts(sighandler_t handler) {
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++) {
        if (signal(interrupts[i], handler) == SIG_IGN) {
            signal(interrupts[i], SIG_IGN);
        }
    }
}

void process_take_interrupts(Process *process) {
    interrupt_taker = process->pid;
    handle_interrupts(kill_interrupt_taker);
}

bool process_interrupted(void) {
    return interrupted;
}

static void reap(Process *process, int options) {
    int status = 0;
    if (process->pid && TEMP_FAILURE_RETRY(waitpid(process->pid, &status, options)) != 0) {
        if (process->pid == interrupt_taker) {
            handle_interrupts(SIG_DFL);
        }
        process->pid = 0;
        process->status =
            WIFSIGNALED(status) ? SIGNAL_STATUS_BASE + WTERMSIG(status) : WEXITSTATUS(status);
    }
}

bool process_has_ended(Process *process) {
    reap(process, WNOHANG);
    return process->pid == 0;
}

int process_wait(Process *process) {
    reap(process, 0);
    return process->status;
}

char *process_output(const Process *process, size_t limit) {
    struct stat status = {0};
    fstat(process->output, &status);
    const size_t size = MIN((size_t)status.st_size, limit);
    g_autofree char *bytes = g_malloc(size + 1);
    const ssize_t got = pread(process->output, bytes, size, status.st_size - (off_t)size);
    return g_strchomp(g_utf8_make_valid(bytes, MAX(got, 0)));
}

void process_free(Process *process) {
    if (process->pid) {
        kill(process->pid, SIGKILL);
        reap(process, 0);
    }
    close(process->output);
    g_free(process);
}
