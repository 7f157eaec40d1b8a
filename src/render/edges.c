#include "render/edges.h"

/* An edge, by the end of it that is nearer the top left. */
typedef struct {
    int32_t edge, x, y;
} EdgeKey;

static int compare_keys(const void *a, const void *b) {
    return memcmp(a, b, sizeof(EdgeKey));
}

static EdgeKey key_of(const Piece *piece, Edge edge) {
    const Rect ideal = piece->ideal;
    return (EdgeKey){(int32_t)edge, ideal.x + (edge == EDGE_RIGHT ? ideal.width : 0),
                     ideal.y + (edge == EDGE_BOTTOM ? ideal.height : 0)};
}

static bool draws_up_to(const Ink *ink, Edge edge) {
    Rect line = ink_bounds(ink);
    line.x = edge == EDGE_RIGHT ? line.width - 1 : 0;
    line.y = edge == EDGE_BOTTOM ? line.height - 1 : 0;
    *(edge == EDGE_LEFT || edge == EDGE_RIGHT ? &line.width : &line.height) = 1;
    Ink shape = *ink;
    shape.solid = -1;
    return ink_use(&shape, line).entries >> (ink->zero == ZERO_SKIPPED);
}

void edges_choose(GArray *pieces) {
    g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(EdgeKey));
    for (guint i = 0; i < pieces->len; i++) {
        const Piece *piece = &g_array_index(pieces, Piece, i);
        for (Edge edge = 0; piece->ink.soft && edge < EDGE_COUNT; edge++) {
            if (draws_up_to(&piece->ink, edge)) {
                const EdgeKey key = key_of(piece, edge);
                g_array_append_val(drawn, key);
            }
        }
    }
    g_array_sort(drawn, compare_keys);
    for (guint i = 0; i < pieces->len; i++) {
        Piece *piece = &g_array_index(pieces, Piece, i);
        for (Edge edge = 0; piece->ink.soft && edge < EDGE_COUNT; edge++) {
            const EdgeKey own = key_of(piece, edge);
            const EdgeKey facing = {(own.edge + 2) % EDGE_COUNT, own.x, own.y};
            piece->soft_edges[edge] = !g_array_binary_search(drawn, &own, compare_keys, NULL) ||
                                      !g_array_binary_search(drawn, &facing, compare_keys, NULL);
        }
    }
}
