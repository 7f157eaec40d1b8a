/* A profile: the Lua file that knows one program (docs/profiles.md).
 *
 * Loading runs the file's top level and checks all that it declares. It needs no machine, so a
 * mistake shows before an emulator starts. A profile must stay on the thread that loaded it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Profile Profile;

/* Where the installed profiles are. A process other than the tool is told through the variable. */
#define PROFILE_FOLDER_VARIABLE "SPRITELOOM_PROFILES"
char *profile_folder(void);

/* The path of an installed profile's NAME, or of FILE.lua. An unknown name lists those known. */
char *profile_find(const char *name_or_file, GError **error);

Profile *profile_load(const char *path, GError **error);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

/* The name that it gives itself, or else its file's. */
const char *profile_name(const Profile *profile);

/* Whether it works only on a machine that can trace. */
bool profile_needs_tracing(const Profile *profile);

/* The addresses to report to recorder_instruction: even, below 16 MiB, in rising order. */
const uint32_t *profile_hook_addresses(const Profile *profile, size_t *count);
