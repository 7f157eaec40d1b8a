// Colours the indices in the red channel of `image`.

uniform samplerBuffer table; // palettes, one after another

#define START first.x // of this region's palette

void main() {
    int index = int(texelFetch(image, ivec2(gl_FragCoord.xy), 0).r * 255.0 + 0.5);
    color = texelFetch(table, START + (index & 15));
}
