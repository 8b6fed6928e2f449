#include "assets/formats/map/affine.h"

#include <SDL_stdinc.h>
#include <math.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

Box box_none(void) {
    return (Box){INFINITY, INFINITY, -INFINITY, -INFINITY};
}

Box box_join(Box a, Box b) {
    return (Box){SDL_min(a.left, b.left), SDL_min(a.top, b.top), SDL_max(a.right, b.right),
                 SDL_max(a.bottom, b.bottom)};
}

Box box_moved(Box box, hmk_vecf by) {
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

Affine affine_of(hmk_vecf at, hmk_vecf scale) {
    return (Affine){at, {scale.x, 0}, {0, scale.y}};
}

Affine affine_turned(hmk_vecf at, double degrees) {
    double angle = fmod(degrees, 360) * RADIANS_PER_DEGREE;
    hmk_vecf x = {cos(angle), sin(angle)};
    if (fmod(degrees, 90) == 0) {
        x = (hmk_vecf){round(x.x), round(x.y)};
    }
    return (Affine){at, x, {-x.y, x.x}};
}

static hmk_vecf direct(Affine affine, hmk_vecf step) {
    return (hmk_vecf){step.x * affine.x.x + step.y * affine.y.x,
                      step.x * affine.x.y + step.y * affine.y.y};
}

hmk_vecf affine_apply(Affine affine, hmk_vecf point) {
    hmk_vecf step = direct(affine, point);
    return (hmk_vecf){affine.at.x + step.x, affine.at.y + step.y};
}

Affine affine_within(Affine inner, Affine outer) {
    return (Affine){affine_apply(outer, inner.at), direct(outer, inner.x), direct(outer, inner.y)};
}

bool affine_invert(Affine affine, Affine *out) {
    double area = affine.x.x * affine.y.y - affine.x.y * affine.y.x;
    if (fabs(area) < 1e-12) {
        return false;
    }
    *out = (Affine){.x = {affine.y.y / area, -affine.x.y / area},
                    .y = {-affine.y.x / area, affine.x.x / area}};
    out->at = direct(*out, (hmk_vecf){-affine.at.x, -affine.at.y});
    return true;
}

Box affine_bounds(Affine affine, Box box) {
    Box bounds = box_none();
    for (int corner = 0; corner < 4 && box.left <= box.right; corner++) {
        hmk_vecf point = affine_apply(affine, (hmk_vecf){corner & 1 ? box.right : box.left,
                                                         corner & 2 ? box.bottom : box.top});
        bounds = box_join(bounds, (Box){point.x, point.y, point.x, point.y});
    }
    return bounds;
}

bool boxes_meet(Box a, Box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}
