#include "doctor/doctor.h"

#include "hatari/launcher.h"
#include "launch/emulator.h"
#include "launch/toolchain.h"
#include "render/context.h"

static void clear_finding(void *data) {
    Finding *finding = data;
    g_free(finding->job);
    g_free(finding->detail);
}

/* Takes `detail`. */
static void add(GArray *findings, const char *job, bool ready, char *detail) {
    const Finding finding = {g_strdup(job), ready, detail};
    g_array_append_val(findings, finding);
}

static void find_programs(GArray *findings, const char *job, const char *const *programs,
                          const char *remedy) {
    for (const char *const *each = programs; *each; each++) {
        g_autofree char *path = g_find_program_in_path(*each);
        if (!path) {
            add(findings, job, false, g_strdup_printf("%s is not on PATH. %s", *each, remedy));
            return;
        }
    }
    add(findings, job, true, g_find_program_in_path(programs[0]));
}

static void examine_target(GArray *findings, const Target *target) {
    g_autofree char *build = g_strconcat("build ", target->name, NULL);
    g_autofree char *run = g_strconcat("run ", target->name, NULL);
    find_programs(findings, build, target->toolchain->programs, target->toolchain->remedy);
    find_programs(findings, run, (const char *[]){target->emulator->program(target), NULL},
                  target->emulator->remedy);
}

static void examine_hatari(GArray *findings) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Launcher) launcher = launcher_new(&error);
    if (!launcher) {
        add(findings, "capture", false, g_strdup(error->message));
    } else if (launcher_obstacle(launcher)) {
        add(findings, "capture", true,
            g_strdup_printf("through the debugger, which is slower and cannot play live or "
                            "discover: %s.",
                            launcher_obstacle(launcher)));
    } else {
        add(findings, "capture", true, g_strdup_printf("Hatari %s", launcher_version(launcher)));
    }
}

static void examine_opengl(GArray *findings) {
    g_autoptr(GError) error = NULL;
    g_autoptr(HeadlessContext) context = headless_context_new(&error);
    add(findings, "render", context,
        g_strdup(context ? headless_context_device(context) : error->message));
}

GArray *doctor_examine(void) {
    GArray *findings = g_array_new(false, false, sizeof(Finding));
    g_array_set_clear_func(findings, clear_finding);
    for (size_t i = 0; target_at(i); i++) {
        examine_target(findings, target_at(i));
    }
    examine_hatari(findings);
    examine_opengl(findings);
    find_programs(findings, "render video", (const char *[]){"ffmpeg", NULL},
                  "Get it with `apt install ffmpeg`.");
    return findings;
}
