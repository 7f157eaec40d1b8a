/* Art's colours, the two shared ones first, follow the sixteen that the C64 has. */
#define ART_COLOR(color) (uint8_t)((color) + 16)
#define ART_SHARED_COLOR(which) ART_COLOR(which)
#define ART_LOAD_PALETTE()                                                                         \
    {                                                                                              \
        const uint8_t *rgb = loom_art_colors;                                                      \
        uint8_t color;                                                                             \
        for (color = 0; color < loom_art_color_count; ++color, rgb += 3) {                         \
            palette_set(ART_COLOR(color), rgb[0], rgb[1], rgb[2]);                                 \
        }                                                                                          \
    }
