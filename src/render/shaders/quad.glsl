#version 330 core
// The one vertex shader: places a Quad, and hands its arguments on untouched.

uniform vec2 target_size, texel_size;

layout(location = 0) in ivec4 bounds;
layout(location = 1) in ivec4 first_in;
layout(location = 2) in ivec4 second_in;
layout(location = 3) in ivec4 third_in;
flat out ivec4 first, second, third;
out vec2 image_place; // for copy.glsl

void main() {
    ivec2 corner = bounds.xy + bounds.zw * ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(vec2(corner) * 2.0 / target_size - 1.0, 0.0, 1.0);
    vec4 sampling = intBitsToFloat(first_in);
    image_place = (sampling.xy + vec2(corner) * sampling.zw) * texel_size;
    first = first_in;
    second = second_in;
    third = third_in;
}
