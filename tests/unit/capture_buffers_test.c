/* Command lists against a model that has real pixels and a real beam. */
#include "testing.h"

#include "capture/buffers.h"
#include "stream/check.h"

enum { WIDTH = 80, HEIGHT = 12, SCREENS = 3, SPRITES = 6, SIDE = 6 };

typedef struct {
    uint8_t at[HEIGHT][WIDTH];
} Pixels;

typedef struct {
    GRand *random;
    Atlas *atlas;
    Buffers *buffers;
    Frame frame;
    Pixels memory[SCREENS], display;
    Beam beam;
} World;

static int pick(World *world, int low, int high) {
    return g_rand_int_range(world->random, low, high + 1);
}

static void world_init(World *world, uint32_t seed) {
    *world = (World){.random = g_rand_new_with_seed(seed), .atlas = atlas_new()};
    world->buffers = buffers_new(world->atlas);
    frame_init(&world->frame);
    for (uint32_t index = 0; atlas_count(world->atlas) < SPRITES;) {
        const int style = (int)atlas_count(world->atlas) % 3; /* full, with colour 0, with holes */
        uint8_t pixels[SIDE * SIDE];
        for (size_t i = 0; i < sizeof pixels; i++) {
            const bool gap = style > 0 && pick(world, 0, 2) == 0;
            pixels[i] = gap ? (style == 1 ? 0 : INDEX_TRANSPARENT) : pick(world, 1, 15);
        }
        assert_true(
            atlas_add(world->atlas, &(Sprite){.picture = {SIDE, SIDE, pixels}}, &index, NULL));
    }
}

static void world_clear(World *world) {
    frame_clear(&world->frame);
    buffers_free(world->buffers);
    atlas_free(world->atlas);
    g_rand_free(world->random);
}

static bool inside(Rect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static int nth_kept(uint16_t mask, int n) {
    int position = 0;
    while (!(mask & 0x8000 >> position) || n-- > 0) {
        position++;
    }
    return position;
}

static void paint(const World *world, Pixels *pixels, const Command *command) {
    const Rect area = command->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (!inside(command->clip, x, y)) {
                continue;
            }
            uint8_t source = command->color;
            if (command->kind == COMMAND_SPRITE) {
                source = atlas_sprite(world->atlas, command->sprite)
                             ->picture.pixels[nth_kept(command->row_mask, y - area.y) * SIDE +
                                              nth_kept(command->column_mask, x - area.x)];
            }
            const uint8_t under = pixels->at[y][x];
            const uint8_t blended[] = {[BLEND_OPAQUE] = source,
                                       [BLEND_MASKED] = source ? source : under,
                                       [BLEND_OR] = source | under,
                                       [BLEND_SOLID] = command->color,
                                       [BLEND_BEHIND] = under ? under : source};
            pixels->at[y][x] = source == INDEX_TRANSPARENT ? under : blended[command->blend];
        }
    }
}

static Rect random_rect(World *world) {
    const int x = pick(world, -4, WIDTH);
    const int y = pick(world, -4, HEIGHT);
    const int width = pick(world, 0, 20);
    return (Rect){x, y, width, pick(world, 0, 8)};
}

static Command random_command(World *world, CommandKind kind, Blend blend) {
    const Rect bounds = {0, 0, WIDTH, HEIGHT};
    Command command = {.kind = kind, .blend = blend, .area = random_rect(world)};
    command.color = pick(world, 0, 15);
    command.clip = pick(world, 0, 4) ? bounds : rect_intersect(bounds, random_rect(world));
    if (kind == COMMAND_SPRITE) {
        command.sprite = pick(world, 0, SPRITES - 1);
        command.column_mask = pick(world, 0, 1) ? KEEP_ALL : pick(world, 0, KEEP_ALL);
        command.row_mask = pick(world, 0, 1) ? KEEP_ALL : pick(world, 0, KEEP_ALL);
        command.area.width = __builtin_popcount(command.column_mask >> (16 - SIDE));
        command.area.height = __builtin_popcount(command.row_mask >> (16 - SIDE));
    } else if (kind == COMMAND_POINT) {
        command.area.width = command.area.height = 1;
    }
    return command;
}

static void draw(World *world, uint32_t screen, const Command *command) {
    paint(world, &world->memory[screen], command);
    Buffer *target = buffers_open(world->buffers, screen, WIDTH, HEIGHT);
    assert_true(buffers_draw(world->buffers, target, world->beam, command, NULL));
}

static void copy(World *world, uint32_t screen, Rect area, CopySource source) {
    const Command erase = {.kind = COMMAND_FILL, .area = area, .clip = {0, 0, WIDTH, HEIGHT}};
    const Pixels before = world->memory[source.address];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const int from_x = x - area.x + source.x;
            const int from_y = y - area.y + source.y;
            if (inside(area, x, y)) {
                world->memory[screen].at[y][x] =
                    inside(erase.clip, from_x, from_y) ? before.at[from_y][from_x] : 0;
            }
        }
    }
    Buffer *target = buffers_open(world->buffers, screen, WIDTH, HEIGHT);
    assert_true(buffers_copy(world->buffers, target, world->beam, &erase, source, NULL));
}

static void scan_to(World *world, uint32_t row) {
    for (Beam *beam = &world->beam; beam->rows_shown < MIN(row, HEIGHT); beam->rows_shown++) {
        memcpy(world->display.at[beam->rows_shown],
               world->memory[beam->buffer].at[beam->rows_shown], WIDTH);
    }
}

/* Ends the frame, checks it against the display, and gives its length. */
static guint show(World *world, uint32_t next_screen) {
    scan_to(world, HEIGHT);
    GArray *commands = g_array_set_size(world->frame.commands, 0);
    assert_true(buffers_end_frame(world->buffers, world->beam.buffer, &world->frame, NULL));
    Pixels drawn = {0};
    for (guint i = 0; i < commands->len; i++) {
        assert_true(command_check(&g_array_index(commands, Command, i), world->atlas, NULL));
        paint(world, &drawn, &g_array_index(commands, Command, i));
    }
    assert_memory_equal(&drawn, &world->display, sizeof drawn);
    world->beam = (Beam){next_screen, 0};
    return commands->len;
}

static void random_step(World *world, bool wipes) {
    const uint32_t screen = pick(world, 0, SCREENS - 1);
    const Rect area =
        wipes && pick(world, 0, 9) == 0 ? (Rect){0, 0, WIDTH, HEIGHT} : random_rect(world);
    const CommandKind kind = pick(world, COMMAND_SPRITE, COMMAND_FILL);
    Command command = random_command(world, kind, pick(world, BLEND_OPAQUE, BLEND_BEHIND));
    if (wipes && pick(world, 0, 9) == 0) {
        const Rect from = random_rect(world);
        copy(world, screen, area, (CopySource){pick(world, 0, SCREENS - 1), from.x, from.y});
        return;
    }
    if (kind == COMMAND_FILL) {
        command.area = area;
    }
    draw(world, screen, &command);
}

static void every_frame_draws_what_the_beam_saw(void **state) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        World world;
        world_init(&world, seed);
        for (int frame = 0; frame < 60; frame++) {
            for (int step = pick(&world, 0, 150); step > 0; step--) {
                scan_to(&world, world.beam.rows_shown + (pick(&world, 0, 15) == 0 ? 3 : 0));
                random_step(&world, seed % 2);
            }
            show(&world, pick(&world, 0, SCREENS - 1));
        }
        world_clear(&world);
    }
}

static void drawing_for_ever_with_no_clear_stays_bounded(void **state) {
    for (Blend blend = BLEND_OPAQUE; blend <= BLEND_BEHIND; blend++) {
        World world;
        world_init(&world, blend);
        for (int frame = 0; frame < 12; frame++) {
            for (int i = 0; i < 2000; i++) {
                Command command = random_command(&world, COMMAND_SPRITE, blend);
                command.sprite = 2; /* has holes */
                draw(&world, 0, &command);
            }
            assert_in_range(show(&world, 0), 1, 2000);
        }
        world_clear(&world);
    }
}

static void a_restored_background_leaves_no_old_sprites(void **state) {
    const Rect bounds = {0, 0, WIDTH, HEIGHT};
    World world;
    world_init(&world, 1);
    draw(&world, 1, &(Command){.kind = COMMAND_FILL, .color = 3, .area = bounds, .clip = bounds});
    copy(&world, 0, bounds, (CopySource){1, 0, 0});
    Command ship = {.sprite = 2, .column_mask = KEEP_ALL, .row_mask = KEEP_ALL, .clip = bounds};
    for (int frame = 0; frame < 400; frame++) {
        copy(&world, 0, ship.area, (CopySource){1, ship.area.x, ship.area.y});
        ship.area = (Rect){frame % 10, 2, SIDE, SIDE};
        draw(&world, 0, &ship);
        const guint count = show(&world, 0);
        assert_in_range(count, 2, 12);
        for (guint i = 0; i < count - 1; i++) {
            assert_int_equal(g_array_index(world.frame.commands, Command, i).kind, COMMAND_FILL);
        }
    }
    world_clear(&world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_draws_what_the_beam_saw),
        cmocka_unit_test(drawing_for_ever_with_no_clear_stays_bounded),
        cmocka_unit_test(a_restored_background_leaves_no_old_sprites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
