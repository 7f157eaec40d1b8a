/* What every unit test includes: cmocka, and fixtures for files and errors. */
#pragma once

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test that runs inside a new empty folder, which is removed afterwards. */
#define unit_test_in_scratch_folder(test)                                                          \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, leave_scratch_folder)

int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* Asserts that `*error` is set and its message contains `text`, then clears it. */
void assert_error_says(GError **error, const char *text);
