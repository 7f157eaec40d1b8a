#include "testing.h"

#include "base/files.h"

#include <unistd.h>

int enter_scratch_folder(void **state) {
    *state = scratch_folder_new(NULL);
    return chdir(*state);
}

int leave_scratch_folder(void **state) {
    scratch_folder_free(*state);
    return chdir("/");
}

void assert_error_says(GError **error, const char *text) {
    assert_non_null(*error);
    if (!strstr((*error)->message, text)) {
        fail_msg("\"%s\" does not contain \"%s\"", (*error)->message, text);
    }
    g_clear_error(error);
}
