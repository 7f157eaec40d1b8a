/* clang, lld and binaryen, which make a program into one web page. */
#pragma once

#include "launch/target.h"

extern const Toolchain wasm_toolchain;
