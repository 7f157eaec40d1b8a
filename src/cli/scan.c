#include "sheets/scan.h"
#include "base/files.h"
#include "base/number.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "picture/planar_format.h"

static const struct {
    const char *name, *advice;
} ends[] = {
    [SCAN_AT_COUNT] = {"count", NULL},
    [SCAN_AT_BLANK_MEMORY] = {"blank memory", "the scan stopped at blank memory"},
    [SCAN_AT_END_OF_DUMP] = {"end of dump", "the scan stopped at the end of the dump"},
    [SCAN_AT_LIMIT] = {"limit", "the scan found no end to the table"},
};

static void print_result(const ScanRequest *request, const ScanResult *result, bool json) {
    const uint32_t last = request->address + result->bytes - 1;
    if (json) {
        cli_print_json(json_pack("{si si si si si ss}", "count", result->count, "stride",
                                 result->stride, "bytes", result->bytes, "first", request->address,
                                 "last", last, "stopped_at", ends[result->end].name));
        return;
    }
    printf("count: %u\nstride: %u\nbytes: %u (0x%X)\nspan: 0x%X..0x%X\n", result->count,
           result->stride, result->bytes, result->bytes, request->address, last);
    if (ends[result->end].advice) {
        report_notice(&cli_reporter, "%s. If %s shows the table ending sooner, pass --count.",
                      ends[result->end].advice, request->output);
    }
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *at = NULL;
    g_autofree char *format = NULL;
    g_autofree char *size = NULL;
    g_autofree char *count = NULL;
    g_autofree char *stride = NULL;
    g_autofree char *palette = NULL;
    g_autofree char *output = NULL;
    gboolean json = false;
    const GOptionEntry options[] = {
        {"at", 0, 0, G_OPTION_ARG_STRING, &at, "The first sprite: 0x9dc0, $9DC0 or 40384",
         "ADDRESS"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size, "Of one sprite, in pixels", "WxH"},
        {"format", 0, 0, G_OPTION_ARG_STRING, &format,
         "screen (the default), or a profile's fields: planes=4,interleave=row,mask=last", "F"},
        {"count", 0, 0, G_OPTION_ARG_STRING, &count, "Default: up to blank memory, at most 256",
         "N"},
        {"stride", 0, 0, G_OPTION_ARG_STRING, &stride, "From one sprite to the next", "BYTES"},
        {"palette", 0, 0, G_OPTION_ARG_STRING, &palette, "Sixteen colour words in the dump",
         "ADDRESS"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The contact sheet", "OUT.png"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    if (!operands) {
        return false;
    }
    if (!at || !size || !output || !file_has_extension(output, ".png")) {
        return error_set_usage(error, "scan needs --at ADDRESS, --size WxH and -o OUT.png.");
    }
    ScanRequest request = {.dump = operands[0], .output = output, .has_palette = palette};
    PlanarLayout *layout = &request.layout;
    ScanResult result;
    if (!number_parse("--at", at, 0, INT32_MAX, &request.address, error) ||
        !size_parse("--size", size, PLANAR_SIDE_LIMIT, &layout->width, &layout->height, error) ||
        !planar_format_parse(format ? format : "screen", layout, error) ||
        (count && !number_parse("--count", count, 1, SCAN_COUNT_LIMIT, &request.count, error)) ||
        (stride && !number_parse("--stride", stride, 1, INT32_MAX, &request.stride, error)) ||
        (palette &&
         !number_parse("--palette", palette, 0, INT32_MAX, &request.palette_address, error)) ||
        !scan_dump(&request, &result, error)) {
        return false;
    }
    print_result(&request, &result, json);
    return true;
}

const Subcommand scan_subcommand = {
    .name = "scan",
    .operands = "DUMP",
    .summary = "Decode a table of sprites in a memory dump to a numbered contact sheet",
    .example = "spriteloom scan game.ram --at 0x9dc0 --size 16x22 --count 41 -o font.png",
    .run = run,
};
