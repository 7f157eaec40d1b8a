#include "launch/vice.h"

#include "base/files.h"

enum { FIRST_KEY_SET = 2 };
enum { KEY_LEFT = 0xff51, KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_RIGHT_CONTROL = 0xffe4 }; /* GDK's */

/* VICE saves only the settings that differ from its defaults. */
static bool user_has_chosen(const ViceSettings *settings) {
    g_autoptr(GKeyFile) config = vice_user_config();
    g_auto(GStrv) keys = g_key_file_get_keys(config, settings->section, NULL, NULL);
    for (GStrv key = keys; key && *key; key++) {
        if (g_str_has_prefix(*key, "JoyDevice") || g_str_has_prefix(*key, "KeySet")) {
            return true;
        }
    }
    return false;
}

bool vice_add_joystick(const Run *run, GStrvBuilder *arguments, GError **error) {
    const ViceSettings *settings = run->target->emulator_settings;
    if (!settings->joystick_port || user_has_chosen(settings)) {
        return true;
    }
    g_autofree char *path = g_build_filename(run->folder, "joystick", NULL);
    g_autofree char *text =
        g_strdup_printf("[%s]\nJoyDevice%u=%d\nKeySet1North=%d\nKeySet1South=%d\nKeySet1West=%d\n"
                        "KeySet1East=%d\nKeySet1Fire=%d\n",
                        settings->section, settings->joystick_port, FIRST_KEY_SET, KEY_UP, KEY_DOWN,
                        KEY_LEFT, KEY_RIGHT, KEY_RIGHT_CONTROL);
    g_strv_builder_add_many(arguments, "-addconfig", path, NULL);
    return file_write(path, text, strlen(text), error);
}
