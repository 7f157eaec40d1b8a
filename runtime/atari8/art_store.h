/* See art_data.h. */
#if SPRITES_HEIGHT != 16
#error "converted art needs SPRITES_HEIGHT to be 16"
#endif
#define ART_ROOM 0
