#include "launch/vice.h"

#include "base/error.h"
#include "base/files.h"

enum { ROM_SIZE_LIMIT = 1 << 16 };
enum { SMALL_A = 1 * 8, CAPITAL_A = 65 * 8, ALPHABET = 26 * 8 }; /* bytes of a character set */

GKeyFile *vice_user_config(void) {
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "vice", "vicerc", NULL);
    GKeyFile *config = g_key_file_new();
    g_key_file_load_from_file(config, path, G_KEY_FILE_NONE, NULL);
    return config;
}

/* VICE writes its strings in quotes. */
static char *user_setting(GKeyFile *config, const char *section, const char *key,
                          const char *otherwise) {
    g_autofree char *value = key ? g_key_file_get_value(config, section, key, NULL) : NULL;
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

static const char *for_standard(const Run *run, const char *usual, const char *ntsc) {
    return ntsc && run->standard == VIDEO_NTSC ? ntsc : usual;
}

static GStrv user_rom_options(const Run *run) {
    const ViceSettings *settings = run->target->emulator_settings;
    g_autoptr(GKeyFile) config = vice_user_config();
    g_auto(GStrv) folders = search_path(settings, config);
    g_autoptr(GStrvBuilder) options = g_strv_builder_new();
    for (const ViceRom *rom = settings->roms; rom->option; rom++) {
        g_autofree char *name = user_setting(config, settings->section, rom->resource,
                                             for_standard(run, rom->original, rom->original_ntsc));
        g_autofree char *path = find_rom(settings, folders, name);
        if (!path) {
            return NULL;
        }
        g_strv_builder_add_many(options, rom->option, path, NULL);
    }
    return g_strv_builder_end(options);
}

char *vice_rom_folder(const Run *run) {
    const ViceSettings *settings = run->target->emulator_settings;
    return g_build_filename(g_get_user_data_dir(), "vice", settings->rom_folder, NULL);
}

bool vice_uses_stubs(const Run *run) {
    const ViceSettings *settings = run->target->emulator_settings;
    g_auto(GStrv) own = user_rom_options(run);
    return !own && !g_path_is_absolute(settings->roms[0].free);
}

static char *make_stand_in(const Run *run, const ViceRom *rom, GError **error) {
    g_autofree char *path = g_strconcat(run->folder, "/rom", rom->option, NULL);
    g_autofree uint8_t *bytes = g_malloc0(rom->size);
    if (rom->free) {
        const size_t half = rom->size / 2;
        g_autoptr(GBytes) file = file_read(rom->free, ROM_SIZE_LIMIT, error);
        if (!file) {
            return NULL;
        }
        if (g_bytes_get_size(file) < rom->second_half + half) {
            error_set(error, "%s: is too short. Install open-roms again.", rom->free);
            return NULL;
        }
        const uint8_t *source = g_bytes_get_data(file, NULL);
        memcpy(bytes, source, half);
        memcpy(bytes + half, source + rom->second_half, half);
        if (rom->swaps_cases) {
            memcpy(bytes + half + SMALL_A, source + rom->second_half + CAPITAL_A, ALPHABET);
            memcpy(bytes + half + CAPITAL_A, source + rom->second_half + SMALL_A, ALPHABET);
        }
    }
    return file_write(path, bytes, rom->size, error) ? g_steal_pointer(&path) : NULL;
}

static char *stand_in(const Run *run, const ViceRom *rom, GError **error) {
    const char *name = for_standard(run, rom->free, rom->free_ntsc);
    if (name && !g_path_is_absolute(name)) {
        g_autofree char *stubs = installed_path("share/spriteloom/roms");
        return g_build_filename(stubs, name, NULL);
    }
    if (name && !g_file_test(name, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *folder = vice_rom_folder(run);
        error_set(error,
                  "VICE has no ROMs. Put the originals in %s, or get the free ones with "
                  "`apt install open-roms`.",
                  folder);
        return NULL;
    }
    return rom->size ? make_stand_in(run, rom, error) : g_strdup(name);
}

bool vice_add_roms(const Run *run, GStrvBuilder *arguments, GError **error) {
    const ViceSettings *settings = run->target->emulator_settings;
    g_auto(GStrv) own = user_rom_options(run);
    if (own) {
        g_strv_builder_addv(arguments, (const char **)own);
        return true;
    }
    /* Where the emulator is missing too, that is the thing to say first. */
    g_autofree char *emulator = g_find_program_in_path(settings->program);
    g_strv_builder_addv(arguments, (const char **)settings->stub_options);
    for (const ViceRom *rom = settings->roms; emulator && rom->option; rom++) {
        g_autofree char *path = stand_in(run, rom, error);
        if (!path) {
            return false;
        }
        g_strv_builder_add_many(arguments, rom->option, path, NULL);
    }
    return true;
}
