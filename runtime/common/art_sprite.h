/* For a machine whose tiles follow its solid shape, and have their colours in them. */
#define ART_SET_TILE(n, tile) sprites_set_shape(n, (uint8_t)((tile) + 1))
#define ART_PAINT(n, color, style)
