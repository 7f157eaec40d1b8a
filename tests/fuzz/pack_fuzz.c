#include "fuzz.h"

#include "pack/manifest.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    GError *error = NULL;
    g_autoptr(PaletteTable) table = manifest_read(as_file(data, size), &error);
    check_outcome(table, &error);
    return 0;
}
