// Averages a pixel's four samples. A blit would too, but Mesa compiles its shader for that anew in every run.

out vec4 pixel;

uniform lowp sampler2DMS samples;

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    pixel = 0.25 * (texelFetch(samples, at, 0) + texelFetch(samples, at, 1) + texelFetch(samples, at, 2)
        + texelFetch(samples, at, 3));
}
