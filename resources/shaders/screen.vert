// One triangle that covers the view, on the far plane.

in vec2 corner;
out vec2 screen;

void main()
{
    screen = corner;
    gl_Position = vec4(corner, 1.0, 1.0);
}
