#include "stream/describe.h"

const char *command_kind_name(CommandKind kind) {
    static const char *const names[] = {
        [COMMAND_SPRITE] = "sprite", [COMMAND_POINT] = "point", [COMMAND_FILL] = "fill"};
    return names[kind];
}

const char *blend_name(Blend blend) {
    static const char *const names[] = {
        [BLEND_OPAQUE] = "opaque", [BLEND_MASKED] = "masked", [BLEND_OR] = "or",
        [BLEND_SOLID] = "solid",   [BLEND_BEHIND] = "behind",
    };
    return names[blend];
}

ColorText color_text(Color color) {
    ColorText result;
    g_snprintf(result.text, sizeof result.text, "#%02x%02x%02x", color.red, color.green,
               color.blue);
    return result;
}

static void set_number(json_t *object, const char *key, int64_t value) {
    json_object_set_new(object, key, json_integer(value));
}

static void set_text(json_t *object, const char *key, const char *text) {
    json_object_set_new(object, key, json_string(text));
}

static json_t *add_member(json_t *object, const char *key, json_t *member) {
    json_object_set_new(object, key, member);
    return member;
}

static json_t *append_object(json_t *array) {
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

static gboolean set_metadata_entry(gpointer key, gpointer value, gpointer object) {
    set_text(object, key, value);
    return false;
}

json_t *describe_sprite(const Sprite *sprite) {
    json_t *to = json_object();
    g_autofree char *id = sprite_id_text(sprite->id);
    set_text(to, "id", id);
    set_text(to, "name", sprite->name);
    set_number(to, "width", sprite->picture.width);
    set_number(to, "height", sprite->picture.height);
    set_number(to, "hotspot_x", sprite->hotspot_x);
    set_number(to, "hotspot_y", sprite->hotspot_y);
    set_number(to, "source", sprite->source);
    return to;
}

json_t *describe_palette(const Color palette[PALETTE_SIZE]) {
    json_t *colors = json_array();
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        json_array_append_new(colors, json_string(color_text(palette[i]).text));
    }
    return colors;
}

json_t *describe_stream(const StreamReader *reader, uint32_t lost_frames) {
    const StreamSummary *summary = stream_summary(reader);
    const Atlas *atlas = stream_atlas(reader);
    json_t *to = json_object();
    set_number(to, "version", summary->version);
    add_member(to, "finished", json_boolean(summary->finished));
    set_number(to, "frames", summary->frame_count);
    set_number(to, "first_frame", summary->first_frame);
    set_number(to, "last_frame", summary->last_frame);
    set_number(to, "lost_frames", lost_frames);
    set_number(to, "width", summary->width);
    set_number(to, "height", summary->height);
    add_member(to, "seconds", json_real((double)summary->duration_us / G_USEC_PER_SEC));
    set_number(to, "bytes", (int64_t)summary->file_size);
    set_number(to, "commands", (int64_t)summary->command_count);
    set_number(to, "sprites", atlas_count(atlas));
    g_tree_foreach(stream_metadata(reader), set_metadata_entry,
                   add_member(to, "metadata", json_object()));
    json_t *sprites = add_member(to, "atlas", json_array());
    for (uint32_t i = 0; i < atlas_count(atlas); i++) {
        const Sprite *sprite = atlas_sprite(atlas, i);
        json_array_append_new(sprites, sprite->lost ? json_null() : describe_sprite(sprite));
    }
    return to;
}

static json_t *describe_rect(Rect rect) {
    return json_pack("{si si si si}", "x", rect.x, "y", rect.y, "width", rect.width, "height",
                     rect.height);
}

static json_t *describe_ideal(Rect rect) {
    const double unit = SUBPIXELS;
    return json_pack("{sf sf sf sf}", "x", rect.x / unit, "y", rect.y / unit, "width",
                     rect.width / unit, "height", rect.height / unit);
}

static void describe_command(json_t *to, const Command *command, const Atlas *atlas) {
    set_text(to, "kind", command_kind_name(command->kind));
    set_text(to, "blend", blend_name(command->blend));
    set_number(to, "color", command->color);
    if (command->kind == COMMAND_SPRITE) {
        set_number(to, "sprite", command->sprite);
        set_text(to, "name", atlas_sprite(atlas, command->sprite)->name);
        set_number(to, "column_mask", command->column_mask);
        set_number(to, "row_mask", command->row_mask);
    }
    add_member(to, "area", describe_rect(command->area));
    add_member(to, "ideal", describe_ideal(command->ideal));
    add_member(to, "clip", describe_rect(command->clip));
    set_number(to, "object", command->object);
    set_number(to, "routine", command->routine);
    set_number(to, "source", command->source);
}

json_t *describe_frame(const Frame *frame, const Atlas *atlas) {
    json_t *to = json_object();
    set_number(to, "frame", frame->number);
    set_number(to, "duration_us", frame->duration_us);
    set_number(to, "width", frame->picture.width);
    set_number(to, "height", frame->picture.height);
    add_member(to, "palette", describe_palette(frame->palette));
    json_t *changes = add_member(to, "palette_changes", json_array());
    for (guint i = 0; i < frame->palette_changes->len; i++) {
        const PaletteChange *change = &g_array_index(frame->palette_changes, PaletteChange, i);
        json_array_append_new(changes, json_pack("{si si si ss}", "row", change->row, "column",
                                                 change->column, "index", change->index, "color",
                                                 color_text(change->color).text));
    }
    json_t *commands = add_member(to, "commands", json_array());
    for (guint i = 0; i < frame->commands->len; i++) {
        describe_command(append_object(commands), &g_array_index(frame->commands, Command, i),
                         atlas);
    }
    return to;
}

json_t *describe_one_command(const Frame *frame, const Atlas *atlas, uint32_t index) {
    const Command *command = &g_array_index(frame->commands, Command, index);
    json_t *to = json_object();
    set_number(to, "command", index);
    describe_command(to, command, atlas);
    if (command->kind == COMMAND_SPRITE) {
        g_autofree char *id = sprite_id_text(atlas_sprite(atlas, command->sprite)->id);
        set_text(to, "id", id);
    }
    return to;
}

static json_t *describe_touch(const Frame *frame, const Atlas *atlas, const Touch *touch) {
    json_t *to = describe_one_command(frame, atlas, touch->command);
    if (g_array_index(frame->commands, Command, touch->command).kind == COMMAND_SPRITE) {
        set_number(to, "sprite_x", touch->sprite_x);
        set_number(to, "sprite_y", touch->sprite_y);
    }
    set_number(to, "result", touch->result);
    add_member(to, "hidden", json_boolean(touch->hidden));
    return to;
}

json_t *describe_pixel(const Frame *frame, const Atlas *atlas, const PixelHistory *pixel) {
    const Touch *top = pixel_history_top(pixel);
    json_t *to = json_object();
    set_number(to, "frame", frame->number);
    set_number(to, "x", pixel->x);
    set_number(to, "y", pixel->y);
    set_number(to, "index", pixel->shown);
    set_text(to, "color", color_text(pixel->color).text);
    set_number(to, "drawn_index", pixel->drawn);
    add_member(to, "explained", json_boolean(pixel->drawn == pixel->shown));
    add_member(to, "drawn_by", top ? describe_touch(frame, atlas, top) : json_null());
    json_t *history = add_member(to, "history", json_array());
    for (guint i = 0; i < pixel->touches->len; i++) {
        json_array_append_new(
            history, describe_touch(frame, atlas, &g_array_index(pixel->touches, Touch, i)));
    }
    return to;
}

json_t *describe_unexplained(const Frame *frame, const Unexplained *found) {
    json_t *to = json_object();
    set_number(to, "frame", frame->number);
    set_number(to, "pixels", found->count);
    add_member(to, "bounds", found->count ? describe_rect(found->bounds) : json_null());
    json_t *runs = add_member(to, "runs", json_array());
    for (guint i = 0; i < found->runs->len; i++) {
        json_array_append_new(runs, describe_rect(g_array_index(found->runs, Rect, i)));
    }
    return to;
}
