// As sprite.glsl, for a sprite that shrinks, or whose colour 0 hides what is under it. A pixel is
// cut into boxes of at most a texel.

#define ORIGIN reals(first.xy)
#define STEP reals(first.zw)
#define LIMITS reals(second)
#define BOXES_PER_TEXEL reals(third.xy)
#define COVER_OFFSET reals(third.z) // to the right, of the cell whose alpha is what is hidden
#define BOXES ivec2(third.w & 255, third.w >> 8)

layout(location = 0, index = 1) out vec4 cover;

void main() {
    vec2 box = STEP / vec2(BOXES);
    vec2 corner = ORIGIN + (gl_FragCoord.xy - 0.5) * STEP;
    vec2 to_cover = vec2(COVER_OFFSET, 0.0);
    vec4 ink = vec4(0.0);
    float hidden = 0.0;
    for (int y = 0; y < BOXES.y; y++) {
        for (int x = 0; x < BOXES.x; x++) {
            vec2 centre = corner + (vec2(x, y) + 0.5) * box;
            ink += box_mean(centre, BOXES_PER_TEXEL, LIMITS);
            hidden += box_mean(centre + to_cover, BOXES_PER_TEXEL, LIMITS + to_cover.xyxy).a;
        }
    }
    float share = 1.0 / float(BOXES.x * BOXES.y);
    color = ink * share;
    cover = vec4(hidden * share);
}
