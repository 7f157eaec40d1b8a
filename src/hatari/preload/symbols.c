#include "hatari/preload/symbols.h"

#include "base/error.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    const char *name;
    size_t size; /* 0 for a function */
} Expected;

#define EXPECT_VARIABLE(type, name) {#name, sizeof(type)},
#define EXPECT_FUNCTION(type, name, parameters) {#name, 0},
static const Expected expected[] = {HATARI_VARIABLES(EXPECT_VARIABLE)
                                        HATARI_FUNCTIONS(EXPECT_FUNCTION)};

bool symbols_present(void) {
    return &regs != NULL;
}

static bool check_symbol(const Expected *symbol, GError **error) {
    void *address = dlsym(RTLD_DEFAULT, symbol->name);
    Dl_info info;
    const ElfW(Sym) *entry = NULL;
    if (!address || !dladdr1(address, &info, (void **)&entry, RTLD_DL_SYMENT) || !entry) {
        return error_set(error, "it does not export `%s`", symbol->name);
    }
    if (symbol->size && entry->st_size != symbol->size) {
        return error_set(error, "its `%s` has %zu bytes, not %zu", symbol->name,
                         (size_t)entry->st_size, symbol->size);
    }
    return true;
}

bool symbols_check(GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        if (!check_symbol(&expected[i], error)) {
            return false;
        }
    }
    return true;
}

bool make_writable(void *table, size_t size, GError **error) {
    const size_t into_page = (uintptr_t)table % (uintptr_t)getpagesize();
    if (mprotect((char *)table - into_page, size + into_page, PROT_READ | PROT_WRITE) != 0) {
        return error_set_errno(error, "its tables cannot be changed");
    }
    return true;
}
