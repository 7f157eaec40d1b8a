#include "fake_machine.h"

#include "base/files.h"

/* Hands out a copy that the next read frees, so the sanitizer catches bytes kept too long. */
static const uint8_t *read_ram(void *context, uint32_t address, uint32_t size) {
    Fake *fake = context;
    g_clear_pointer(&fake->last_read, g_free);
    if ((uint64_t)address + size <= FAKE_RAM_SIZE) {
        fake->last_read = g_memdup2(fake->ram + address, size);
    }
    return fake->last_read;
}

static uint32_t read_register(void *context, Register name) {
    return ((Fake *)context)->registers[name];
}

static Beam beam(void *context) {
    return ((Fake *)context)->beam;
}

static void notice(void *context, const char *message) {
    g_string_append_printf(((Fake *)context)->notices, "%s\n", message);
}

static void assert_no_error(const GError *error) {
    if (error) {
        fail_msg("%s", error->message);
    }
}

Profile *fake_load(const char *source, GError **error) {
    assert_true(file_write("p.lua", source, strlen(source), NULL));
    return profile_load("p.lua", error);
}

Fake *fake_new(const char *fields) {
    Fake *fake = g_new0(Fake, 1);
    fake->ram[FAKE_SIGNATURE] = 'O';
    fake->ram[FAKE_SIGNATURE + 1] = 'K';
    fake->reporter = (Reporter){.notice = notice, .context = fake};
    fake->notices = g_string_new(NULL);
    fake->atlas = atlas_new();
    frame_init(&fake->frame);
    if (fields) {
        GError *error = NULL;
        g_autofree char *source = g_strdup_printf(
            "return { signature = {{ address = %d, bytes = 'OK' }}, %s }", FAKE_SIGNATURE, fields);
        fake->profile = fake_load(source, &error);
        assert_no_error(error);
    }
    const Machine machine = {fake, read_ram, read_register, beam, .will_draw = NULL};
    fake->recorder = recorder_new(fake->profile, &machine, fake->atlas, &fake->reporter);
    return fake;
}

Fake *fake_with_hook(const char *body) {
    g_autofree char *fields = g_strdup_printf(
        "hooks = { [%d] = function() draw.into(%d)\n%s\nend }", FAKE_HOOK, FAKE_SCREEN, body);
    return fake_new(fields);
}

void fake_free(Fake *fake) {
    recorder_free(fake->recorder);
    g_clear_pointer(&fake->profile, profile_free);
    atlas_free(fake->atlas);
    frame_clear(&fake->frame);
    g_string_free(fake->notices, true);
    g_free(fake->last_read);
    g_free(fake);
}

void fake_hit(Fake *fake, uint32_t address) {
    GError *error = NULL;
    recorder_instruction(fake->recorder, address, &error);
    assert_no_error(error);
}

guint fake_show(Fake *fake, uint32_t buffer) {
    GError *error = NULL;
    fake->frame.number++;
    recorder_end_frame(fake->recorder, buffer, &fake->frame, &error);
    assert_no_error(error);
    fake->beam = (Beam){0};
    return fake->frame.commands->len;
}

const Command *fake_command(const Fake *fake, guint index) {
    assert_true(index < fake->frame.commands->len);
    return &g_array_index(fake->frame.commands, Command, index);
}
