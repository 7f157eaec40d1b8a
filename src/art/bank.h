/* A bank is all of one program's art, fitted to one machine. Its files are converted together
 * because they share palettes, tiles and numbers.
 *
 *     files.c       reads the files, and cuts their frames into patches
 *     inks.c        chooses the patches' colours
 *     losses.c      says what that has changed
 *     looks.c       stores each tile once, and lists the sprites that make each shape
 *     animations.c  turns tags into steps
 *     c_header.c, c_data.c and preview.c write it out
 *
 * runtime/common/art_data.h has the layout of looks and animations. */
#pragma once

#include "art/convert.h"
#include "art/patch.h"

enum { FLIP_X = 1, FLIP_Y = 2, FLIP_STATES = 4 };
enum { SHAPE_LIMIT = 256, STEP_LIMIT = 255, FRAME_SIDE_LIMIT = 256 };

typedef struct {
    const char *path;
    char *stem;
    Artwork *artwork;
    ColorMatches *matches;
    unsigned flips; /* a sum of FLIP_X and FLIP_Y */
    unsigned first_shape;
    GArray *animations; /* of int: each tag's first step, then the whole sheet's or -1 */
} Sheet;

typedef struct {
    const Sheet *sheet;
    const ArtFrame *frame;
    unsigned number; /* in its sheet */
    unsigned columns, rows;
    Patch **patches;               /* row after row */
    uint32_t looks[FLIP_STATES];   /* indices into the bank's */
    unsigned sprites;              /* that its largest look takes */
    unsigned right_edge, low_edge; /* of what shows */
} Shape;

typedef struct {
    uint8_t shape, next;
    uint8_t frames[2]; /* that it lasts, at 60 and at 50 a second */
} Step;

/* Byte strings, each kept once, in the order in which they came. */
typedef struct {
    GPtrArray *items; /* of GBytes */
    GHashTable *indices;
} Pool;

struct ArtBank {
    const ArtMachine *machine;
    GPtrArray *sheets, *patches;
    GArray *shapes;   /* of Shape */
    Swatches *colors; /* as inks_choose returns them */
    Pool tiles, looks, layouts, animations;
    GArray *steps;          /* of Step */
    GArray *first_steps;    /* of int, by animation */
    unsigned flips, styles; /* the sums of all that are used */
};

static inline Shape *bank_shape(const ArtBank *bank, guint number) {
    return &g_array_index(bank->shapes, Shape, number);
}

static inline unsigned round_up(unsigned value, unsigned step) {
    return (value + step - 1) / step * step;
}

/* Returns -1 if it is not there. */
int pool_find(const Pool *pool, const void *data, size_t size);
unsigned pool_add(Pool *pool, const void *data, size_t size);

bool bank_read_sheets(ArtBank *bank, const ArtRequest *request, GError **error);
void art_sheet_free(Sheet *sheet);
bool bank_cut_patches(ArtBank *bank, GError **error);
bool bank_review_losses(const ArtBank *bank, bool strict, const Reporter *reporter, GError **error);
bool bank_make_looks(ArtBank *bank, GError **error);
bool bank_make_animations(ArtBank *bank, GError **error);
bool bank_refuse_tiles(const ArtBank *bank, const char *bound, unsigned tiles, GError **error);

char *bank_c_header(const ArtBank *bank);
char *bank_c_data(const ArtBank *bank);
void bank_preview(const ArtBank *bank, ColorPicture *preview);
