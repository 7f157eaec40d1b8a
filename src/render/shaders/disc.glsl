// A point, as a round dot with an edge one pixel soft.

#define INK reals(first)
#define CENTRE reals(second.xy)
#define RADIUS reals(second.z)

layout(location = 0, index = 1) out vec4 cover;

void main() {
    float share = clamp(RADIUS + 0.5 - distance(gl_FragCoord.xy, CENTRE), 0.0, 1.0);
    color = INK * share;
    cover = vec4(share);
}
