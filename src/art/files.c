#include "base/files.h"
#include "art/bank.h"
#include "art/stencil.h"
#include "base/error.h"

/* Reducing can make patches equal, but not so many. Beyond this, art is refused unreduced. */
enum { PATCHES_PER_TILE = 8 };

#define SIZE_IN_NAME "\\.(\\d+x\\d+)(?=\\.|$)"
#define TWIN_IN_NAME "\\.(vic20|c64|pet|c128|atari8|nes|x16|mega65|web|vic2|cells)(?=\\.|$)"

/* An atlas goes by its folder's name. */
static char *name_without_extension(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    const bool is_index = file_has_extension(path, ".json");
    char *name = g_path_get_basename(is_index ? folder : whole);
    if (!is_index && is_art_file(name)) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

char *art_stem(const char *path) {
    g_autofree char *name = name_without_extension(path);
    g_autoptr(GRegex) extras =
        g_regex_new(SIZE_IN_NAME "|" TWIN_IN_NAME, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(extras, name, -1, 0, "", 0, NULL);
}

static char *size_in_name(const char *path) {
    g_autofree char *name = name_without_extension(path);
    g_auto(GStrv) parts =
        g_regex_split_simple(SIZE_IN_NAME, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return parts[0] ? g_strdup(parts[1]) : NULL;
}

/* What follows "STEM:"; NULL if the option does not start so. */
static const char *after_stem(const char *option, const char *stem) {
    const size_t length = strlen(stem);
    return g_ascii_strncasecmp(option, stem, length) == 0 && option[length] == ':'
               ? option + length + 1
               : NULL;
}

/* Those of the options that are for this sheet; NULL if there are none. */
static GStrv options_for(const ArtBank *bank, const Sheet *sheet, GStrv options) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    bool any = false;
    for (; options && *options; options++) {
        bool is_for_all = true;
        for (guint i = 0; i < bank->sheets->len; i++) {
            is_for_all &= !after_stem(*options, ((const Sheet *)bank->sheets->pdata[i])->stem);
        }
        const char *own = is_for_all ? *options : after_stem(*options, sheet->stem);
        if (own) {
            g_strv_builder_add(builder, own);
            any = true;
        }
    }
    return any ? g_strv_builder_end(builder) : NULL;
}

static bool parse_flips(const ArtBank *bank, Sheet *sheet, GStrv options, GError **error) {
    g_auto(GStrv) own = options_for(bank, sheet, options);
    for (GStrv each = own; each && *each; each++) {
        if (!g_regex_match_simple("^(x|y|xy)$", *each, G_REGEX_CASELESS, 0)) {
            return error_set_usage(error, "--flip: \"%s\" is not x, y or xy.", *each);
        }
        sheet->flips |= (strpbrk(*each, "xX") ? FLIP_X : 0U) | (strpbrk(*each, "yY") ? FLIP_Y : 0U);
    }
    return true;
}

static bool has_png(const ArtBank *bank) {
    bool found = false;
    for (guint i = 0; i < bank->sheets->len; i++) {
        found |= file_has_extension(((const Sheet *)bank->sheets->pdata[i])->path, ".png");
    }
    return found;
}

/* Beside a PNG, files that have frames of their own are not cut up with it. */
static bool read_sheet(const ArtBank *bank, Sheet *sheet, const ArtOptions *options,
                       GError **error) {
    const ImportOptions *all = &options->import;
    const bool is_cut = file_has_extension(sheet->path, ".png") || !has_png(bank);
    g_auto(ImportOptions) own = {
        .size = size_in_name(sheet->path),
        .margin = g_strdup(is_cut ? all->margin : NULL),
        .spacing = g_strdup(is_cut ? all->spacing : NULL),
        .key = g_strdup(is_cut ? all->key : NULL),
        .tags = options_for(bank, sheet, all->tags),
        .only = options_for(bank, sheet, all->only),
    };
    own.size = own.size || !is_cut ? own.size : g_strdup(all->size);
    return parse_flips(bank, sheet, options->flips, error) &&
           (sheet->artwork = art_import(sheet->path, &own, error));
}

bool bank_read_sheets(ArtBank *bank, const ArtRequest *request, GError **error) {
    for (GStrv path = request->paths; *path; path++) {
        const Sheet sheet = {.path = *path,
                             .stem = art_stem(*path),
                             .animations = g_array_new(false, false, sizeof(int))};
        g_ptr_array_add(bank->sheets, g_memdup2(&sheet, sizeof sheet));
    }
    unsigned frames = 0;
    for (guint i = 0; i < bank->sheets->len; i++) {
        Sheet *sheet = bank->sheets->pdata[i];
        if (!read_sheet(bank, sheet, request->options, error)) {
            return false;
        }
        sheet->first_shape = frames;
        frames += sheet->artwork->frames->len;
        bank->flips |= sheet->flips;
        if (frames > SHAPE_LIMIT) {
            return error_set(error,
                             "%s: makes %u frames, %u more than a program can have. Choose some "
                             "with --only.",
                             sheet->path, frames, frames - SHAPE_LIMIT);
        }
    }
    return true;
}

void art_sheet_free(Sheet *sheet) {
    g_free(sheet->stem);
    g_clear_pointer(&sheet->artwork, artwork_free);
    g_clear_pointer(&sheet->matches, color_matches_free);
    g_array_unref(sheet->animations);
    g_free(sheet);
}

static void copy_patch(const Shape *shape, const uint8_t *stencil, const ArtMachine *machine,
                       unsigned number, PatchSource *source) {
    const ColorPicture *picture = &shape->frame->picture;
    const unsigned left = number % shape->columns * machine->tile_width;
    const unsigned top = number / shape->columns * machine->tile_height;
    *source = (PatchSource){0};
    for (unsigned y = 0; y < MIN(machine->tile_height, picture->height - top); y++) {
        for (unsigned x = 0; x < MIN(machine->tile_width, picture->width - left); x++) {
            const size_t from = (size_t)(top + y) * picture->width + left + x;
            if (picture->pixels[from].alpha) {
                source->pixels[y * machine->tile_width + x] =
                    color_matches_find(shape->sheet->matches, picture->pixels[from]);
                source->stencil[y * machine->tile_width + x] = stencil[from];
            }
        }
    }
}

/* `known` has each patch by its source, so that equal ones are reduced alike. */
static void cut_frame(ArtBank *bank, const Sheet *sheet, unsigned number, GHashTable *known) {
    const ArtMachine *machine = bank->machine;
    Shape shape = {sheet, &g_array_index(sheet->artwork->frames, ArtFrame, number),
                   .number = number};
    shape.columns = (shape.frame->picture.width - 1) / machine->tile_width + 1;
    shape.rows = (shape.frame->picture.height - 1) / machine->tile_height + 1;
    shape.patches = g_new(Patch *, (size_t)shape.columns * shape.rows);
    g_autofree uint8_t *stencil = stencil_cut(&shape.frame->picture, sheet->matches);
    for (unsigned i = 0; i < shape.columns * shape.rows; i++) {
        PatchSource source;
        copy_patch(&shape, stencil, machine, i, &source);
        g_autoptr(GBytes) key = g_bytes_new_static(&source, sizeof source);
        Patch *patch = g_hash_table_lookup(known, key);
        if (!patch) {
            patch = patch_new(&source, machine);
            g_ptr_array_add(bank->patches, patch);
            g_hash_table_insert(known, g_bytes_new_static(&patch->source, sizeof source), patch);
        }
        shape.patches[i] = patch;
    }
    g_array_append_val(bank->shapes, shape);
}

static bool check_sizes(const Sheet *sheet, GError **error) {
    for (guint i = 0; i < sheet->artwork->frames->len; i++) {
        const ColorPicture *picture = &g_array_index(sheet->artwork->frames, ArtFrame, i).picture;
        if (MAX(picture->width, picture->height) > FRAME_SIDE_LIMIT) {
            return error_set(error,
                             "%s: frame %u is %ux%u, and an object can be %u each way. If it is a "
                             "sheet, give its frames' size with --size.",
                             sheet->path, i, picture->width, picture->height, FRAME_SIDE_LIMIT);
        }
    }
    return true;
}

bool bank_cut_patches(ArtBank *bank, GError **error) {
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < bank->sheets->len; i++) {
        Sheet *sheet = bank->sheets->pdata[i];
        if (!check_sizes(sheet, error)) {
            return false;
        }
        sheet->matches = color_matches_new(sheet->artwork, bank->machine);
        for (guint number = 0; number < sheet->artwork->frames->len; number++) {
            cut_frame(bank, sheet, number, known);
            if (bank->patches->len > PATCHES_PER_TILE * (guint)bank->machine->tile_limit) {
                return bank_refuse_tiles(bank, "about ", bank->patches->len, error);
            }
        }
    }
    return true;
}
