#include "fuzz.h"

#include "input/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GError *error = NULL;
    g_autoptr(InputScript) script = input_script_read(as_file(data, size), &error);
    check_outcome(script, &error);
    return 0;
}
