#include "cli/json.h"

#include "cli/cli.h"

void cli_print_json(json_t *value) {
    cli_end_progress();
    json_dumpf(value, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(value);
}
