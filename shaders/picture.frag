#version 330 core

// The nearest texel, so that a sprite's pixel is an exact square at any whole zoom.
uniform sampler2D page;

in vec2 place; // in texels
flat in vec4 tint;
flat in vec4 outline; // the tile's first and last texel; its neighbours must not bleed in

out vec4 pixel;

void main() {
    pixel = texelFetch(page, ivec2(clamp(place, outline.xy, outline.zw)), 0) * tint;
}
