// A coloured sprite from the sheet, with one plain sample a pixel. It takes sprite.glsl's first
// argument. llvmpipe draws a shader this plain with a special rasteriser, several times as fast.

in vec2 image_place;

void main() {
    color = texture(image, image_place);
}
