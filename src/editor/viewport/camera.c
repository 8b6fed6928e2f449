#include "editor/viewport/camera.h"

#include "scene/scene.h"

#include <math.h>

static const double zooms[] = {MIN_ZOOM, 1.0 / 1024, 1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 48,
                               1.0 / 32, 1.0 / 24,   1.0 / 16,  1.0 / 12,  1.0 / 8,  1.0 / 6,
                               1.0 / 4,  1.0 / 3,    1.0 / 2,   2.0 / 3,   1,        2,
                               3,        4,          5,         6,         8,        10,
                               12,       16,         24,        32,        48,       MAX_ZOOM};

enum {
    ZOOM_COUNT = sizeof zooms / sizeof zooms[0]
};

/* The index of the greatest step that is at most `zoom`. */
static int step_below(double zoom) {
    int step = 0;
    while (step + 1 < ZOOM_COUNT && zooms[step + 1] <= zoom) {
        step++;
    }
    return step;
}

UiPoint camera_point(const Camera *camera, UiPoint world) {
    return (UiPoint){world.x * camera->zoom + camera->offset.x,
                     world.y * camera->zoom + camera->offset.y};
}

UiRect camera_rect(const Camera *camera, UiRect world) {
    UiPoint corner = camera_point(camera, (UiPoint){world.x, world.y});
    return (UiRect){corner.x, corner.y, world.w * camera->zoom, world.h * camera->zoom};
}

UiPoint camera_to_world(const Camera *camera, UiPoint screen) {
    return (UiPoint){(screen.x - camera->offset.x) / camera->zoom,
                     (screen.y - camera->offset.y) / camera->zoom};
}

UiRect camera_rect_to_world(const Camera *camera, UiRect screen) {
    return ui_rect_between(
        camera_to_world(camera, (UiPoint){screen.x, screen.y}),
        camera_to_world(camera, (UiPoint){screen.x + screen.w, screen.y + screen.h}));
}

hmk_vec camera_pixel(const Camera *camera, UiPoint screen) {
    UiPoint world =
        camera_to_world(camera, (UiPoint){floor(screen.x) + 0.5, floor(screen.y) + 0.5});
    double reach = 1.5 * MAX_POSITION; /* a sprite at the limit has pixels beyond it */
    return (hmk_vec){(int32_t)ui_clamp(floor(world.x), -reach, reach),
                     (int32_t)ui_clamp(floor(world.y), -reach, reach)};
}

void camera_pan(Camera *camera, UiPoint by) {
    camera->offset = (UiPoint){round(camera->offset.x + by.x), round(camera->offset.y + by.y)};
}

void camera_place(Camera *camera, UiPoint world, UiPoint screen) {
    camera->offset = (UiPoint){round(screen.x - world.x * camera->zoom),
                               round(screen.y - world.y * camera->zoom)};
}

void camera_set_zoom(Camera *camera, double zoom, UiPoint about) {
    UiPoint world = camera_to_world(camera, about);
    camera->zoom = ui_clamp(zoom < 1 ? zoom : round(zoom), MIN_ZOOM, MAX_ZOOM);
    camera_place(camera, world, about);
}

void camera_step_zoom(Camera *camera, int steps, UiPoint about) {
    int step = step_below(camera->zoom);
    step += steps < 0 && zooms[step] < camera->zoom;
    camera_set_zoom(camera, zooms[(int)ui_clamp(step + steps, 0, ZOOM_COUNT - 1)], about);
}

void camera_fit(Camera *camera, UiRect world, UiRect view, double most) {
    camera->zoom = 1;
    if (!ui_rect_is_empty(world)) {
        double fits = 0.94 * ui_min(view.w / world.w, view.h / world.h);
        fits = fits < 1 && fits > 0.94 ? 1 : fits;
        camera->zoom = fits < 1 ? ui_max(fits, MIN_ZOOM) : floor(ui_min(fits, most));
    }
    camera_place(camera, ui_rect_middle(world), ui_rect_middle(view));
}

UiRect world_rect(hmk_rect rect, hmk_vec at) {
    return (UiRect){(double)at.x + rect.x, (double)at.y + rect.y, rect.w, rect.h};
}

hmk_vec world_position(double x, double y) {
    return (hmk_vec){(int32_t)ui_clamp(round(x), -MAX_POSITION, MAX_POSITION),
                     (int32_t)ui_clamp(round(y), -MAX_POSITION, MAX_POSITION)};
}
