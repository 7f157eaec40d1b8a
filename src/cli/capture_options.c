#include "cli/capture_options.h"

#include "base/number.h"

static volatile sig_atomic_t stop;

static void ask_to_stop(G_GNUC_UNUSED int signal_number) {
    stop = true;
}

const volatile sig_atomic_t *capture_stop_on_interrupt(void) {
    signal(SIGINT, ask_to_stop);
    signal(SIGTERM, ask_to_stop);
    if (signal(SIGHUP, ask_to_stop) == SIG_IGN) { /* as under nohup */
        signal(SIGHUP, SIG_IGN);
    }
    return &stop;
}

/* Returns what follows "--", and cuts it off. */
static const char *const *split_hatari_options(int *argc, char **argv) {
    for (int i = 1; i < *argc; i++) {
        if (g_str_equal(argv[i], "--")) {
            argv[i] = NULL;
            *argc = i;
            return (const char *const *)&argv[i + 1];
        }
    }
    return NULL;
}

static bool parse_adapter(const char *name, Adapter *adapter, GError **error) {
    static const char *const names[] = {[ADAPTER_AUTOMATIC] = "auto",
                                        [ADAPTER_PRELOAD] = "preload",
                                        [ADAPTER_DEBUGGER] = "debugger"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            *adapter = (Adapter)i;
            return true;
        }
    }
    return error_set_usage(error, "--adapter: \"%s\" is not auto, preload or debugger.", name);
}

bool capture_options_parse(const Subcommand *subcommand, const GOptionEntry *own, int argc,
                           char **argv, CaptureOptions *options, GError **error) {
    g_autofree char *frames = NULL;
    g_autofree char *adapter = NULL;
    const GOptionEntry shared[] = {
        {"profile", 0, 0, G_OPTION_ARG_FILENAME, &options->profile,
         "What the program draws; without one, only its pictures are kept", "NAME|FILE.lua"},
        {"tos", 0, 0, G_OPTION_ARG_FILENAME, &options->tos,
         "A TOS or EmuTOS image, for disks and for programs that call it", "ROM"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames,
         "How many to run; otherwise until Ctrl-C or the program's end", "N"},
        {"input", 0, 0, G_OPTION_ARG_FILENAME, &options->script,
         "Keys, joysticks, mouse and disk swaps, by frame", "SCRIPT"},
        {"disk-a", 0, 0, G_OPTION_ARG_FILENAME, &options->disks[0],
         "An image for drive A, beside a program", "DISK"},
        {"disk-b", 0, 0, G_OPTION_ARG_FILENAME, &options->disks[1], "An image for drive B", "DISK"},
        {"dump", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->dumps,
         "Save all RAM as that frame ends, or the last; may be repeated", "[FRAME:]FILE"},
        {"adapter", 0, 0, G_OPTION_ARG_STRING, &adapter,
         "How to watch Hatari: auto, preload or debugger", "NAME"},
    };
    g_autoptr(GArray) entries = g_array_new(true, true, sizeof(GOptionEntry));
    g_array_append_vals(entries, shared, G_N_ELEMENTS(shared));
    for (; own->long_name; own++) {
        g_array_append_vals(entries, own, 1);
    }
    HatariRequest *request = &options->request;
    request->options = split_hatari_options(&argc, argv);
    options->operands = cli_parse(subcommand, (void *)entries->data, argc, argv, 1, 1, error);
    if (!options->operands ||
        (frames && !number_parse("--frames", frames, 1, INT32_MAX - 1, &request->frames, error)) ||
        (adapter && !parse_adapter(adapter, &request->adapter, error))) {
        return false;
    }
    request->program = options->operands[0];
    request->profile = options->profile;
    request->tos = g_strcmp0(options->tos, "none") == 0 ? NULL : options->tos;
    request->script = options->script;
    request->disks[0] = options->disks[0];
    request->disks[1] = options->disks[1];
    request->dumps = (const char *const *)options->dumps;
    return true;
}

void capture_options_clear(CaptureOptions *options) {
    g_strfreev(options->operands);
    g_strfreev(options->dumps);
    g_free(options->profile);
    g_free(options->tos);
    g_free(options->script);
    g_free(options->disks[0]);
    g_free(options->disks[1]);
}
