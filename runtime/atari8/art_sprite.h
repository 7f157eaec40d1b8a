/* Colours are chosen for PAL. NTSC's hues lie one further on, and its greys are the same. */
extern uint8_t loom_art_hue_shift;

#define ART_SET_TILE(n, tile) sprites_set_shape(n, (uint8_t)((tile) + 1))
#define ART_PAINT(n, color, style)                                                                 \
    sprites_set_color(n, (color)&0xf0 ? (uint8_t)((color) + loom_art_hue_shift) : (color))
