#include "capture/traced_state.h"

#include "picture/rect.h"
#include "stream/limits.h"

enum { POINT_LIMIT = 3, LARGE_CELLS = 600, STILL_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT / 2 };

static const Rect whole_screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};

Command traced_command(const Traced *traced, CommandKind kind, Rect area, Rect clip) {
    return (Command){.kind = kind,
                     .column_mask = KEEP_ALL,
                     .row_mask = KEEP_ALL,
                     .area = area,
                     .ideal = rect_scale(area, SUBPIXELS),
                     .clip = clip,
                     .routine = traced->claim->routine};
}

void traced_emit(Traced *traced, const Command *command) {
    if (!traced->error && !traced->is_exhausted) {
        buffers_draw(traced->session->buffers, traced->target, traced->beam, command,
                     &traced->error);
    }
}

bool traced_add_sprite(Traced *traced, const IndexedPicture *picture, const char *name,
                       uint32_t source, uint32_t *index) {
    Atlas *atlas = traced->session->atlas;
    const uint32_t count = atlas_count(atlas);
    traced->is_exhausted |=
        count > ATLAS_SPRITE_LIMIT / 2 || traced->atlas_pixels > ATLAS_PIXEL_LIMIT / 2;
    char full_name[SPRITE_NAME_LIMIT] = TRACED_PREFIX;
    g_strlcat(full_name, name, sizeof full_name);
    const Sprite sprite = {*picture, full_name, .source = source};
    if (traced->error || traced->is_exhausted ||
        !atlas_add(atlas, &sprite, index, &traced->error)) {
        return false;
    }
    traced->atlas_pixels += *index == count ? (uint64_t)picture->width * picture->height : 0;
    return true;
}

static void draw_picture(Traced *traced, const IndexedPicture *picture, Rect area,
                         uint32_t source) {
    const Sighting *seen = &traced->sighting;
    Command command =
        traced_command(traced, COMMAND_SPRITE, area, rect_clip_for(area, seen->area, whole_screen));
    command.blend = seen->ors ? BLEND_OR : BLEND_OPAQUE;
    command.source = source;
    if (traced_add_sprite(traced, picture, traced->claim->name, source, &command.sprite)) {
        traced_emit(traced, &command);
        if (seen->pixels >= STILL_PIXELS && !seen->ors) {
            traced->stills[traced->still_count++ % STILL_LIMIT] = command;
        }
    }
}

/* A background that is put back from a copy is a part of the picture that it was saved from. */
static bool draw_as_still(Traced *traced) {
    const Sighting *seen = &traced->sighting;
    for (unsigned i = 0; !seen->ors && i < MIN(traced->still_count, STILL_LIMIT); i++) {
        Command still = traced->stills[i];
        if (picture_explains(&atlas_sprite(traced->session->atlas, still.sprite)->picture,
                             still.area.x, still.area.y, &seen->picture, seen->area, seen->area)) {
            still.clip = seen->area;
            traced_emit(traced, &still);
            return true;
        }
    }
    return false;
}

static void draw_plain(Traced *traced, CommandKind kind, Rect area, uint8_t color) {
    Command command = traced_command(traced, kind, area, whole_screen);
    command.color = color;
    command.blend = traced->sighting.ors ? BLEND_OR : BLEND_OPAQUE;
    traced_emit(traced, &command);
}

static void draw_points(Traced *traced) {
    const Rect area = traced->sighting.area;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const uint8_t color = traced->sighting.picture.pixels[i];
        if (color != INDEX_TRANSPARENT) {
            const Rect point = {area.x + i % area.width, area.y + i / area.width, 1, 1};
            draw_plain(traced, COMMAND_POINT, point, color);
        }
    }
}

static void draw_part(void *context, const Drawing *part) {
    Traced *traced = context;
    Sighting *seen = &traced->sighting;
    sighting_from_drawing(part, seen);
    if (!seen->pixels) {
        return;
    }
    backdrops_extend(traced->backdrops, part);
    if (seen->pixels <= POINT_LIMIT) {
        draw_points(traced);
    } else if (seen->is_fill) {
        draw_plain(traced, COMMAND_FILL, seen->area, seen->picture.pixels[0]);
    } else if (!draw_as_still(traced)) {
        draw_picture(traced, &seen->picture, seen->area, part->cells->source);
    }
}

/* The hook's word is taken only if the sprite that it names has the pixels that were drawn. */
static bool draw_from_memory(Traced *traced) {
    const Claim *claim = traced->claim;
    const Sighting *seen = &traced->sighting;
    const Ram ram = traced->session->machine.ram;
    const Rect kept = picture_decode_trimmed(&claim->layout, claim->skips_color_0, ram,
                                             claim->address, &traced->decoded);
    Rect area = {claim->x + kept.x, claim->y + kept.y, kept.width, kept.height};
    const bool found =
        (claim->has_position && picture_explains(&traced->decoded, area.x, area.y, &seen->picture,
                                                 seen->area, seen->area)) ||
        picture_locate(&traced->decoded, &seen->picture, seen->area, seen->area, &area);
    if (found) {
        draw_picture(traced, &traced->decoded, area, claim->address);
    }
    return found;
}

static void draw(Traced *traced, const Claim *claim, Drawing *drawing) {
    const Session *session = traced->session;
    traced->claim = claim;
    traced->target = buffers_open(session->buffers, drawing->screen, SCREEN_WIDTH, SCREEN_HEIGHT);
    traced->beam = session->machine.beam(session->machine.context);
    traced_draw_under(traced, drawing);
    sighting_from_drawing(drawing, &traced->sighting);
    if (traced->sighting.pixels && !(claim->layout.width && draw_from_memory(traced))) {
        const bool is_one = traced->sighting.is_fill || drawing->by_callees;
        drawing_split(drawing, is_one ? SPLIT_NONE : claim->split, draw_part, traced);
    }
}

static void on_drew(void *context, const Call *call, Drawing *drawing) {
    Traced *traced = context;
    if (call->claimed != UNCLAIMED) {
        draw(traced, &traced->claims[call->claimed], drawing);
    } else if (traced->profile->traces_rest) {
        Claim claim = {.routine = call->entry,
                       .split = drawing->count < LARGE_CELLS ? SPLIT_PLACES : SPLIT_SOURCES};
        g_snprintf(claim.name, sizeof claim.name, "%x", call->entry);
        draw(traced, &claim, drawing);
    }
}

static void on_found_screen(void *context, uint32_t screen) {
    Traced *traced = context;
    if (traced->profile->traces_rest) {
        g_autofree Cell *cells = g_new(Cell, SCREEN_CELLS);
        Drawing drawing = drawing_of_screen(traced->session->machine.ram, screen, cells);
        draw(traced, &(Claim){.name = "screen"}, &drawing);
    }
}

static void on_reached(void *context, uint32_t address) {
    const Traced *traced = context;
    traced->reached(traced->context, address);
}

Traced *traced_new(Session *session, const Profile *profile, InstructionHook *reached,
                   void *context) {
    Traced *traced = g_new0(Traced, 1);
    traced->session = session;
    traced->profile = profile;
    traced->reached = reached;
    traced->context = context;
    traced->tracer =
        tracer_new(session->machine.ram, (TracerClient){on_drew, on_found_screen,
                                                        .reached = on_reached, .context = traced});
    return traced;
}

void traced_free(Traced *traced) {
    traced_stop(traced);
    tracer_free(traced->tracer);
    indexed_picture_clear(&traced->sighting.picture);
    indexed_picture_clear(&traced->decoded);
    g_clear_error(&traced->error);
    g_free(traced);
}

TraceListener traced_listener(Traced *traced) {
    return tracer_listener(traced->tracer);
}

void traced_claim(Traced *traced, const Claim *claim, bool join) {
    traced->claims[tracer_claim(traced->tracer, join)] = *claim;
}

void traced_start(Traced *traced) {
    const Session *session = traced->session;
    if (!traced->is_exhausted) {
        traced->backdrops = backdrops_new(traced->profile->backdrops, session->shift,
                                          session->machine.ram, traced->tracer);
    }
}

void traced_stop(Traced *traced) {
    tracer_forget(traced->tracer);
    g_clear_pointer(&traced->backdrops, backdrops_free);
}

bool traced_end_frame(Traced *traced, uint32_t base, GError **error) {
    if (traced->backdrops && traced->is_exhausted) {
        traced_stop(traced);
        buffers_forget(traced->session->buffers);
        report_notice(traced->session->reporter,
                      "%s: frame %u: traced drawing has filled half the atlas, so tracing stops "
                      "and later frames are filled in from the true picture. `spriteloom info` "
                      "shows which routine's pictures never repeat.",
                      traced->profile->path, traced->session->frame);
    }
    if (traced->backdrops) {
        tracer_end_frame(traced->tracer, base);
    }
    if (traced->error) {
        g_propagate_error(error, g_steal_pointer(&traced->error));
        return false;
    }
    return true;
}
