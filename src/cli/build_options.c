#include "cli/build_options.h"

#include "cli/art_options.h"

/* Compilers take -DNAME and -IDIR as one word, which GOption would read as a row of switches. */
static GStrv split_joined_options(int argc, char **argv) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    bool in_options = true;
    for (int i = 0; i < argc; i++) {
        const char *word = argv[i];
        in_options = in_options && !g_str_equal(word, "--");
        if (in_options && word[0] == '-' && (word[1] == 'D' || word[1] == 'I') && word[2]) {
            g_strv_builder_add_many(words, word[1] == 'D' ? "-D" : "-I", word + 2, NULL);
        } else {
            g_strv_builder_add(words, word);
        }
    }
    return g_strv_builder_end(words);
}

static bool parse_layer(const char *name, BuildRequest *request, GError **error) {
    request->cells = name && g_ascii_strcasecmp(name, "cells") == 0;
    return !name || request->cells || g_ascii_strcasecmp(name, "native") == 0 ||
           error_set_usage(error, "there is no layer \"%s\". The layers are: native cells.", name);
}

bool cli_parse_build(const Subcommand *subcommand, const GOptionEntry *own, int argc, char **argv,
                     unsigned minimum, BuildRequest *request, GError **error) {
    g_autofree char *target = NULL, *model = NULL, *layer = NULL;
    const GOptionEntry shared[] = {
        {"target", 't', 0, G_OPTION_ARG_STRING, &target, "The machine, such as c64", "TARGET"},
        {"model", 0, 0, G_OPTION_ARG_STRING, &model, "Which model of it, such as 8032", "MODEL"},
        {"layer", 0, 0, G_OPTION_ARG_STRING, &layer,
         "What sprites are made of: the machine's best, or characters", "native|cells"},
        {"define", 'D', 0, G_OPTION_ARG_FILENAME_ARRAY, &request->defines,
         "Define a macro, for the program and the runtime", "NAME[=VALUE]"},
        {"include", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, &request->includes,
         "Search this folder for included files", "DIR"},
        {"config", 'C', 0, G_OPTION_ARG_FILENAME, &request->config,
         "Link with this linker configuration", "FILE"},
        {"debug", 'g', 0, G_OPTION_ARG_NONE, &request->debug,
         "Check the arguments of runtime calls", NULL},
        {"labels", 0, 0, G_OPTION_ARG_FILENAME, &request->labels,
         "Write the symbols as a VICE label file", "FILE"},
        {"map", 0, 0, G_OPTION_ARG_FILENAME, &request->map, "Write the linker's map", "FILE"},
    };
    g_autoptr(GArray) options = g_array_new(true, true, sizeof(GOptionEntry));
    g_array_append_vals(options, shared, G_N_ELEMENTS(shared));
    for (; own->long_name; own++) {
        g_array_append_vals(options, own, 1);
    }
    art_options_add(options, &request->art);
    /* Parsing reorders the vector that it is given, so it gets a copy that owns nothing. */
    g_auto(GStrv) words = split_joined_options(argc, argv);
    const unsigned count = g_strv_length(words);
    g_autofree char **vector = g_memdup2(words, (count + 1) * sizeof *words);
    request->sources = cli_parse(subcommand, (const GOptionEntry *)options->data, (int)count,
                                 vector, minimum, G_MAXUINT, error);
    return request->sources && (request->target = target_find(target, error)) &&
           build_choose_model(request, model, error) && parse_layer(layer, request, error);
}
