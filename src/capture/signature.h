/* Looks for a profile's signature in RAM. Private to this module. */
#pragma once

#include "capture/declarations.h"
#include "capture/machine.h"

/* NULL if the signature holds `shift` bytes from where it was declared. */
const SignaturePart *signature_mismatch(const Profile *profile, const Machine *machine,
                                        int32_t shift);

/* Sets `shift` to the first at which it holds, trying 0 before any other. Needs `machine->ram`. */
bool signature_search(const Profile *profile, const Machine *machine, int32_t *shift);
