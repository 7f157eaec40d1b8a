#include "art/swatch.h"

enum { REFINEMENTS = 3 };

static float linear(Rgb rgb, unsigned shift) {
    const float level = (float)(rgb >> shift & 0xff) / UINT8_MAX;
    return level <= 0.04045F ? level / 12.92F : powf((level + 0.055F) / 1.055F, 2.4F);
}

Swatch swatch_of(Rgb rgb) {
    const float red = linear(rgb, 16), green = linear(rgb, 8), blue = linear(rgb, 0);
    const float l = cbrtf(0.4122215F * red + 0.5363325F * green + 0.0514460F * blue);
    const float m = cbrtf(0.2119035F * red + 0.6806995F * green + 0.1073970F * blue);
    const float s = cbrtf(0.0883025F * red + 0.2817188F * green + 0.6299787F * blue);
    return (Swatch){
        .rgb = rgb,
        .lightness = 0.2104543F * l + 0.7936178F * m - 0.0040720F * s,
        .a = 1.9779985F * l - 2.4285922F * m + 0.4505937F * s,
        .b = 0.0259040F * l + 0.7827718F * m - 0.8086758F * s,
        .weight = 1,
    };
}

Swatches *swatches_new(void) {
    return g_array_new(false, false, sizeof(Swatch));
}

static int by_color(const void *one, const void *other) {
    return (int)((const Swatch *)one)->rgb - (int)((const Swatch *)other)->rgb;
}

void swatches_merge(Swatches *swatches) {
    g_array_sort(swatches, by_color);
    guint count = 0;
    for (guint i = 0; i < swatches->len; i++) {
        const Swatch next = *swatch_at(swatches, i);
        if (count && swatch_at(swatches, count - 1)->rgb == next.rgb) {
            swatch_at(swatches, count - 1)->weight += next.weight;
        } else {
            *swatch_at(swatches, count++) = next;
        }
    }
    g_array_set_size(swatches, count);
}

guint swatches_nearest(const Swatches *swatches, const Swatch *to) {
    guint nearest = 0;
    float least = INFINITY;
    for (guint i = 0; i < swatches->len; i++) {
        const float distance = swatch_distance(swatch_at(swatches, i), to);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

float swatches_error(const Swatches *wanted, const Swatches *available) {
    float error = 0;
    for (guint i = 0; i < wanted->len; i++) {
        const Swatch *each = swatch_at(wanted, i);
        error += each->weight *
                 swatch_distance(each, swatch_at(available, swatches_nearest(available, each)));
    }
    return error;
}

/* The commonest colour, and then each time the one that is worst served. The root gives a small
 * bright detail its chance against a large area of a similar shade. */
static Swatches *spread_out(const Swatches *swatches, guint count) {
    Swatches *chosen = swatches_new();
    g_autofree float *need = g_new(float, swatches->len);
    while (chosen->len < count) {
        guint neediest = 0;
        for (guint i = 0; i < swatches->len; i++) {
            const Swatch *each = swatch_at(swatches, i);
            if (chosen->len) {
                const float distance = swatch_distance(each, swatch_at(chosen, chosen->len - 1));
                need[i] = fminf(need[i], sqrtf(each->weight) * distance);
            } else {
                need[i] = 2 * each->weight; /* no distance is as much as 2 */
            }
            neediest = need[i] > need[neediest] ? i : neediest;
        }
        g_array_append_vals(chosen, swatch_at(swatches, neediest), 1);
    }
    return chosen;
}

/* Moves each choice to a colour that is both common and central among those it stands for. Pixel
 * art keeps its own colours that way, where a mean would muddy them. */
static void recentre(const Swatches *swatches, Swatches *chosen) {
    g_autofree guint *owners = g_new(guint, swatches->len);
    g_autofree Swatch *sums = g_new0(Swatch, chosen->len);
    g_autofree float *best = g_new0(float, chosen->len);
    for (guint i = 0; i < swatches->len; i++) {
        const Swatch *each = swatch_at(swatches, i);
        Swatch *sum = &sums[owners[i] = swatches_nearest(chosen, each)];
        sum->lightness += each->weight * each->lightness;
        sum->a += each->weight * each->a;
        sum->b += each->weight * each->b;
        sum->weight += each->weight;
    }
    for (guint i = 0; i < swatches->len; i++) {
        const Swatch *each = swatch_at(swatches, i), *sum = &sums[owners[i]];
        const Swatch mean = {.lightness = sum->lightness / sum->weight,
                             .a = sum->a / sum->weight,
                             .b = sum->b / sum->weight};
        const float merit = sqrtf(each->weight) / (swatch_distance(each, &mean) + 0.02F);
        if (merit > best[owners[i]]) {
            best[owners[i]] = merit;
            *swatch_at(chosen, owners[i]) = *each;
            swatch_at(chosen, owners[i])->weight = sum->weight;
        }
    }
}

Swatches *swatches_choose(const Swatches *swatches, guint count) {
    if (swatches->len <= count) {
        return g_array_copy((Swatches *)swatches);
    }
    Swatches *chosen = spread_out(swatches, count);
    for (unsigned i = 0; i < REFINEMENTS; i++) {
        recentre(swatches, chosen);
    }
    return chosen;
}
