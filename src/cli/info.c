#include "cli/cli.h"
#include "cli/json.h"
#include "picture/rect.h"
#include "stream/describe.h"

#include <inttypes.h>

typedef struct {
    const Atlas *atlas;
    bool json, list;
    uint32_t printed;
} FramePrinter;

static gboolean print_metadata_entry(gpointer key, gpointer value, G_GNUC_UNUSED gpointer context) {
    printf("%-9s %s\n", (const char *)key, (const char *)value);
    return false;
}

static void print_summary(const StreamReader *reader, uint32_t lost) {
    const StreamSummary *summary = stream_summary(reader);
    g_autofree char *size = g_format_size(summary->file_size);
    cli_end_progress();
    printf("frames    %u (%u..%u)", summary->frame_count, summary->first_frame,
           summary->last_frame);
    if (lost) {
        printf(", %u lost to damage", lost);
    }
    printf("\npicture   %ux%u\n", summary->width, summary->height);
    printf("duration  %.2f s\n", (double)summary->duration_us / G_USEC_PER_SEC);
    printf("sprites   %u\n", atlas_count(stream_atlas(reader)));
    printf("commands  %" PRIu64 "\n", summary->command_count);
    printf("file      %s, version %u%s\n", size, summary->version,
           summary->finished ? "" : ", cut off");
    g_tree_foreach(stream_metadata(reader), print_metadata_entry, NULL);
}

static void print_command(const Command *command, const Frame *frame, const Atlas *atlas) {
    const Rect area = command->area;
    const Rect clip = command->clip;
    const Rect screen = {0, 0, (int32_t)frame->picture.width, (int32_t)frame->picture.height};
    printf("%-6s %-6s %dx%d at %d,%d", command_kind_name(command->kind), blend_name(command->blend),
           area.width, area.height, area.x, area.y);
    if (command->kind == COMMAND_SPRITE) {
        printf("  #%u \"%s\"", command->sprite, atlas_sprite(atlas, command->sprite)->name);
        if (command->column_mask != KEEP_ALL || command->row_mask != KEEP_ALL) {
            printf("  columns 0x%04x rows 0x%04x", command->column_mask, command->row_mask);
        }
    }
    if (command->kind != COMMAND_SPRITE || command->blend == BLEND_SOLID) {
        printf("  colour %u", command->color);
    }
    if (!rect_contains(clip, screen)) {
        printf("  clip %dx%d at %d,%d", clip.width, clip.height, clip.x, clip.y);
    }
    if (command->object) {
        printf("  object %u", command->object);
    }
    if (command->source) {
        printf("  source 0x%x", command->source);
    }
    printf("  routine 0x%x\n", command->routine);
}

static void print_frame(const Frame *frame, const Atlas *atlas) {
    printf("frame     %u\npicture   %ux%u\nduration  %.3f ms\npalette  ", frame->number,
           frame->picture.width, frame->picture.height, frame->duration_us / 1000.0);
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        printf("%s %s", i == PALETTE_SIZE / 2 ? "\n         " : "",
               color_text(frame->palette[i]).text);
    }
    printf("\nchanges   %u\n", frame->palette_changes->len);
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        printf("  row %u, column %u: colour %u becomes %s\n", change->row, change->column,
               change->index, color_text(change->color).text);
    }
    printf("commands  %u\n", frame->commands->len);
    for (guint i = 0; i < frame->commands->len; i++) {
        printf("%5u  ", i);
        print_command(&g_array_index(frame->commands, Command, i), frame, atlas);
    }
}

/* A JSON list is printed as it goes, so that a long one needs no memory. */
static bool visit_frame(void *context, const Frame *frame, G_GNUC_UNUSED GError **error) {
    FramePrinter *printer = context;
    cli_end_progress();
    if (printer->printed++) {
        puts(printer->json ? "," : "");
    }
    if (printer->json) {
        cli_print_json(describe_frame(frame, printer->atlas));
    } else {
        print_frame(frame, printer->atlas);
    }
    return true;
}

static bool print_frames(StreamReader *reader, FrameRange range, FramePrinter *printer,
                         GError **error) {
    if (!stream_resolve_range(reader, &range, error)) {
        return false;
    }
    uint32_t lost = 0;
    fputs(printer->list ? "[\n" : "", stdout);
    const bool done = stream_visit_frames(reader, range, visit_frame, printer, &lost, error);
    fputs(printer->list ? "]\n" : "", stdout);
    return done && !lost;
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *frame = NULL;
    g_autofree char *frames = NULL;
    gboolean json = false;
    const GOptionEntry options[] = {
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "List one frame's palette and commands", "N"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames, "List each of these frames", "A..B"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON, with every detail", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    FrameRange range;
    if (!operands || !frame_range_parse(frame, frames, &range, error)) {
        return false;
    }
    g_autoptr(StreamReader) reader = stream_open(operands[0], &cli_reporter, error);
    if (!reader) {
        return false;
    }
    if (frame || frames) {
        FramePrinter printer = {stream_atlas(reader), json, json && frames, 0};
        return print_frames(reader, range, &printer, error);
    }
    const uint32_t lost = stream_count_lost_frames(reader);
    if (json) {
        cli_print_json(describe_stream(reader, lost));
    } else {
        print_summary(reader, lost);
    }
    return true;
}

const Subcommand info_subcommand = {
    .name = "info",
    .operands = "STREAM",
    .summary = "Describe a stream, or list what a frame draws",
    .example = "spriteloom info zoomtext.loom --frame 100",
    .run = run,
};
