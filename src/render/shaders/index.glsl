// One command, as the machine drew it. Red is the palette index.

uniform usamplerBuffer table; // sprites, row after row

#define ORIGIN first.xy       // of the command's area
#define START first.z         // of the sprite in the table
#define STRIDE first.w        // 0 repeats one texel
#define COLUMNS second.xy     // the survivors among 16 columns, four bits each
#define ROWS second.zw
#define COLUMN_COUNT third.x  // of those survivors
#define ROW_COUNT third.y
#define SKIPPED third.z       // an index that does not draw
#define SOLID third.w         // the index to draw in place of the sprite's, or -1

const int TRANSPARENT = 255;

int source_of(int packed_place, ivec2 survivors, int count) {
    // Dividing integers is slow without a GPU.
    int group = int((float(packed_place) + 0.5) / float(count));
    int nth = packed_place - group * count;
    return group * 16 + (((nth < 8 ? survivors.x : survivors.y) >> (nth & 7) * 4) & 15);
}

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy) - ORIGIN;
    int column = STRIDE == 0 ? 0 : source_of(place.x, COLUMNS, COLUMN_COUNT);
    int row = source_of(place.y, ROWS, ROW_COUNT);
    int index = int(texelFetch(table, START + row * STRIDE + column).r);
    if (index == TRANSPARENT || index == SKIPPED) {
        discard;
    }
    index = SOLID < 0 ? index : SOLID;
    color = vec4(float(index) / 255.0, 0.0, 0.0, float(index != 0));
}
