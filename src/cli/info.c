#include "base/number.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "picture/rect.h"
#include "stream/describe.h"

#include <inttypes.h>

typedef struct {
    const Atlas *atlas;
    bool json, list;
    uint32_t printed;
    /* Each narrows what is said of a frame. */
    bool has_pixel, has_command, unexplained;
    uint32_t x, y, command;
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

static void print_numbered(const Frame *frame, const Atlas *atlas, uint32_t index) {
    printf("%5u  ", index);
    print_command(&g_array_index(frame->commands, Command, index), frame, atlas);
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
        print_numbered(frame, atlas, i);
    }
}

static void print_pixel(const FramePrinter *printer, const Frame *frame) {
    const uint32_t count = printer->has_command ? printer->command + 1 : UINT32_MAX;
    g_auto(PixelHistory) pixel =
        pixel_history(frame, printer->atlas, count, (int32_t)printer->x, (int32_t)printer->y);
    if (printer->json) {
        cli_print_json(describe_pixel(frame, printer->atlas, &pixel));
        return;
    }
    printf("frame     %u\npixel     %d,%d is colour %u, %s\n", frame->number, pixel.x, pixel.y,
           pixel.shown, color_text(pixel.color).text);
    const bool is_unexplained = pixel.drawn != pixel.shown && !printer->has_command;
    printf("commands  %u, which leave colour %u%s\n", pixel.touches->len, pixel.drawn,
           is_unexplained ? ": no hook explains this pixel" : "");
    for (guint i = 0; i < pixel.touches->len; i++) {
        print_numbered(frame, printer->atlas, g_array_index(pixel.touches, Touch, i).command);
    }
    const Touch *top = pixel_history_top(&pixel);
    if (top) {
        printf("on top    command %u\n", top->command);
    }
}

static void print_unexplained(const FramePrinter *printer, const Frame *frame) {
    g_auto(Unexplained) found = unexplained_find(frame, printer->atlas);
    if (printer->json) {
        cli_print_json(describe_unexplained(frame, &found));
        return;
    }
    printf("frame %u: %u pixels unexplained", frame->number, found.count);
    if (found.count) {
        printf(", within %dx%d at %d,%d", found.bounds.width, found.bounds.height, found.bounds.x,
               found.bounds.y);
    }
    putchar('\n');
}

static bool check_frame_has(const FramePrinter *printer, const Frame *frame, GError **error) {
    const IndexedPicture *picture = &frame->picture;
    if (printer->has_pixel && (printer->x >= picture->width || printer->y >= picture->height)) {
        return error_set(error, "--pixel %u,%u: frame %u is %ux%u, counted from 0,0.", printer->x,
                         printer->y, frame->number, picture->width, picture->height);
    }
    return !printer->has_command || printer->command < frame->commands->len ||
           error_set(error, "--command %u: frame %u has %u commands, counted from 0.",
                     printer->command, frame->number, frame->commands->len);
}

/* A JSON list is printed as it goes, so that a long one needs no memory. */
static bool visit_frame(void *context, const Frame *frame, GError **error) {
    FramePrinter *printer = context;
    if (!check_frame_has(printer, frame, error)) {
        return false;
    }
    cli_end_progress();
    if (printer->printed++ && (printer->json || !printer->unexplained)) {
        puts(printer->json ? "," : "");
    }
    if (printer->unexplained) {
        print_unexplained(printer, frame);
    } else if (printer->has_pixel) {
        print_pixel(printer, frame);
    } else if (printer->has_command && printer->json) {
        cli_print_json(describe_one_command(frame, printer->atlas, printer->command));
    } else if (printer->has_command) {
        print_numbered(frame, printer->atlas, printer->command);
    } else if (printer->json) {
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

static bool parse_pixel(const char *text, FramePrinter *printer, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, ",", 0);
    if (g_strv_length(parts) != 2) {
        return error_set_usage(error, "--pixel: \"%s\" is not a place such as 160,100.", text);
    }
    return number_parse("--pixel", g_strstrip(parts[0]), 0, INT32_MAX, &printer->x, error) &&
           number_parse("--pixel", g_strstrip(parts[1]), 0, INT32_MAX, &printer->y, error);
}

static bool parse_question(const char *pixel, const char *command, bool has_frames,
                           FramePrinter *printer, GError **error) {
    printer->has_pixel = pixel;
    printer->has_command = command;
    if ((pixel || command || printer->unexplained) && !has_frames) {
        return error_set_usage(error, "say which frame to look into, with --frame or --frames.");
    }
    if ((pixel || command) && printer->unexplained) {
        return error_set_usage(error, "--unexplained is of the whole frame. Give it by itself.");
    }
    return (!pixel || parse_pixel(pixel, printer, error)) &&
           (!command || number_parse("--command", command, 0, INT32_MAX, &printer->command, error));
}

static bool run(const Subcommand *self, int argc, char **argv, GError **error) {
    g_autofree char *frame = NULL;
    g_autofree char *frames = NULL;
    g_autofree char *pixel = NULL;
    g_autofree char *command = NULL;
    gboolean unexplained = false;
    gboolean json = false;
    const GOptionEntry options[] = {
        {"frame", 0, 0, G_OPTION_ARG_STRING, &frame, "List one frame's palette and commands", "N"},
        {"frames", 0, 0, G_OPTION_ARG_STRING, &frames, "List each of these frames", "A..B"},
        {"pixel", 0, 0, G_OPTION_ARG_STRING, &pixel, "Tell what drew this pixel of it", "X,Y"},
        {"command", 0, 0, G_OPTION_ARG_STRING, &command,
         "Only this command; with --pixel, stop after it", "K"},
        {"unexplained", 0, 0, G_OPTION_ARG_NONE, &unexplained,
         "Count and place the pixels that no hook explains", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Print JSON, with every detail", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = cli_parse(self, options, argc, argv, 1, 1, error);
    FrameRange range;
    FramePrinter printer = {.json = json, .list = json && frames, .unexplained = unexplained};
    if (!operands || !frame_range_parse(frame, frames, &range, error) ||
        !parse_question(pixel, command, frame || frames, &printer, error)) {
        return false;
    }
    g_autoptr(StreamReader) reader = stream_open(operands[0], &cli_reporter, error);
    if (!reader) {
        return false;
    }
    if (frame || frames) {
        printer.atlas = stream_atlas(reader);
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
