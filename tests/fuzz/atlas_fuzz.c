#include "fuzz.h"

static bool import_beside_sheets(GBytes *file, Artwork *artwork, GError **error) {
    return import_atlas(file, "tests/stored/atlas", artwork, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_importer(import_beside_sheets, data, size);
    return 0;
}
