// A coloured sprite from the sheet, no smaller than its source.

#define ORIGIN reals(first.xy) // the target's corner, in texels of the sheet
#define STEP reals(first.zw)   // texels a pixel
#define LIMITS reals(second)   // the outermost texel centres that may be read
#define BOXES_PER_TEXEL reals(third.xy)

void main() {
    color = box_mean(ORIGIN + gl_FragCoord.xy * STEP, BOXES_PER_TEXEL, LIMITS);
}
