#include "render/pieces.h"

#include "picture/rect.h"
#include "render/fill_in.h"
#include "render/pairing.h"
#include "stream/limits.h"

/* Squares of 8 pixels. */
enum { GRID_SIDE = 64, GRID_SHIFT = 11 };

/* Points and fills are this picture in a solid colour. */
enum { DOT_ID = ATLAS_SPRITE_LIMIT };
static const IndexedPicture dot = {1, 1, (uint8_t[]){1}};

static Zero zero_of(Blend blend) {
    /* Behind, colour 0 goes only over itself. */
    return blend == BLEND_BEHIND                        ? ZERO_ERASES
           : blend == BLEND_MASKED || blend == BLEND_OR ? ZERO_SKIPPED
                                                        : ZERO_PAINTED;
}

static Piece piece_of_command(const Command *command, const Atlas *atlas, Gallery *gallery) {
    Piece piece = {
        .ink = {&dot, .id = DOT_ID, .solid = command->color, .zero = zero_of(command->blend)},
        .ideal = command_place(command),
        .clip = command->clip,
        .round = command->kind == COMMAND_POINT,
        .behind = command->blend == BLEND_BEHIND,
    };
    const Rect ideal = piece.ideal;
    piece.ink.soft = !piece.round && (ideal.width | ideal.height) % SUBPIXELS;
    if (command->kind == COMMAND_SPRITE) {
        const IndexedPicture *picture = &atlas_sprite(atlas, command->sprite)->picture;
        piece.ink.picture = picture;
        piece.ink.id = command->sprite;
        piece.ink.solid = command->blend == BLEND_SOLID ? command->color : -1;
        piece.ink.soft |= ideal.width != (int32_t)picture->width * SUBPIXELS ||
                          ideal.height != (int32_t)picture->height * SUBPIXELS;
        piece.ink.artwork = gallery_find(gallery, command->sprite, piece.ink.soft);
    }
    return piece;
}

static Piece piece_of_patch(const Patch *patch) {
    const IndexedPicture *picture = &patch->picture;
    const Rect area = {patch->x, patch->y, (int32_t)picture->width, (int32_t)picture->height};
    return (Piece){.ink = {picture, .id = INK_UNNAMED, .solid = -1, .zero = ZERO_PAINTED},
                   .ideal = rect_scale(area, SUBPIXELS),
                   .clip = area};
}

/* The columns or rows of a coarse, wrapping grid that a piece may touch, as bits. */
static uint64_t grid_bits(int32_t start, int32_t length) {
    const int32_t first = (start - SUBPIXELS) >> GRID_SHIFT;
    const int32_t last = (start + length + SUBPIXELS) >> GRID_SHIFT;
    uint64_t bits = 0;
    for (int32_t at = first; at <= last && at < first + GRID_SIDE; at++) {
        bits |= UINT64_C(1) << (at & (GRID_SIDE - 1));
    }
    return bits;
}

/* Colour 0 needs its alpha of 0 only where something later goes behind it. */
static void leave_gaps(GArray *pieces) {
    uint64_t wanted[GRID_SIDE] = {0};
    for (guint i = pieces->len; i-- > 0;) {
        Piece *piece = &g_array_index(pieces, Piece, i);
        const uint64_t columns = grid_bits(piece->ideal.x, piece->ideal.width);
        for (uint64_t rows = grid_bits(piece->ideal.y, piece->ideal.height); rows;
             rows &= rows - 1) {
            uint64_t *row = &wanted[__builtin_ctzll(rows)];
            if (piece->behind) {
                *row |= columns;
            } else if (piece->ink.zero == ZERO_PAINTED && (*row & columns)) {
                piece->ink.zero = ZERO_ERASES;
            }
        }
    }
}

GArray *pieces_of_commands(const GArray *commands, const Atlas *atlas, Gallery *gallery) {
    GArray *pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), commands->len);
    for (guint i = 0; i < commands->len; i++) {
        const Piece piece = piece_of_command(&g_array_index(commands, Command, i), atlas, gallery);
        /* The frame starts cleared. */
        const bool idle = piece.ink.solid == 0 &&
                          (piece.ink.zero == ZERO_SKIPPED || piece.behind || !pieces->len);
        if (!rect_is_empty(piece.ideal) && !idle) {
            g_array_append_val(pieces, piece);
        }
    }
    leave_gaps(pieces);
    return pieces;
}

GArray *pieces_of_patches(const GArray *patches) {
    GArray *pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), patches->len);
    for (guint i = 0; i < patches->len; i++) {
        const Piece piece = piece_of_patch(&g_array_index(patches, Patch, i));
        g_array_append_val(pieces, piece);
    }
    return pieces;
}
