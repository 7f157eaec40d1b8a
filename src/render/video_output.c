#include "render/video_output.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "base/staging.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { COMPLAINT_LIMIT = 400 };

/* Each picture gets its own palette, so that ffmpeg need not hold the whole film in memory. */
static const char *const gif_options[] = {
    "-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1", "-f", "gif",
    NULL};

/* What every player takes: H.264, with even sides, and tagged so that colours are not guessed. */
static const char *const mp4_options[] = {
    /* clang-format off */
    "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd",
    "-c:v", "libx264", "-preset", "veryfast", "-crf", "15", "-pix_fmt", "yuv420p",
    "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
    "-movflags", "+faststart", "-f", "mp4", NULL,
    /* clang-format on */
};

struct VideoOutput {
    char *path;
    Staging *staging;
    Process *ffmpeg;
    int socket; /* unlike a pipe, it can report a dead reader with no signal; -1 once closed */
};

static GStrv arguments_for(const VideoSpec *spec, int input, const char *staged) {
    char rate[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(rate, sizeof rate, "%.6f", spec->rate);
    g_autofree char *size = g_strdup_printf("%ux%u", spec->width, spec->height);
    g_autofree char *source = g_strdup_printf("pipe:%d", input);
    /* The prefix keeps any name from being read as an option or a protocol. */
    g_autofree char *target = g_strconcat("file:", staged, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "ffmpeg", "-nostdin", "-loglevel", "error", "-f", "rawvideo",
                            "-pixel_format", "rgba", "-video_size", size, "-framerate", rate, "-i",
                            source, NULL);
    g_strv_builder_addv(builder,
                        (const char **)(spec->kind == VIDEO_GIF ? gif_options : mp4_options));
    g_strv_builder_add(builder, target);
    return g_strv_builder_end(builder);
}

VideoOutput *video_output_new(const VideoSpec *spec, GError **error) {
    g_autoptr(VideoOutput) output = g_new(VideoOutput, 1);
    *output = (VideoOutput){g_strdup(spec->path), .socket = -1};
    g_autofree char *folder = g_path_get_dirname(spec->path);
    g_autofree char *name = g_path_get_basename(spec->path);
    output->staging = file_check_writable(spec->path, error) ? staging_new(folder, error) : NULL;
    int ends[2];
    if (!output->staging || (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 &&
                             !error_set_errno(error, spec->path))) {
        return NULL;
    }
    output->socket = ends[0];
    g_auto(GStrv) argv = arguments_for(spec, ends[1], staging_path(output->staging, name));
    output->ffmpeg = process_start(
        &(ProcessSpec){(const char *const *)argv, .pass_fd = ends[1],
                       .remedy = "GIF and MP4 need it: get it from https://ffmpeg.org (Debian: apt "
                                 "install ffmpeg), or write PNG files."},
        error);
    close(ends[1]);
    if (!output->ffmpeg) {
        return NULL;
    }
    process_take_interrupts(output->ffmpeg);
    return g_steal_pointer(&output);
}

static int end_input(VideoOutput *output) {
    close(output->socket);
    output->socket = -1;
    return process_wait(output->ffmpeg);
}

static bool explain_failure(const VideoOutput *output, int status, GError **error) {
    if (process_interrupted()) {
        return error_set(error, "%s: interrupted, so not written.", output->path);
    }
    g_autofree char *complaint = process_output(output->ffmpeg, COMPLAINT_LIMIT);
    return error_set(error, "%s: not written, as ffmpeg stopped with status %d. %s", output->path,
                     status, g_strdelimit(complaint, "\n", ' '));
}

bool video_output_add(VideoOutput *output, const ColorPicture *picture, GError **error) {
    const char *bytes = (const char *)picture->pixels;
    for (size_t left = sizeof(Color) * picture->width * picture->height; left;) {
        const ssize_t sent = TEMP_FAILURE_RETRY(send(output->socket, bytes, left, MSG_NOSIGNAL));
        if (sent < 0) {
            return explain_failure(output, end_input(output), error);
        }
        bytes += sent;
        left -= (size_t)sent;
    }
    return true;
}

bool video_output_finish(VideoOutput *output, GError **error) {
    const int status = end_input(output);
    return status == 0 && !process_interrupted() ? staging_commit(output->staging, error)
                                                 : explain_failure(output, status, error);
}

void video_output_free(VideoOutput *output) {
    g_clear_pointer(&output->ffmpeg, process_free);
    if (output->socket >= 0) {
        close(output->socket);
    }
    g_clear_pointer(&output->staging, staging_free);
    g_free(output->path);
    g_free(output);
}
