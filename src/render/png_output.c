#include "render/png_output.h"

#include "base/error.h"
#include "base/files.h"
#include "picture/png.h"

/* Each thread holds a picture, which may be 256 MB. */
enum { THREAD_LIMIT = 8 };

typedef struct {
    ColorPicture picture;
    GArray *numbers; /* of uint32_t: the frames that look like this */
    GError *error;
} Job;

struct PngOutput {
    char *path;
    PngNaming naming;
    GThreadPool *threads;
    GAsyncQueue *idle_jobs;
    Job *open_job; /* being filled, or collecting repeats */
};

char *png_output_path(const char *path, PngNaming naming, uint32_t number) {
    if (naming == PNG_ONE_FILE) {
        return g_strdup(path);
    }
    if (naming == PNG_NUMBERED) {
        const char *extension = strrchr(path, '.');
        return g_strdup_printf("%.*s-%06u%s", (int)(extension - path), path, number, extension);
    }
    g_autofree char *name = g_strdup_printf("frame-%06u.png", number);
    return g_build_filename(path, name, NULL);
}

static char *path_of(const PngOutput *output, const Job *job, guint nth) {
    return png_output_path(output->path, output->naming,
                           g_array_index(job->numbers, uint32_t, nth));
}

static void write_files(const PngOutput *output, Job *job) {
    g_autofree char *first = path_of(output, job, 0);
    if (!png_save_color(first, &job->picture, &job->error) || job->numbers->len == 1) {
        return;
    }
    g_autoptr(GBytes) png = file_read(first, SIZE_MAX, &job->error);
    for (guint i = 1; !job->error && i < job->numbers->len; i++) {
        g_autofree char *copy = path_of(output, job, i);
        file_write(copy, g_bytes_get_data(png, NULL), g_bytes_get_size(png), &job->error);
    }
}

static void run_job(void *job, void *context) {
    const PngOutput *output = context;
    write_files(output, job);
    g_async_queue_push(output->idle_jobs, job);
}

static void free_job(void *data) {
    Job *job = data;
    color_picture_clear(&job->picture);
    g_array_unref(job->numbers);
    g_clear_error(&job->error);
    g_free(job);
}

PngOutput *png_output_new(const char *path, PngNaming naming, GError **error) {
    if (naming == PNG_FOLDER && g_mkdir_with_parents(path, 0777) != 0) {
        error_set_errno(error, path);
        return NULL;
    }
    const int thread_count = MIN((int)g_get_num_processors(), THREAD_LIMIT);
    PngOutput *output = g_new0(PngOutput, 1);
    output->path = g_strdup(path);
    output->naming = naming;
    output->threads = g_thread_pool_new(run_job, output, thread_count, FALSE, NULL);
    output->idle_jobs = g_async_queue_new_full(free_job);
    for (int i = 0; i <= thread_count; i++) {
        Job *job = g_new0(Job, 1);
        job->numbers = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        g_async_queue_push(output->idle_jobs, job);
    }
    return output;
}

static void submit_open_job(PngOutput *output) {
    if (output->open_job) {
        g_thread_pool_push(output->threads, g_steal_pointer(&output->open_job), NULL);
    }
}

static bool take_result(Job *job, GError **error) {
    if (job->error) {
        g_propagate_error(error, g_steal_pointer(&job->error));
        return false;
    }
    return true;
}

ColorPicture *png_output_next(PngOutput *output, uint32_t number, GError **error) {
    submit_open_job(output);
    Job *job = output->open_job = g_async_queue_pop(output->idle_jobs);
    g_array_set_size(job->numbers, 0);
    g_array_append_val(job->numbers, number);
    return take_result(job, error) ? &job->picture : NULL;
}

void png_output_repeat(PngOutput *output, uint32_t number) {
    g_array_append_val(output->open_job->numbers, number);
}

static void wait_for_threads(PngOutput *output) {
    if (output->threads) {
        g_thread_pool_free(g_steal_pointer(&output->threads), FALSE, TRUE);
    }
}

bool png_output_finish(PngOutput *output, GError **error) {
    submit_open_job(output);
    wait_for_threads(output);
    bool written = true;
    for (Job *job; written && (job = g_async_queue_try_pop(output->idle_jobs)); free_job(job)) {
        written = take_result(job, error);
    }
    return written;
}

void png_output_free(PngOutput *output) {
    wait_for_threads(output);
    g_clear_pointer(&output->open_job, free_job);
    g_async_queue_unref(output->idle_jobs);
    g_free(output->path);
    g_free(output);
}
