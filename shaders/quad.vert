#version 330 core

// Orthographic, in device pixels, with the origin at the bottom left.
uniform mat4 projection;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 coordinate;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 shape;

out vec2 place;
flat out vec4 tint;
flat out vec4 outline;

void main() {
    place = coordinate;
    tint = color;
    outline = shape;
    gl_Position = projection * vec4(position, 0.0, 1.0);
}
