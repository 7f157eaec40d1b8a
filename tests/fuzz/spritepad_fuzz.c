#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_importer(import_spritepad, data, size);
    return 0;
}
