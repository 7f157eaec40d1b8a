#include "launch/target.h"

#include "base/error.h"

extern const Target target_vic20;
extern const Target target_atari8;
extern const Target target_c64;
extern const Target target_c128;
extern const Target target_mega65;
extern const Target target_pet;
extern const Target target_nes;
extern const Target target_x16;
extern const Target target_web;

static const Target *const targets[] = {
    &target_vic20, &target_atari8, &target_c64, &target_c128, &target_mega65,
    &target_pet,   &target_nes,    &target_x16, &target_web,
};

const Target *target_at(size_t index) {
    return index < G_N_ELEMENTS(targets) ? targets[index] : NULL;
}

const Target *target_find(const char *name, GError **error) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        if (name && g_ascii_strcasecmp(name, targets[i]->name) == 0) {
            return targets[i];
        }
        g_string_append_printf(names, " %s", targets[i]->name);
    }
    if (name) {
        error_set_usage(error, "there is no target \"%s\". The targets are:%s.", name, names->str);
    } else {
        error_set_usage(error, "name the machine with --target. The targets are:%s.", names->str);
    }
    return NULL;
}

const Target *target_find_model(const Target *target, const char *name, GError **error) {
    if (!name) {
        return target;
    }
    if (!target->models) {
        error_set_usage(error, "the %s has only one model. Leave out --model.", target->name);
        return NULL;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Target *const *each = target->models; *each; each++) {
        if (g_ascii_strcasecmp(name, (*each)->model) == 0) {
            return *each;
        }
        g_string_append_printf(names, " %s", (*each)->model);
    }
    error_set_usage(error, "the %s has no model \"%s\". Its models are:%s.", target->name, name,
                    names->str);
    return NULL;
}

bool target_is_twin_name(const char *name) {
    static const char *const machines[] = {"vic20", "c64",    "pet", "c128",  "atari8", "nes",
                                           "x16",   "mega65", "web", "cells", "vic2",   NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_strv_contains(machines, lower);
}
