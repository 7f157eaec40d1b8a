/* Art's palettes are the rows of colours 8 to 14, so the eight that have names still work. */
#define ART_SET_TILE(n, tile) sprites_set_shape(n, (uint8_t)((tile) + 1))
#define ART_PAINT(n, color, style)                                                                 \
    (sprites_set_color(n, (uint8_t)((color) + 8)), sprites_set_style(n, style))
