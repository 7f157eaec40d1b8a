#include "hatari/debugger_console.h"

#include "base/error.h"
#include "hatari/adapters.h"
#include "hatari/channel.h"
#include "hatari/log.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROMPT "> "
#define REGISTER_PIPE "g"

enum { READ_SIZE = 64 << 10, TEXT_LIMIT = 4 * READ_SIZE, CONTROL_READ_SIZE = 399 };
enum { DATA_PIPE_SIZE = 1 << 20, NAP_MS = 5 };

struct Console {
    const HatariRequest *request;
    Process *hatari;
    int socket, data_pipe, register_pipe;
    int hold[2]; /* the ends of the pipe that HOLD_PIPE links to */
    const char *home;
    char *control_path;
    bool held, gone, silent;
    unsigned idle_naps; /* since the user asked to stop */
    GString *text, *registers, *control;
    GByteArray *data;
    char buffer[READ_SIZE + 1];
};

/* Open for writing too, so that it never reports an end. */
static int make_pipe(const Launcher *launcher, const char *name) {
    g_autofree char *path = g_build_filename(launcher_home(launcher), name, NULL);
    return mkfifo(path, 0600) == 0 ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
}

static bool start(Console *console, Launcher *launcher, GError **error) {
    /* Readline would otherwise remember every command. */
    g_autofree char *readline_settings = g_build_filename(launcher_home(launcher), "inputrc", NULL);
    launcher_set(launcher, "INPUTRC", readline_settings);
    launcher_set(launcher, "TERM", "dumb");
    if (!launcher_write(launcher, "inputrc", "set history-size 1\n", error)) {
        return false;
    }
    int ends[2];
    if (console->data_pipe < 0 || console->register_pipe < 0 ||
        pipe2(console->hold, O_CLOEXEC) != 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set_errno(error, "the pipes to Hatari");
    }
    console->socket = ends[0];
    fcntl(console->socket, F_SETFL, O_NONBLOCK);
    fcntl(console->data_pipe, F_SETPIPE_SZ, DATA_PIPE_SIZE); /* a smaller one is only slower */
    g_autofree char *hold = g_strdup_printf("/proc/%d/fd/%d", getpid(), console->hold[1]);
    /* Its screenshots must have one pixel for each of the ST's, and nothing drawn over them. */
    /* clang-format off */
    const char *const options[] = {
        "--cmd-fifo", console->control_path, "--disable-video", "off", "--statusbar", "off",
        "--drive-led", "off", "--zoom", "1", "--max-width", "320", "--max-height", "200", NULL};
    /* clang-format on */
    const Launch launch = {options, "b pc ! 1 :once :quiet\n", .console = ends[1]};
    if (launcher_link(launcher, HOLD_PIPE, hold, error)) {
        console->hatari = launcher_start(launcher, console->request, &launch, error);
    }
    close(ends[1]);
    return console->hatari;
}

Console *console_open(Launcher *launcher, const HatariRequest *request, GError **error) {
    Console *console = g_new0(Console, 1);
    console->request = request;
    console->home = launcher_home(launcher);
    console->socket = console->hold[0] = console->hold[1] = -1;
    console->data_pipe = make_pipe(launcher, DATA_PIPE);
    console->register_pipe = make_pipe(launcher, REGISTER_PIPE);
    console->control_path = g_build_filename(launcher_home(launcher), "control", NULL);
    console->text = g_string_new(NULL);
    console->registers = g_string_new(NULL);
    console->control = g_string_new(NULL);
    console->data = g_byte_array_new();
    if (!start(console, launcher, error)) {
        g_clear_pointer(&console, console_free);
    }
    return console;
}

void console_free(Console *console) {
    g_clear_pointer(&console->hatari, process_free);
    const int descriptors[] = {console->socket, console->data_pipe, console->register_pipe,
                               console->hold[0], console->hold[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
    g_free(console->control_path);
    g_string_free(console->text, true);
    g_string_free(console->registers, true);
    g_string_free(console->control, true);
    g_byte_array_unref(console->data);
    g_free(console);
}

/* Reads what there is into the buffer, and ends it with a NUL. Returns as `read` does. */
static ssize_t read_some(Console *console, int source) {
    const ssize_t count = read(source, console->buffer, READ_SIZE);
    console->buffer[MAX(count, 0)] = '\0';
    return count;
}

static void read_data(Console *console) {
    for (ssize_t count = READ_SIZE; count == READ_SIZE;) {
        count = read_some(console, console->data_pipe);
        g_byte_array_append(console->data, (uint8_t *)console->buffer, (guint)MAX(count, 0));
    }
}

static void read_text(Console *console) {
    GString *text = console->text;
    for (ssize_t count = READ_SIZE; count == READ_SIZE;) {
        if (text->len > TEXT_LIMIT) {
            g_string_erase(text, 0, (gssize)(text->len - READ_SIZE));
        }
        count = read_some(console, console->socket);
        console->gone = count == 0 || (count < 0 && errno != EAGAIN);
        /* An ST program may print anything. */
        for (ssize_t at = 0; at < count; at += (ssize_t)strlen(console->buffer + at) + 1) {
            g_string_append(text, console->buffer + at);
        }
    }
}

static void begin_exchange(Console *console) {
    g_string_truncate(console->text, 0);
    g_string_truncate(console->registers, 0);
    g_byte_array_set_size(console->data, 0);
}

/* Sleeps until `source` has something, or briefly, and then empties the console and the data pipe.
 * Waking for each thing that Hatari prints would cost more than all else. */
static bool listen_to(Console *console, int source) {
    const volatile sig_atomic_t *stop = console->request->stop;
    struct pollfd sources[] = {{source, POLLIN, 0}, {console->socket, 0, 0}};
    const bool idle = poll(sources, G_N_ELEMENTS(sources), NAP_MS) == 0;
    console->idle_naps = idle && stop && *stop ? console->idle_naps + 1 : 0;
    console->silent = console->idle_naps * NAP_MS > PATIENCE_SECONDS * 1000;
    const ssize_t registers = source == console->register_pipe ? read_some(console, source) : 0;
    g_string_append_len(console->registers, console->buffer, MAX(registers, 0));
    read_data(console);
    read_text(console);
    return !console->gone && !console->silent;
}

static bool wait_for_prompt(Console *console) {
    const GString *text = console->text;
    begin_exchange(console);
    while (!g_str_equal(text->str, PROMPT) && !g_str_has_suffix(text->str, "\n" PROMPT)) {
        if (!listen_to(console, console->socket)) {
            return false;
        }
    }
    read_data(console);
    return true;
}

bool console_begin(Console *console, Stop *stop) {
    if (!wait_for_prompt(console) || !answer_place(console->text->str, stop)) {
        return false;
    }
    g_autofree char *greeting = g_strdup(console->text->str);
    if (!console_ask(console, "cd %s", console->home) ||
        !console_ask(console, "logfile " REGISTER_PIPE)) {
        return false;
    }
    g_string_assign(console->text, greeting);
    return true;
}

/* Closes the pipe that holds Hatari, and puts a new one in its place. That has a first command in
 * it, whose answer tells us that Hatari is held again. */
static bool renew_hold(Console *console) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return false;
    }
    const bool renewed =
        write(ends[1], "r\n", 2) == 2 && dup3(ends[1], console->hold[1], O_CLOEXEC) >= 0;
    close(ends[1]);
    close(console->hold[0]);
    console->hold[0] = ends[0];
    return renewed;
}

bool console_continue(Console *console, Stop *stop) {
    begin_exchange(console);
    bool well = renew_hold(console);
    if (!console->held) {
        console->held = true;
        send(console->socket, "c\n", 2, MSG_NOSIGNAL);
    }
    while (well && !console->registers->len) {
        well = listen_to(console, console->register_pipe);
    }
    return well && answer_place(console->text->str, stop) &&
           answer_registers(console->registers->str, stop);
}

bool console_fetch(Console *console, uint32_t address, uint32_t size) {
    g_autofree char *command = g_strdup_printf("savebin " DATA_PIPE " $%x $%x", address, size);
    if (!console->held) {
        return console_ask(console, "%s", command) && console->data->len == size;
    }
    if (console->gone || dprintf(console->hold[1], "%s\n", command) < 0) {
        return false;
    }
    begin_exchange(console);
    while (console->data->len < size) {
        if (!listen_to(console, console->data_pipe)) {
            return false;
        }
    }
    return console->data->len == size;
}

bool console_ask(Console *console, const char *format, ...) {
    if (console->gone || console->silent) {
        return false;
    }
    g_autoptr(GString) command = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_vprintf(command, format, arguments);
    va_end(arguments);
    g_string_append_c(command, '\n');
    send(console->socket, command->str, command->len, MSG_NOSIGNAL);
    return wait_for_prompt(console);
}

const char *console_text(const Console *console) {
    return console->text->str;
}

const GByteArray *console_data(const Console *console) {
    return console->data;
}

bool console_control(Console *console, const char *commands) {
    GString *queue = g_string_append(console->control, commands);
    /* Open only meanwhile: Hatari complains of a FIFO that has a writer and no data. */
    const int fifo = queue->len ? open(console->control_path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
    if (fifo >= 0) {
        int unread = 0;
        ioctl(fifo, FIONREAD, &unread);
        const size_t room = (size_t)MAX(CONTROL_READ_SIZE - unread, 0);
        const char *last = memrchr(queue->str, '\n', MIN(queue->len, room));
        const ssize_t sent = last ? write(fifo, queue->str, (size_t)(last + 1 - queue->str)) : 0;
        g_string_erase(queue, 0, MAX(sent, 0));
        close(fifo);
    }
    return !queue->len;
}

bool console_ended_well(Console *console) {
    return console->gone && process_wait(console->hatari) == 0;
}

bool console_explain(Console *console, uint32_t frames, GError **error) {
    if (console->silent) {
        return error_set(error, "Hatari stopped answering after %u frames.", frames);
    }
    if (!console->gone) {
        return error_set(error,
                         "after %u frames, this Hatari's debugger gave an answer that is not "
                         "understood. Versions 2.4.1 and 2.6.1 are known to work.",
                         frames);
    }
    const int status = process_wait(console->hatari);
    g_autofree char *log = g_utf8_make_valid(console->text->str, -1);
    return status == DIALOG_STATUS ? log_explain_dialog(log, error)
                                   : log_explain_exit(console->request, status, log, frames, error);
}
