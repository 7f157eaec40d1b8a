#version 330 core
// Comes before every fragment shader.

// The quad's arguments. Those that are reals travel as their bits.
flat in ivec4 first, second, third;
#define reals intBitsToFloat

uniform sampler2D image;
uniform vec2 texel_size;

layout(location = 0, index = 0) out vec4 color;

// The mean of `image` over a box that is at most one texel wide, taking texels as squares. One
// bilinear sample gives it, if moved so that its weights are the shares of the box.
vec4 box_mean(vec2 centre, vec2 boxes_per_texel, vec4 limits) {
    vec2 seam = floor(centre + 0.5);
    vec2 place = seam + clamp((centre - seam) * boxes_per_texel, -0.5, 0.5);
    return textureLod(image, clamp(place, limits.xy, limits.zw) * texel_size, 0.0);
}
