/* Every name has a prefix for its kind, so none can be a keyword or clash with a library's. */
#include "art/bank.h"
#include "art/c_text.h"

enum { WORD_LIMIT = 22 }; /* cc65 tells names apart by their first 64 characters */

typedef struct {
    const ArtBank *bank;
    GString *text;
    GHashTable *taken; /* owns the names */
} Header;

/* Capitals and digits, with one underscore for each run of anything else. */
static char *as_word(const char *name, const char *otherwise) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL_COMPOSE);
    g_autofree char *ascii = g_str_to_ascii(composed, "C");
    GString *word = g_string_new(NULL);
    for (const char *at = ascii; *at && word->len < WORD_LIMIT; at++) {
        if (g_ascii_isalnum(*at)) {
            g_string_append(word, word->len && !g_ascii_isalnum(at[-1]) ? "_" : "");
            g_string_append_c(word, g_ascii_toupper(*at));
        }
    }
    return g_string_free(word->len ? word : g_string_append(word, otherwise), false);
}

/* `parent` may be NULL. */
static const char *take_name(Header *header, const char *parent, const char *name,
                             const char *otherwise) {
    g_autofree char *word = as_word(name, otherwise);
    g_autofree char *wanted = parent ? g_strconcat(parent, "_", word, NULL) : g_strdup(word);
    char *unique = g_strdup(wanted);
    for (unsigned count = 2; g_hash_table_contains(header->taken, unique); count++) {
        g_free(unique);
        unique = g_strdup_printf("%s_V%u", wanted, count);
    }
    g_hash_table_add(header->taken, unique);
    return unique;
}

typedef struct {
    unsigned first, count; /* shapes */
    int animation;         /* negative for none */
    bool whole_frames;     /* is measured to the frames' edges, not to those of what is drawn */
} Run;

static void define_run(const Header *header, const char *name, Run run) {
    unsigned sprites = 0, width = 0, height = 0;
    for (unsigned i = run.first; i < run.first + run.count; i++) {
        const Shape *shape = bank_shape(header->bank, i);
        sprites = MAX(sprites, shape->sprites);
        width = MAX(width, run.whole_frames ? shape->frame->picture.width : shape->right_edge);
        height = MAX(height, run.whole_frames ? shape->frame->picture.height : shape->low_edge);
    }
    g_string_append_printf(header->text, "\n#define SHAPE_%s %u\n", name, run.first);
    if (run.animation >= 0) {
        g_string_append_printf(header->text, "#define ANIM_%s %d\n", name, run.animation);
    }
    if (run.animation >= 0 || run.whole_frames) {
        g_string_append_printf(header->text, "#define ART_%s_FRAMES %u\n", name, run.count);
    }
    g_string_append_printf(header->text,
                           "#define ART_%s_SPRITES %u\n#define ART_%s_WIDTH %u\n"
                           "#define ART_%s_HEIGHT %u\n",
                           name, sprites, name, width, name, height);
}

/* Numbers choose their names first, so that SHAPE_SHIP_3 is frame 3 whatever a tag is called. */
static void define_sheet(Header *header, const Sheet *sheet, const char *name) {
    const GArray *frames = sheet->artwork->frames, *tags = sheet->artwork->tags;
    const int *animations = (const int *)sheet->animations->data;
    g_autoptr(GPtrArray) numbered = g_ptr_array_new();
    for (guint i = 0; i < frames->len; i++) {
        g_autofree char *number = g_strdup_printf("%u", i);
        g_ptr_array_add(numbered, (char *)take_name(header, name, number, ""));
    }
    define_run(header, name, (Run){sheet->first_shape, frames->len, animations[tags->len], true});
    for (guint i = 0; i < tags->len; i++) {
        const ArtTag *tag = &g_array_index(tags, ArtTag, i);
        const Run run = {sheet->first_shape + tag->first, tag->last - tag->first + 1, animations[i],
                         false};
        define_run(header, take_name(header, name, tag->name, "TAG"), run);
    }
    for (guint i = 0; i < frames->len; i++) {
        const Run run = {sheet->first_shape + i, 1, -1, false};
        const char *own = g_array_index(frames, ArtFrame, i).name;
        define_run(header, numbered->pdata[i], run);
        if (*own) {
            define_run(header, take_name(header, name, own, "FRAME"), run);
        }
    }
}

char *bank_c_header(const ArtBank *bank) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) names = g_string_new(NULL);
    Header header = {bank, names, taken};
    g_string_append(names, bank->flips & FLIP_X ? "#define ART_FLIP_X 1\n" : "");
    g_string_append(names, bank->flips & FLIP_Y ? "#define ART_FLIP_Y 2\n" : "");
    g_autoptr(GPtrArray) stems = g_ptr_array_new();
    for (guint i = 0; i < bank->sheets->len; i++) {
        const Sheet *sheet = bank->sheets->pdata[i];
        g_ptr_array_add(stems, (char *)take_name(&header, NULL, sheet->stem, "FILE"));
    }
    for (guint i = 0; i < bank->sheets->len; i++) {
        define_sheet(&header, bank->sheets->pdata[i], stems->pdata[i]);
    }
    GString *text = c_text_begin(bank->machine);
    const unsigned identity = g_str_hash(names->str) & G_MAXINT32;
    g_string_append_printf(text,
                           "#if defined(SPRITELOOM_ART) && SPRITELOOM_ART != %uL\n"
                           "#error \"give all of a program's art to one spriteloom shapes\"\n"
                           "#elif !defined(SPRITELOOM_ART)\n"
                           "#define SPRITELOOM_ART %uL\n%s\n#endif\n",
                           identity, identity, names->str);
    return g_string_free(text, false);
}
