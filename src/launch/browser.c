#include "launch/browser.h"

#include "base/error.h"
#include "base/files.h"
#include "base/process.h"
#include "launch/emulator.h"

#include <unistd.h>

static const char remedy[] = "Screenshots of a page need it: `apt install chromium`.";

enum { DOCUMENT_SIZE_LIMIT = 64 << 20 };

static bool check(const Run *run, GError **error) {
    if (run->standard == VIDEO_PAL) {
        return error_set_usage(error, "--pal: a web page always runs at 60 frames a second.");
    }
    return strstr(g_bytes_get_data(run->program, NULL), "<script id=\"program\"") ||
           error_set(error, "%s: is not a page that `spriteloom build` made.", run->name);
}

/* A browser reads the page after we have gone, so it is kept in the user's cache. */
static char *keep_page(const Run *run, GError **error) {
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "spriteloom", NULL);
    g_autofree char *name = g_path_get_basename(run->name);
    g_autofree char *page =
        g_strdup_printf("%s/%.*s.html", folder, (int)(strrchr(name, '.') - name), name);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        error_set_errno(error, folder);
        return NULL;
    }
    return file_copy(run->path, page, DOCUMENT_SIZE_LIMIT, error) ? g_steal_pointer(&page) : NULL;
}

static bool show(const Run *run, GError **error) {
    g_autofree char *page = check(run, error) ? keep_page(run, error) : NULL;
    if (!page) {
        return false;
    }
    g_autofree char *advice =
        g_strdup_printf("Get it with `apt install xdg-utils`, or open %s yourself.", page);
    const ProcessSpec spec = {.argv = (const char *const[]){"xdg-open", page, NULL},
                              .remedy = advice};
    g_autoptr(Process) opener = process_start(&spec, error);
    if (!opener) {
        return false;
    }
    process_take_interrupts(opener);
    return process_wait(opener) == 0 ||
           error_set(error, "no browser opened. Open %s yourself, or use --screenshot OUT.png.",
                     page);
}

static Process *start_chromium(const Run *run, uint32_t frames, GError **error) {
    g_autofree char *page = g_filename_to_uri(run->path, NULL, error);
    if (!page) {
        return NULL;
    }
    g_autofree char *address = g_strdup_printf("%s#screenshot=%u", page, frames);
    g_autofree char *profile = g_strconcat("--user-data-dir=", run->folder, "/profile", NULL);
    g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
    g_strv_builder_add_many(arguments, "chromium", "--headless", "--disable-gpu", "--disable-quic",
                            "--no-first-run", "--disable-background-networking",
                            "--disable-component-update", "--disable-sync", "--log-level=3",
                            profile, "--dump-dom", address, NULL);
    if (geteuid() == 0) {
        g_strv_builder_add(arguments, "--no-sandbox"); /* without which root cannot start it */
    }
    g_auto(GStrv) argv = g_strv_builder_end(arguments);
    g_auto(GStrv) environment = emulator_private_environment(run);
    const ProcessSpec spec = {.argv = (const char *const *)argv,
                              .environment = (const char *const *)environment,
                              .remedy = remedy};
    return process_start(&spec, error);
}

/* What lies between `opening` and the next `closing`; NULL if that is nothing. */
static char *text_after(const char *document, const char *opening, const char *closing) {
    const char *found = strstr(document, opening);
    const char *text = found ? found + strlen(opening) : "";
    const size_t length = strcspn(text, closing);
    return length ? g_strndup(text, length) : NULL;
}

static bool photograph(const Run *run, uint32_t frames, const char *png, GError **error) {
    g_autoptr(Process) chromium = check(run, error) ? start_chromium(run, frames, error) : NULL;
    if (!chromium) {
        return false;
    }
    process_take_interrupts(chromium);
    process_wait(chromium);
    g_autofree char *document = process_output(chromium, DOCUMENT_SIZE_LIMIT);
    g_autofree char *fault = text_after(document, "role=\"alert\">The program ", "<");
    if (fault) {
        return error_set(error, "%s: %s", run->name, fault);
    }
    g_autofree char *picture = text_after(document, "\"data:image/png;base64,", "\"");
    if (!picture) {
        return emulator_fail_with_log("chromium", chromium, error);
    }
    size_t size = 0;
    g_base64_decode_inplace(picture, &size);
    return file_write(png, picture, size, error);
}

static const char *program_for(G_GNUC_UNUSED const Target *target) {
    return "chromium";
}

const Emulator browser_emulator = {
    .program = program_for, .remedy = remedy, .show = show, .photograph = photograph};
