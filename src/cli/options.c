#include "cli/cli.h"

GStrv cli_parse(const Subcommand *subcommand, const GOptionEntry *options, int argc, char **argv,
                unsigned minimum, unsigned maximum, GError **error) {
    g_auto(GStrv) operands = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL,
         subcommand->operands},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *program = g_strconcat("spriteloom ", subcommand->name, NULL);
    g_autofree char *example = g_strdup_printf("Example:\n  %s\n", subcommand->example);
    g_set_prgname(program);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, subcommand->summary);
    g_option_context_set_description(context, example);
    g_option_context_add_main_entries(context, options, NULL);
    g_option_context_add_main_entries(context, remaining, NULL);

    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &cause)) {
        error_set_usage(error, "%s. See `%s --help`.", cause->message, program);
        return NULL;
    }
    const unsigned count = operands ? g_strv_length(operands) : 0;
    if (count < minimum || count > maximum) {
        error_set_usage(error, "too %s arguments. Usage: %s [OPTION...] %s",
                        count < minimum ? "few" : "many", program, subcommand->operands);
        return NULL;
    }
    return operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
}
