#include "capture/signature.h"

const SignaturePart *signature_mismatch(const Profile *profile, const Machine *machine,
                                        int32_t shift) {
    for (guint i = 0; i < profile->signature->len; i++) {
        const SignaturePart *part = &g_array_index(profile->signature, SignaturePart, i);
        const uint8_t *bytes =
            machine->read_ram(machine->context, part->address + (uint32_t)shift, part->size);
        if (!bytes || memcmp(bytes, part->bytes, part->size) != 0) {
            return part;
        }
    }
    return NULL;
}

bool signature_search(const Profile *profile, const Machine *machine, int32_t *shift) {
    if (!signature_mismatch(profile, machine, 0)) {
        *shift = 0;
        return true;
    }
    const SignaturePart *first = &g_array_index(profile->signature, SignaturePart, 0);
    const uint8_t *start = machine->ram.bytes;
    const uint8_t *end = start + machine->ram.size;
    for (const uint8_t *at = start;
         (at = memmem(at, (size_t)(end - at), first->bytes, first->size)); at++) {
        const int32_t distance = (int32_t)(at - start) - (int32_t)first->address;
        if (distance % 2 == 0 && !signature_mismatch(profile, machine, distance)) {
            *shift = distance;
            return true;
        }
    }
    return false;
}
