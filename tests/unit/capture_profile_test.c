/* Loading profiles, and what one from a stranger can and cannot do. */
#include "fake_machine.h"

#include "stream/limits.h"

#define SIGNED "return { signature = {{ address = 0, bytes = 'A' }}, "

typedef struct {
    const char *source, *message;
} Mistake;

static void assert_hooks_fail(const Mistake *mistakes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Fake) fake = fake_with_hook(mistakes[i].source);
        fake->frame.number = 40;
        fake_show(fake, 0);
        GError *error = NULL;
        assert_false(recorder_instruction(fake->recorder, FAKE_HOOK, &error));
        if (!g_str_has_prefix(error->message, "p.lua:2: frame 42: ")) {
            fail_msg("%s gave %s", mistakes[i].source, error->message);
        }
        assert_error_says(&error, mistakes[i].message);
    }
}

static void a_windows_file_loads_and_lists_its_hooks_in_order(void **state) {
    g_autoptr(Profile) profile =
        fake_load("\xef\xbb\xbf-- note\r\nlocal function f() end\r\n" SIGNED
                  "regions = { font = { address = '$9DC0', width = 16, height = 2, count = 1,"
                  "format = { mask = 'First' } } },"
                  "hooks = { ['$900'] = f, [2] = f, [0x40] = f } }\r\n",
                  NULL);
    assert_non_null(profile);
    assert_string_equal(profile_name(profile), "p");
    size_t count = 0;
    const uint32_t *addresses = profile_hook_addresses(profile, &count);
    assert_int_equal(count, 3);
    assert_memory_equal(addresses, ((uint32_t[]){2, 0x40, 0x900}), 3 * sizeof(uint32_t));
}

static void profiles_are_found_by_name_or_file(void **state) {
    GError *error = NULL;
    g_autofree char *installed = profile_find("Xenon2", NULL);
    assert_true(g_str_has_suffix(installed, "share/spriteloom/profiles/xenon2.lua"));
    assert_null(profile_find("xenon", &error));
    assert_error_says(&error, "xenon2");
    assert_null(profile_find("mine.LUA", &error));
    assert_error_says(&error, "mine.LUA: No such file");
}

static void mistakes_in_a_file_are_named_on_loading(void **state) {
    const Mistake mistakes[] = {
        {"", "p.lua: a profile must end with return"},
        {"\r\n\r\nx = = 1", "p.lua:3: unexpected symbol"},
        {"\x1bLua", "precompiled"},
        {"\xff\xfer", "UTF-16"},
        {"\nx = ram.u8(0)", "p.lua:2: no program is running"},
        {"return {}", "'signature' is missing"},
        {"return { signature = {} }", "must be a list"},
        {"return { signature = { address = 0, bytes = 'A' } }", "must be a list"},
        {"return { signature = {{ address = 0, bytes = '' }} }", "needs a byte"},
        {"return { signature = {{ address = 'O', bytes = 'A' }} }", "an address, not \"O\""},
        {"x = $9DC0", "Write an address as 0x9dc0"},
        {SIGNED "hooks = { [16] = print, ['$10'] = print } }", "0x10 is there in two spellings"},
        {SIGNED "hook = {} }", "unknown field 'hook'. It takes name, signature, regions, hooks"},
        {SIGNED "hooks = { [0x101] = print } }", "0x101 is not an even address"},
        {SIGNED "hooks = { draw = print } }", "draw is not an even address"},
        {SIGNED "hooks = { [0x100] = 1 } }", "[0x100] must be a function"},
        {SIGNED "regions = {{}} }", "each needs a name"},
        {SIGNED "regions = { font = { address = 0, width = 16, height = 2 } } }",
         "regions.font: 'count' is missing"},
        {SIGNED "regions = { font = { address = 0, width = 0, height = 2, count = 1 } } }",
         "not 0 by 2"},
        {SIGNED "regions = { font = { address = 0, width = 16, height = 2, count = 1,"
                "format = { mask = 'left' } } } }",
         "one of none, first, last"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        GError *error = NULL;
        assert_null(fake_load(mistakes[i].source, &error));
        assert_error_says(&error, mistakes[i].message);
    }
}

static void mistakes_in_a_hook_give_file_line_and_frame(void **state) {
    const Mistake mistakes[] = {
        {"local x = nil + 1", "arithmetic on a nil value"},
        {"error({})", "no text"},
        {"error('a\\27[2Jb', 0)", "a [2Jb"},
        {"local function f() return 1 + f() end f()", "64 MiB"},
        {"local x = cpu.d8", "cpu.d8 is no register"},
        {"cpu.d0 = 1", "cannot change"},
        {"pcall(ram.u16, 0x1ffff)", "2-byte read at 0x1ffff is outside RAM"},
        {"ram.u8(-1)", "-1 is outside RAM"},
        {"ram.bytes(0, 1 << 32)", "outside RAM"},
        {"draw.point(1, 2, 3)", "needs a table"},
        {"draw.point { 1, 2, 3 }", "has no name"},
        {"draw.point { x = 1, y = 2, colour = 3 }", "unknown field 'colour'"},
        {"draw.point { x = 1.5, y = 2, color = 3 }", "'x' must be a whole number"},
        {"draw.point { x = 1, y = 2, color = 16 }", "from 0 to 15, not 16"},
        {"draw.point { x = 1, y = 2, color = 1, ideal_x = 0/0 }", "'ideal_x' must be a number"},
        {"draw.fill { color = 1, blend = 'xor' }", "one of opaque, masked, or, solid, behind"},
        {"draw.into(0, 4096, 1)", "not from 1 to 1024"},
        {"draw.sprite { x = 0, y = 0, region = 'a', index = 0 }", "no region 'a'"},
        {"draw.sprite { x = 0, y = 0, region = 'a', index = 0, width = 1 }", "'width' does not go"},
        {"draw.sprite { x = 0, y = 0, blend = 'solid' }", "'color' is missing"},
        {"draw.sprite { x = 0, y = 0, address = 0x1fffe, width = 16, height = 1 }", "outside RAM"},
    };
    assert_hooks_fail(mistakes, G_N_ELEMENTS(mistakes));
}

static void nothing_reaches_outside_the_sandbox(void **state) {
    g_autoptr(Fake) fake = fake_with_hook(
        "print(io, os, package, require, debug, load, loadfile, dofile, coroutine, string.dump)");
    fake_hit(fake, FAKE_HOOK);
    assert_string_equal(fake->notices->str,
                        "p.lua:2: frame 1: nil nil nil nil nil nil nil nil nil nil\n");
}

static void time_and_memory_are_bounded_even_under_pcall(void **state) {
    const Mistake mistakes[] = {
        {"while true do pcall(function() while true do end end) end", "more than 500 ms"},
        {"pcall(string.find, ('a'):rep(99), ('a*'):rep(99) .. 'b')", "more than 500 ms"},
        {"setmetatable({}, { __gc = function() while true do end end }) while true do local t = {} "
         "end",
         "more than 500 ms"},
        {"pcall(string.rep, 'a', 1 << 30)", "64 MiB"},
        {"local s, t = ('a'):rep(1 << 20), {} for i = 1, 99 do t[i] = s .. i end", "64 MiB"},
    };
    assert_hooks_fail(mistakes, G_N_ELEMENTS(mistakes));
}

static void a_full_atlas_stops_the_profile(void **state) {
    g_autoptr(Fake) fake =
        fake_with_hook("pcall(draw.sprite, { x = 0, y = 0, address = 0, width = 16, height = 1 })");
    atlas_pad(fake->atlas, ATLAS_SPRITE_LIMIT);
    GError *error = NULL;
    assert_false(recorder_instruction(fake->recorder, FAKE_HOOK, &error));
    assert_true(g_str_has_prefix(error->message, "p.lua:2: frame 1: "));
    assert_error_says(&error, "atlas");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        unit_test_in_scratch_folder(a_windows_file_loads_and_lists_its_hooks_in_order),
        unit_test_in_scratch_folder(profiles_are_found_by_name_or_file),
        unit_test_in_scratch_folder(mistakes_in_a_file_are_named_on_loading),
        unit_test_in_scratch_folder(mistakes_in_a_hook_give_file_line_and_frame),
        unit_test_in_scratch_folder(nothing_reaches_outside_the_sandbox),
        unit_test_in_scratch_folder(time_and_memory_are_bounded_even_under_pcall),
        unit_test_in_scratch_folder(a_full_atlas_stops_the_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
