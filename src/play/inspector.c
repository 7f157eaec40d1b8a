#include "play/inspector.h"

#include "stream/describe.h"

/* Fixed, so that the list does not jump about as the pointer moves. */
enum { COMMAND_ROWS = 6, TOUCH_ROWS = 4, PIXEL_ROWS = 3 + COMMAND_ROWS + TOUCH_ROWS };

static const Command *command_at(const Frame *frame, int64_t index) {
    return &g_array_index(frame->commands, Command, index);
}

static void print_line(Panel *panel, Color ink, const Frame *frame, const Atlas *atlas,
                       int64_t index) {
    const Command *command = command_at(frame, index);
    const char *name =
        command->kind == COMMAND_SPRITE ? atlas_sprite(atlas, command->sprite)->name : "";
    panel_print(panel, ink, "%4d %4d,%-4d %-6s %s", (int)index, command->area.x, command->area.y,
                blend_name(command->blend), *name ? name : command_kind_name(command->kind));
}

static void print_command(Panel *panel, const Command *command, const Atlas *atlas) {
    const Rect area = command->area;
    if (command->kind == COMMAND_SPRITE) {
        const Sprite *sprite = atlas_sprite(atlas, command->sprite);
        g_autofree char *id = sprite_id_text(sprite->id);
        panel_print(panel, INK_PLAIN, "sprite  #%u %s", command->sprite, sprite->name);
        panel_print(panel, INK_PLAIN, "id      %s", id);
    } else {
        panel_print(panel, INK_PLAIN, "%-7s colour %u", command_kind_name(command->kind),
                    command->color);
    }
    panel_print(panel, INK_PLAIN, "drawn   %dx%d at %d,%d, %s", area.width, area.height, area.x,
                area.y, blend_name(command->blend));
    if (command->source) {
        panel_print(panel, INK_PLAIN, "source  0x%x", command->source);
    }
    panel_print(panel, INK_PLAIN, "routine 0x%x", command->routine);
    if (command->object) {
        panel_print(panel, INK_PLAIN, "object  %u", command->object);
    }
}

static void print_pixel(Panel *panel, const Frame *frame, const Atlas *atlas,
                        const PixelHistory *pixel, bool whole) {
    const Rect swatch = {PANEL_MARGIN + (INSPECTOR_COLUMNS - 2) * CELL_WIDTH,
                         PANEL_MARGIN + panel->row * LINE_HEIGHT, 2 * CELL_WIDTH, CELL_WIDTH};
    panel_fill(panel, swatch, pixel->color);
    panel_print(panel, INK_BRIGHT, "Pixel %d,%d: colour %u, %s", pixel->x, pixel->y, pixel->shown,
                color_text(pixel->color).text);
    if (pixel->drawn != pixel->shown) {
        panel_print(panel, whole ? INK_MARK : INK_DIM, "%s colour %u",
                    whole ? "No hook explains it: commands leave" : "So far it has", pixel->drawn);
    }
    const Touch *top = pixel_history_top(pixel);
    if (!top) {
        panel_print(panel, INK_DIM, "No command draws here");
        return;
    }
    print_command(panel, command_at(frame, top->command), atlas);
    const guint count = pixel->touches->len;
    panel_print(panel, INK_DIM, "%u here, from the top:", count);
    for (guint i = 1; i <= MIN(count, TOUCH_ROWS); i++) {
        const Touch *touch = &g_array_index(pixel->touches, Touch, count - i);
        print_line(panel, touch->hidden ? INK_DIM : INK_PLAIN, frame, atlas, touch->command);
    }
}

static void print_list(Panel *panel, const Frame *frame, const Atlas *atlas, int64_t chosen,
                       int64_t focus) {
    const int64_t count = frame->commands->len;
    const int64_t room = panel->rows - panel->row;
    const int64_t first = MAX(0, MIN(focus - room / 2, count - room));
    for (int64_t i = first; i < MIN(count, first + room); i++) {
        const bool is_drawn = chosen < 0 || i <= chosen;
        print_line(panel,
                   i == focus ? INK_BRIGHT
                   : is_drawn ? INK_PLAIN
                              : INK_DIM,
                   frame, atlas, i);
    }
}

Panel inspector_panel(const Frame *frame, const Atlas *atlas, int64_t chosen,
                      const PixelHistory *pixel, int32_t rows) {
    Panel panel = panel_new(INSPECTOR_COLUMNS, rows);
    if (pixel) {
        print_pixel(&panel, frame, atlas, pixel, chosen < 0);
    } else {
        panel_print(&panel, INK_DIM, "Point at a pixel; click to pin it");
    }
    panel.row = PIXEL_ROWS + 1;
    const Touch *top = pixel ? pixel_history_top(pixel) : NULL;
    if (chosen < 0) {
        panel_print(&panel, INK_BRIGHT, "Frame %u: %u commands", frame->number,
                    frame->commands->len);
        panel_print(&panel, INK_DIM, "Up and Down draw them one at a time");
    } else {
        panel_print(&panel, INK_BRIGHT, "Frame %u: up to command %d of 0..%u", frame->number,
                    (int)chosen, frame->commands->len - 1);
        const int32_t list_row = panel.row + COMMAND_ROWS;
        print_command(&panel, command_at(frame, chosen), atlas);
        panel.row = list_row;
    }
    panel.row++;
    print_list(&panel, frame, atlas, chosen, chosen < 0 && top ? top->command : chosen);
    return panel;
}
