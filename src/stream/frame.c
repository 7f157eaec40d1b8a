#include "stream/frame.h"

void frame_init(Frame *frame) {
    *frame = (Frame){
        .palette_changes = g_array_new(false, false, sizeof(PaletteChange)),
        .commands = g_array_new(false, false, sizeof(Command)),
    };
}

void frame_clear(Frame *frame) {
    g_clear_pointer(&frame->palette_changes, g_array_unref);
    g_clear_pointer(&frame->commands, g_array_unref);
    indexed_picture_clear(&frame->picture);
}
