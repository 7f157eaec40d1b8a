/* The chip's number for a sprite's own colour, and for the first and second shared ones. */
#define ART_COLOR(color) (color)
#define ART_SHARED_COLOR(which) loom_art_colors[which]
#define ART_LOAD_PALETTE()
