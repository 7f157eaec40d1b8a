#include "sheets/survey.h"

#include "base/error.h"
#include "picture/rect.h"

/* A palette that changes in more entries than this from one frame to the next starts a scene. */
enum { CYCLING_ENTRY_LIMIT = PALETTE_SIZE / 2 };

typedef struct {
    Color palette[PALETTE_SIZE]; /* its first with the most colours */
    uint32_t color_count, frames;
} Scene;

typedef struct {
    SpriteUse use;
    const Scene *scene;
    uint32_t last_frame;
    uint64_t example_pixels;
    bool draws_color_0, skips_color_0;
} Tally;

typedef struct {
    Tally *tallies;
    GPtrArray *scenes;
    const Scene *best_scene;
    Color last_palette[PALETTE_SIZE];
} Survey;

static bool color_equal(Color a, Color b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static uint32_t count_colors(const Color *palette) {
    uint32_t count = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        size_t twin = 0;
        while (!color_equal(palette[twin], palette[i])) {
            twin++;
        }
        count += twin == i;
    }
    return count;
}

/* A step of a fade may have every colour, but it lasts a moment; a black screen may last long. */
static bool is_better(const Scene *scene, const Scene *than) {
    if (!than) {
        return true;
    }
    const uint64_t score = (uint64_t)(scene->color_count - 1) * scene->frames;
    return score > (uint64_t)(than->color_count - 1) * than->frames;
}

static const Scene *follow_scene(Survey *survey, const Color *palette) {
    uint32_t changed = 0;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        changed += !color_equal(palette[i], survey->last_palette[i]);
    }
    memcpy(survey->last_palette, palette, sizeof survey->last_palette);
    if (changed > CYCLING_ENTRY_LIMIT || !survey->scenes->len) {
        g_ptr_array_add(survey->scenes, g_new0(Scene, 1));
    }
    Scene *scene = survey->scenes->pdata[survey->scenes->len - 1];
    scene->frames++;
    const uint32_t color_count = count_colors(palette);
    if (color_count > scene->color_count) {
        scene->color_count = color_count;
        memcpy(scene->palette, palette, sizeof scene->palette);
    }
    if (is_better(scene, survey->best_scene)) {
        survey->best_scene = scene;
    }
    return scene;
}

static void count_use(Tally *tally, const Command *command, const Frame *frame,
                      const Scene *scene) {
    tally->use.frames += !tally->use.uses++ || tally->last_frame != frame->number;
    tally->last_frame = frame->number;
    tally->draws_color_0 |= command->blend == BLEND_OPAQUE;
    tally->skips_color_0 |= command->blend != BLEND_OPAQUE && command->blend != BLEND_SOLID;
    if (is_better(scene, tally->scene)) {
        tally->scene = scene;
        tally->example_pixels = 0;
    }
    const Rect screen = {0, 0, (int32_t)frame->picture.width, (int32_t)frame->picture.height};
    const Rect shown = rect_intersect(rect_intersect(command->area, command->clip), screen);
    const uint64_t pixels =
        command->blend == BLEND_SOLID ? 0 : (uint64_t)shown.width * (uint64_t)shown.height;
    if (scene == tally->scene && (pixels > tally->example_pixels || !tally->example_pixels)) {
        tally->example_pixels = pixels;
        tally->use.example_frame = frame->number;
        tally->use.example_area = shown;
    }
}

static bool visit_frame(void *context, const Frame *frame, G_GNUC_UNUSED GError **error) {
    Survey *survey = context;
    const Scene *scene = follow_scene(survey, frame->palette);
    for (guint i = 0; i < frame->commands->len; i++) {
        const Command *command = &g_array_index(frame->commands, Command, i);
        if (command->kind == COMMAND_SPRITE) {
            count_use(&survey->tallies[command->sprite], command, frame, scene);
        }
    }
    return true;
}

static int compare_places(const void *a, const void *b, void *atlas) {
    const Sprite *first = atlas_sprite(atlas, ((const SpriteUse *)a)->sprite);
    const Sprite *second = atlas_sprite(atlas, ((const SpriteUse *)b)->sprite);
    if (first->source != second->source) {
        return first->source < second->source ? -1 : 1;
    }
    return memcmp(&first->id, &second->id, sizeof first->id);
}

/* A sprite that no frame shows is treated like the nearest before it that one does, or failing that
 * the first after it. That is usually of its own table. */
static void settle(const Survey *survey, GArray *uses) {
    const Tally unseen = {.scene = survey->best_scene, .draws_color_0 = true};
    const Tally *model = &unseen;
    for (guint i = 0; i < uses->len && model == &unseen; i++) {
        const Tally *tally = &survey->tallies[g_array_index(uses, SpriteUse, i).sprite];
        model = tally->scene ? tally : model;
    }
    for (guint i = 0; i < uses->len; i++) {
        SpriteUse *use = &g_array_index(uses, SpriteUse, i);
        model = survey->tallies[use->sprite].scene ? &survey->tallies[use->sprite] : model;
        use->masks_color_0 = !model->draws_color_0;
        use->ever_masks = model->skips_color_0;
        if (model->scene) {
            memcpy(use->palette, model->scene->palette, sizeof use->palette);
        }
    }
}

GArray *survey_sprites(StreamReader *reader, GError **error) {
    const Atlas *atlas = stream_atlas(reader);
    g_autofree Tally *tallies = g_new0(Tally, atlas_count(atlas));
    g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func(g_free);
    Survey survey = {.tallies = tallies, .scenes = scenes};
    FrameRange all = {0};
    uint32_t lost = 0;
    if (!stream_resolve_range(reader, &all, error) ||
        !stream_visit_frames(reader, all, visit_frame, &survey, &lost, error)) {
        return NULL;
    }
    GArray *uses = g_array_new(false, false, sizeof(SpriteUse));
    for (uint32_t i = 0; i < atlas_count(atlas); i++) {
        if (!atlas_sprite(atlas, i)->lost) {
            tallies[i].use.sprite = i;
            g_array_append_val(uses, tallies[i].use);
        }
    }
    g_array_sort_with_data(uses, compare_places, (void *)atlas);
    settle(&survey, uses);
    return uses;
}

GArray *survey_for_export(StreamReader *reader, const char *path, GError **error) {
    g_autoptr(GArray) uses = survey_sprites(reader, error);
    if (uses && !uses->len) {
        error_set(error, "%s: has no sprites. Capture it with a --profile that draws some.", path);
        return NULL;
    }
    return g_steal_pointer(&uses);
}
