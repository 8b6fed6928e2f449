#version 330 core

// A rounded rectangle with a smooth edge. Lines and discs are such rectangles too.
in vec2 place; // in pixels from its middle
flat in vec4 tint;
flat in vec4 outline; // half width, half height, corner radius, stroke (0 fills it)

out vec4 pixel;

void main() {
    vec2 corner = abs(place) - outline.xy + outline.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - outline.z;
    float cover = clamp(0.5 - outside, 0.0, 1.0);
    if (outline.w > 0.0) {
        cover *= clamp(0.5 + outside + outline.w, 0.0, 1.0);
    }
    pixel = vec4(tint.rgb, tint.a * cover);
}
