#include "render/index_pass.h"

#include "base/error.h"
#include "picture/rect.h"

/* The table starts with every index once, as the one texel of a point or a fill. */
enum { TABLE_HEAD = PALETTE_SIZE, FIRST_CAPACITY = 1 << 16, MASK_BITS = 16 };

struct IndexPass {
    Quads *quads;
    const Atlas *atlas;
    /* Sprites go to the GPU when first drawn, so a large atlas costs only what is used. */
    Table table;
    size_t used, capacity;
    GArray *starts; /* of int32_t, by sprite: its place in the table, or 0 */
};

/* What a mask leaves of a sprite's rows or columns. */
typedef struct {
    uint64_t places; /* among the first 16, four bits each */
    int32_t per_group, total;
} Survivors;

static void start_table(IndexPass *pass, size_t capacity) {
    static const uint8_t head[TABLE_HEAD] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    table_replace(&pass->table, GL_R8UI, capacity, NULL);
    table_write(&pass->table, 0, sizeof head, head);
    pass->used = sizeof head;
    pass->capacity = capacity;
    g_array_set_size(pass->starts, 0);
}

IndexPass *index_pass_new(Quads *quads, const Atlas *atlas) {
    IndexPass *pass = g_new0(IndexPass, 1);
    pass->quads = quads;
    pass->atlas = atlas;
    pass->starts = g_array_new(FALSE, TRUE, sizeof(int32_t));
    start_table(pass, FIRST_CAPACITY);
    return pass;
}

void index_pass_free(IndexPass *pass) {
    table_clear(&pass->table);
    g_array_unref(pass->starts);
    g_free(pass);
}

/* Returns false if the table is too small. */
static bool upload_sprites(IndexPass *pass, const GArray *commands) {
    g_array_set_size(pass->starts, atlas_count(pass->atlas));
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = &g_array_index(commands, Command, i);
        if (command->kind != COMMAND_SPRITE ||
            g_array_index(pass->starts, int32_t, command->sprite)) {
            continue;
        }
        const IndexedPicture *picture = &atlas_sprite(pass->atlas, command->sprite)->picture;
        const size_t size = (size_t)picture->width * picture->height;
        if (size > pass->capacity - pass->used) {
            return false;
        }
        table_write(&pass->table, pass->used, size, picture->pixels);
        g_array_index(pass->starts, int32_t, command->sprite) = (int32_t)pass->used;
        pass->used += size;
    }
    return true;
}

static Survivors survivors_of(uint16_t mask, uint32_t length) {
    if (mask == KEEP_ALL) {
        return (Survivors){0xfedcba9876543210, MASK_BITS, (int32_t)length};
    }
    Survivors survivors = {0};
    for (uint32_t place = 0; place < MASK_BITS; place++) {
        if (mask & (0x8000 >> place)) {
            survivors.places |= (uint64_t)place << (4 * survivors.per_group++);
            survivors.total += (int32_t)(length / MASK_BITS) + (place < length % MASK_BITS);
        }
    }
    return survivors;
}

static void add_command(IndexPass *pass, const Command *command, Rect screen) {
    Rect drawn = command->area;
    int32_t start = command->color;
    int32_t stride = 0;
    Survivors columns = survivors_of(KEEP_ALL, 1);
    Survivors rows = columns;
    if (command->kind == COMMAND_SPRITE) {
        const IndexedPicture *picture = &atlas_sprite(pass->atlas, command->sprite)->picture;
        start = g_array_index(pass->starts, int32_t, command->sprite);
        stride = (int32_t)picture->width;
        columns = survivors_of(command->column_mask, picture->width);
        rows = survivors_of(command->row_mask, picture->height);
        drawn.width = MIN(drawn.width, columns.total);
        drawn.height = MIN(drawn.height, rows.total);
    }
    const Quad quad = {
        rect_intersect(rect_intersect(drawn, command->clip), screen),
        {
            {.integers = {drawn.x, drawn.y, start, stride}},
            {.integers = {(int32_t)columns.places, (int32_t)(columns.places >> 32),
                          (int32_t)rows.places, (int32_t)(rows.places >> 32)}},
            {.integers = {columns.per_group, rows.per_group,
                          command->blend == BLEND_MASKED ? 0 : INDEX_TRANSPARENT,
                          command->blend == BLEND_SOLID ? command->color : -1}},
        },
    };
    const Mix mix = command->blend == BLEND_OR       ? MIX_OR
                    : command->blend == BLEND_BEHIND ? MIX_BEHIND
                                                     : MIX_REPLACE;
    quads_add(pass->quads, SHADER_INDEX, mix, &quad);
}

bool index_pass_draw(IndexPass *pass, const Frame *frame, Surface *target, GError **error) {
    while (!upload_sprites(pass, frame->commands)) {
        GLint limit = 0;
        glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
        if (pass->capacity >= (size_t)limit) {
            return error_set(error, "the OpenGL driver holds only %d pixels of sprites.", limit);
        }
        start_table(pass, MIN(2 * pass->capacity, (size_t)limit));
    }
    surface_resize(target, frame->picture.width, frame->picture.height);
    surface_fill(target, (const float[4]){0});
    for (guint i = 0; i < frame->commands->len; i++) {
        add_command(pass, &g_array_index(frame->commands, Command, i), surface_bounds(target));
    }
    quads_draw(pass->quads, target, NULL, &pass->table);
    return true;
}
