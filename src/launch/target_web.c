#include "launch/browser.h"
#include "launch/wasm.h"

const Target target_web = {
    .name = "web",
    .extension = ".html",
    .folders = {"web", "common"},
    .native_sources = (const char *const[]){"sprites", NULL},
    .toolchain = &wasm_toolchain,
    .emulator = &browser_emulator,
};
