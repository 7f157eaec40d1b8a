#include "hatari/debugger_console.h"

#include "base/error.h"
#include "hatari/adapters.h"
#include "hatari/channel.h"
#include "hatari/log.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROMPT "> "
#define STOP_LABEL "\nCPU=$"
#define RESUMED "Returning to emulation...\n"

enum { READ_SIZE = 64 << 10, TEXT_LIMIT = 4 * READ_SIZE, CONTROL_READ_SIZE = 399 };

struct Console {
    const HatariRequest *request;
    Process *hatari;
    int socket, data_pipe, register_pipe;
    char *control_path;
    bool gone, silent;
    GString *text, *control;
    GByteArray *data;
    char registers[READ_SIZE];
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
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return error_set_errno(error, "the pipes to Hatari");
    }
    console->socket = ends[0];
    /* Its screenshots must have one pixel for each of the ST's, and nothing drawn over them. */
    /* clang-format off */
    const char *const options[] = {
        "--cmd-fifo", console->control_path, "--disable-video", "off", "--statusbar", "off",
        "--drive-led", "off", "--zoom", "1", "--max-width", "320", "--max-height", "200", NULL};
    /* clang-format on */
    const Launch launch = {options, "b pc ! 1 :once :quiet\n", .console = ends[1]};
    console->hatari = launcher_start(launcher, console->request, &launch, error);
    close(ends[1]);
    return console->hatari;
}

Console *console_open(Launcher *launcher, const HatariRequest *request, GError **error) {
    Console *console = g_new0(Console, 1);
    console->request = request;
    console->socket = -1;
    console->data_pipe = make_pipe(launcher, DATA_PIPE);
    console->register_pipe = make_pipe(launcher, REGISTER_PIPE);
    console->control_path = g_build_filename(launcher_home(launcher), "control", NULL);
    console->text = g_string_new(NULL);
    console->control = g_string_new(NULL);
    console->data = g_byte_array_new();
    if (!start(console, launcher, error)) {
        g_clear_pointer(&console, console_free);
    }
    return console;
}

void console_free(Console *console) {
    g_clear_pointer(&console->hatari, process_free);
    const int descriptors[] = {console->socket, console->data_pipe, console->register_pipe};
    for (size_t i = 0; i < G_N_ELEMENTS(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
    g_free(console->control_path);
    g_string_free(console->text, true);
    g_string_free(console->control, true);
    g_byte_array_unref(console->data);
    g_free(console);
}

static void read_data(Console *console) {
    const guint had = console->data->len;
    g_byte_array_set_size(console->data, had + READ_SIZE);
    const ssize_t count = read(console->data_pipe, console->data->data + had, READ_SIZE);
    g_byte_array_set_size(console->data, had + (guint)MAX(count, 0));
}

static void read_text(Console *console) {
    GString *text = console->text;
    if (text->len > TEXT_LIMIT) {
        g_string_erase(text, 0, (gssize)(text->len - READ_SIZE));
    }
    const size_t had = text->len;
    g_string_set_size(text, had + READ_SIZE);
    const ssize_t count = read(console->socket, text->str + had, READ_SIZE);
    console->gone = count == 0 || (count < 0 && errno != EINTR);
    g_string_truncate(text, had + (size_t)MAX(count, 0));
    /* An ST program may print anything. */
    for (char *nul = text->str + had; (nul += strlen(nul)) < text->str + text->len;) {
        *nul = ' ';
    }
}

static bool is_at_prompt(const GString *text, const char *after) {
    return (g_str_equal(text->str, PROMPT) || g_str_has_suffix(text->str, "\n" PROMPT)) &&
           strstr(text->str, after);
}

/* Reads up to a prompt that comes later than `after`. */
static bool listen_for(Console *console, const char *after) {
    const volatile sig_atomic_t *stop = console->request->stop;
    g_string_truncate(console->text, 0);
    g_byte_array_set_size(console->data, 0);
    struct pollfd sources[] = {{console->socket, POLLIN, 0}, {console->data_pipe, POLLIN, 0}};
    while (!console->gone && !console->silent && !is_at_prompt(console->text, after)) {
        const bool stopping = stop && *stop;
        const int ready = poll(sources, G_N_ELEMENTS(sources), PATIENCE_SECONDS * 1000);
        console->silent = ready == 0 && stopping;
        if (ready > 0 && sources[1].revents) {
            read_data(console);
        }
        if (ready > 0 && sources[0].revents) {
            read_text(console);
        }
    }
    read_data(console);
    return !console->gone && !console->silent;
}

bool console_number(const char *text, const char *label, unsigned base, uint32_t *number) {
    const char *found = strstr(text, label);
    if (!found) {
        return false;
    }
    const char *digits = found + strlen(label);
    digits += strspn(digits, " :");
    char *end = NULL;
    *number = (uint32_t)g_ascii_strtoull(digits, &end, base);
    return end != digits;
}

bool console_wait(Console *console, Stop *stop) {
    if (!listen_for(console, STOP_LABEL)) {
        return false;
    }
    const char *line = g_strrstr(console->text->str, STOP_LABEL);
    return console_number(line, STOP_LABEL, 16, &stop->pc) &&
           console_number(line, "VBL=", 10, &stop->vertical_blanks) &&
           console_number(line, "FrameCycles=", 10, &stop->frame_cycles) &&
           console_number(line, "HBL=", 10, &stop->line);
}

bool console_continue(Console *console, Stop *stop) {
    send(console->socket, "c\n", 2, MSG_NOSIGNAL);
    return console_wait(console, stop);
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
    return listen_for(console, "");
}

const char *console_text(const Console *console) {
    return console->text->str;
}

const GByteArray *console_data(const Console *console) {
    return console->data;
}

const char *console_take_registers(Console *console) {
    const ssize_t count = read(console->register_pipe, console->registers, READ_SIZE - 1);
    console->registers[MAX(count, 0)] = '\0';
    return console->registers;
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
    const char *resumed = g_strrstr(console->text->str, RESUMED);
    g_autofree char *log =
        g_utf8_make_valid(resumed ? resumed + strlen(RESUMED) : console->text->str, -1);
    return status == DIALOG_STATUS ? log_explain_dialog(log, error)
                                   : log_explain_exit(console->request, status, log, frames, error);
}
