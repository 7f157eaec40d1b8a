#include "launch/vice.h"

#include "base/error.h"

/* VICE writes its strings in quotes. */
static char *user_setting(GKeyFile *config, const char *section, const char *key,
                          const char *otherwise) {
    g_autofree char *value = g_key_file_get_value(config, section, key, NULL);
    return value ? g_strstrip(g_strdelimit(g_steal_pointer(&value), "\"", ' '))
                 : g_strdup(otherwise);
}

static GStrv search_path(const ViceSettings *settings, GKeyFile *config) {
    g_autofree char *found = g_find_program_in_path(settings->program);
    g_autofree char *bin = g_path_get_dirname(found ? found : "/usr/bin/");
    g_autofree char *standard =
        g_strdup_printf("%s/vice:%s/../share/vice:%s", g_get_user_data_dir(), bin, bin);
    g_autofree char *setting = user_setting(config, settings->section, "Directory", "$$");
    g_autoptr(GString) path = g_string_new(setting);
    g_string_replace(path, "$$", standard, 0);
    return g_strsplit(path->str, ":", -1);
}

static char *find_rom(const ViceSettings *settings, GStrv folders, const char *name) {
    for (; *folders; folders++) {
        g_autofree char *path = g_path_is_absolute(name)
                                    ? g_strdup(name)
                                    : g_build_filename(*folders, settings->rom_folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
            return g_steal_pointer(&path);
        }
    }
    return NULL;
}

static GStrv user_rom_options(const ViceSettings *settings) {
    g_autofree char *config_path =
        g_build_filename(g_get_user_config_dir(), "vice", "vicerc", NULL);
    g_autoptr(GKeyFile) config = g_key_file_new();
    g_key_file_load_from_file(config, config_path, G_KEY_FILE_NONE, NULL);
    g_auto(GStrv) folders = search_path(settings, config);
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    for (const ViceRom *rom = settings->roms; rom->option; rom++) {
        g_autofree char *name =
            user_setting(config, settings->section, rom->resource, rom->original);
        g_autofree char *path = find_rom(settings, folders, name);
        if (!path) {
            return NULL;
        }
        g_strv_builder_add_many(options, rom->option, path, NULL);
    }
    return g_strv_builder_end(options);
}

bool vice_add_roms(const ViceSettings *settings, GStrvBuilder *arguments, GError **error) {
    g_auto(GStrv) own = user_rom_options(settings);
    if (own) {
        g_strv_builder_addv(arguments, (const char **)own);
        return true;
    }
    for (const ViceRom *rom = settings->roms; rom->option; rom++) {
        /* Where the emulator is missing too, that is the thing to say first. */
        g_autofree char *emulator = g_find_program_in_path(settings->program);
        if (emulator && !g_file_test(rom->free, G_FILE_TEST_IS_REGULAR)) {
            return error_set(error, "VICE has no ROMs. Put the originals in %s/vice/%s, or %s",
                             g_get_user_data_dir(), settings->rom_folder, settings->rom_remedy);
        }
        g_strv_builder_add_many(arguments, rom->option, rom->free, NULL);
    }
    return true;
}
