#include "art/bank.h"
#include "art/c_text.h"
#include "art/inks.h"
#include "base/error.h"
#include "base/files.h"
#include "base/staging.h"
#include "picture/png.h"

void art_options_clear(ArtOptions *options) {
    import_options_clear(&options->import);
    g_clear_pointer(&options->flips, g_strfreev);
}

bool art_options_are_given(const ArtOptions *options) {
    const ImportOptions *import = &options->import;
    return options->flips || options->strict || import->size || import->margin || import->spacing ||
           import->key || import->tags || import->only;
}

static Pool pool_new(void) {
    return (Pool){g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                  g_hash_table_new(g_bytes_hash, g_bytes_equal)};
}

int pool_find(const Pool *pool, const void *data, size_t size) {
    g_autoptr(GBytes) key = g_bytes_new_static(data, size);
    return GPOINTER_TO_INT(g_hash_table_lookup(pool->indices, key)) - 1;
}

unsigned pool_add(Pool *pool, const void *data, size_t size) {
    const int found = pool_find(pool, data, size);
    if (found >= 0) {
        return (unsigned)found;
    }
    GBytes *item = g_bytes_new(data, size);
    g_ptr_array_add(pool->items, item);
    g_hash_table_insert(pool->indices, item, GUINT_TO_POINTER(pool->items->len));
    return pool->items->len - 1;
}

ArtBank *art_convert(const ArtRequest *request, const Reporter *reporter, GError **error) {
    g_autoptr(ArtBank) bank = g_new(ArtBank, 1);
    *bank = (ArtBank){
        .machine = art_machine_find(request->target),
        .sheets = g_ptr_array_new_with_free_func((GDestroyNotify)art_sheet_free),
        .patches = g_ptr_array_new_with_free_func((GDestroyNotify)patch_free),
        .shapes = g_array_new(false, false, sizeof(Shape)),
        .steps = g_array_new(false, false, sizeof(Step)),
        .first_steps = g_array_new(false, false, sizeof(int)),
        .tiles = pool_new(),
        .looks = pool_new(),
        .layouts = pool_new(),
        .animations = pool_new(),
    };
    if (!bank_read_sheets(bank, request, error) || !bank_cut_patches(bank, error)) {
        return NULL;
    }
    bank->colors = inks_choose(bank->patches, bank->machine);
    const bool fits = bank_make_looks(bank, error) && bank_make_animations(bank, error) &&
                      bank_review_losses(bank, request->options->strict, reporter, error);
    return fits ? g_steal_pointer(&bank) : NULL;
}

void art_bank_free(ArtBank *bank) {
    const Pool pools[] = {bank->tiles, bank->looks, bank->layouts, bank->animations};
    for (size_t i = 0; i < G_N_ELEMENTS(pools); i++) {
        g_hash_table_unref(pools[i].indices);
        g_ptr_array_unref(pools[i].items);
    }
    for (guint i = 0; i < bank->shapes->len; i++) {
        g_free(bank_shape(bank, i)->patches);
    }
    g_array_unref(bank->shapes);
    g_array_unref(bank->steps);
    g_array_unref(bank->first_steps);
    g_clear_pointer(&bank->colors, g_array_unref);
    g_ptr_array_unref(bank->patches);
    g_ptr_array_unref(bank->sheets);
    g_free(bank);
}

unsigned art_bank_shapes_needed(const ArtBank *bank) {
    const unsigned needed = bank->tiles.items->len + 1; /* shape 0 stays solid */
    return bank->machine->usual_shapes && needed > bank->machine->usual_shapes ? needed : 0;
}

bool art_is_generated(const char *path) {
    g_autoptr(GBytes) text = file_read(path, ART_FILE_SIZE_LIMIT, NULL);
    return text && strstr(g_bytes_get_data(text, NULL), C_TEXT_MARK);
}

static bool check_replaceable(const char *path, GError **error) {
    g_autoptr(GBytes) old = file_read(path, ART_FILE_SIZE_LIMIT, NULL);
    if (old && g_bytes_get_size(old) && !art_is_generated(path)) {
        return error_set(error,
                         "%s: was not made by `spriteloom shapes`, which will not write over it. "
                         "Name another output.",
                         path);
    }
    return file_check_writable(path, error);
}

bool art_bank_save_preview(const ArtBank *bank, const char *path, GError **error) {
    if (!file_has_extension(path, ".png")) {
        return error_set_usage(error, "%s: a preview's name must end in .png.", path);
    }
    for (guint i = 0; i < bank->sheets->len; i++) {
        if (file_is_same(((const Sheet *)bank->sheets->pdata[i])->path, path)) {
            return error_set_usage(error, "%s: will not write over the art. Name another preview.",
                                   path);
        }
    }
    g_auto(ColorPicture) picture = {0};
    bank_preview(bank, &picture);
    return png_save_color(path, &picture, error);
}

static bool stage_text(Staging *staging, const char *path, char *text, GError **error) {
    g_autofree char *owned = text, *name = g_path_get_basename(path);
    return file_write(staging_path(staging, name), owned, strlen(owned), error);
}

bool art_bank_save(const ArtBank *bank, const char *name, const char *preview, GError **error) {
    g_autofree char *header = g_strconcat(name, ".h", NULL), *data = g_strconcat(name, ".c", NULL);
    g_autofree char *folder = g_path_get_dirname(header);
    g_autoptr(Staging) staging = staging_new(folder, error);
    /* The preview may be on another disk, so it is replaced where it is, after all other checks. */
    return staging && check_replaceable(header, error) && check_replaceable(data, error) &&
           stage_text(staging, header, bank_c_header(bank), error) &&
           stage_text(staging, data, bank_c_data(bank), error) &&
           (!preview || art_bank_save_preview(bank, preview, error)) &&
           staging_commit(staging, error);
}
