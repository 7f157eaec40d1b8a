#include "hatari/log.h"

#include "base/error.h"
#include "hatari/request.h"

enum { QUOTED_LINE_LIMIT = 6, KILLED_STATUS = 128 };

#define NO_TOS_HINT " If it needs TOS, give a TOS or EmuTOS with --tos."
#define BAD_IMAGE_LABEL ": Image '"
#define ERROR_PREFIX "ERROR: "

/* How the lines begin that tell only of Hatari's routine work, and of our commands to it. */
#define CHATTER                                                                                    \
    "^(INFO|> |= %|- '|c$|\\$|CPU=|-{9}|[0-9a-f]{8} |[A-Za-z -]{12} : |Returning to|Reading "      \
    "debugger|"                                                                                    \
    "Changed (to|back)|Wrote |Screen dump|Command line with|You have entered)"

static bool tells_of_crash(const char *log) {
    return strstr(log, "Unhandled exception") || strstr(log, "CPU halted");
}

/* Hatari's last lines, indented, less the banner and manual around a usage error. */
static char *quote(const char *log) {
    const char *usage_error = strstr(log, "\nError");
    g_autofree char *text = g_strdup(usage_error ? usage_error : log);
    char *manual = usage_error ? strstr(text, "\n\n") : NULL;
    if (manual) {
        *manual = '\0';
    }
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", 0);
    GString *quoted = g_string_new(NULL);
    unsigned count = 0;
    for (guint i = g_strv_length(lines); i-- > 0 && count < QUOTED_LINE_LIMIT;) {
        if (*g_strstrip(lines[i]) && !g_regex_match_simple(CHATTER, lines[i], 0, 0)) {
            g_string_prepend(g_string_prepend(quoted, lines[i]), "\n  ");
            count++;
        }
    }
    if (count) {
        g_string_prepend(quoted, " Hatari said:");
    }
    return g_string_free(quoted, false);
}

bool log_explain_exit(const HatariRequest *request, int status, const char *log, uint32_t frames,
                      GError **error) {
    g_autofree char *said = quote(log);
    const char *program = request->program;

    if (strstr(log, "\nUsage:")) {
        return error_set_usage(error, "Hatari refused its command line.%s", said);
    }
    if (!log_check_files(request, log, error)) {
        return false;
    }
    if (tells_of_crash(log)) {
        return error_set(error, "%s: the program crashed in frame %u.%s%s", program, frames + 1,
                         request->tos ? "" : NO_TOS_HINT, said);
    }
    if (status > KILLED_STATUS && status < KILLED_STATUS + SIGRTMIN) {
        return error_set(error, "Hatari died after %u frames (%s).%s", frames,
                         g_strsignal(status - KILLED_STATUS), said);
    }
    if (!frames && (request->tos || strstr(log, "Failed to load"))) {
        return error_set(error, "%s: Hatari could not start it.%s", program, said);
    }
    if (status || !frames) {
        return error_set(error, "%s: the program exited in frame %u with status %d.%s%s", program,
                         frames + 1, status, request->tos ? "" : NO_TOS_HINT, said);
    }
    return error_set(error,
                     "%s: the program exited after %u of %u frames. Leave out --frames to capture "
                     "it to its end.",
                     program, frames, request->frames);
}

bool log_explain_dialog(const char *log, GError **error) {
    g_autofree char *said = quote(log);
    return error_set(error, "Hatari could not go on. Check the ROM and its options.%s", said);
}

bool log_check_files(const HatariRequest *request, const char *log, GError **error) {
    const char *snapshot = request_snapshot(request);
    if (snapshot && (strstr(log, "Unable to restore") || strstr(log, "restore failed"))) {
        return error_set(
            error,
            "%s: not a snapshot that this Hatari can restore. Each version reads only its own.",
            snapshot);
    }
    const char *image = strstr(log, BAD_IMAGE_LABEL);
    const char *line_end = image ? strchrnul(image, '\n') : NULL;
    if (image) {
        return error_set(error, "Hatari cannot read a disk image: %.*s.",
                         (int)(line_end - image - 2), image + 2);
    }
    return true;
}

void log_report_errors(const char *log, const Reporter *reporter) {
    /* An error goes on until a line that begins with a log level, or is the debugger's. */
    g_auto(GStrv) entries = g_regex_split_simple("\\n(?=[A-Z ]{5}: |Reading debugger|> |-{9}|CPU=)",
                                                 log, G_REGEX_RAW, 0);
    for (char **entry = entries; *entry; entry++) {
        if (g_str_has_prefix(*entry, ERROR_PREFIX) && !tells_of_crash(*entry)) {
            g_strdelimit(*entry, "\n", ' ');
            report_notice(reporter, "Hatari: %s", g_strstrip(*entry + strlen(ERROR_PREFIX)));
        }
    }
}
