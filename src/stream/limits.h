/* What a stream can hold. docs/format.md states the same figures. */
#pragma once

enum {
    PICTURE_SIDE_LIMIT = 2048,
    FRAME_COMMAND_LIMIT = 1 << 18,
    FRAME_PALETTE_CHANGE_LIMIT = 1 << 16,
    FRAME_DURATION_LIMIT_US = 1000000,
    COORDINATE_LIMIT = 1 << 16, /* in pixels, either way, for positions and sizes */
    SPRITE_SIDE_LIMIT = 1024,
    ATLAS_SPRITE_LIMIT = 1 << 18,
    ATLAS_PIXEL_LIMIT = 1 << 26,
    SPRITE_NAME_LIMIT = 127, /* bytes; a longer name is cut */
    METADATA_ENTRY_LIMIT = 256,
    METADATA_TEXT_LIMIT = 4096, /* bytes; a longer key or value is cut */
    RECORD_SIZE_LIMIT = 1 << 25,
    CHUNK_SIZE_LIMIT = 1 << 26,
    CHUNK_FRAME_LIMIT = 1024,
    STREAM_CHUNK_LIMIT = 1 << 20,
};
