/* The view: where it lies in the window, what it looks at, and the pointer in it. */
#ifndef VIEWPORT_H
#define VIEWPORT_H

#include "editor/viewport/camera.h"

/* In units of the panels. */
#define MAX_FITTED_ZOOM 16.0
#define SMALL_SIDE 28.0

typedef struct {
    Camera camera;
    bool fitted;     /* the user has not moved the camera, so it follows the window's size */
    UiRect rect;     /* in device pixels */
    double scale;    /* device pixels to a unit of the panels */
    UiPoint pointer; /* in device pixels */
    double wheel;    /* part of a notch, from a touchpad */
    bool pointer_is_in_window;
    bool pointer_is_taken; /* by a widget, a menu or a dialog */
} Viewport;

/** Whether the pointer is in the view, with nothing over it. */
static inline bool viewport_has_pointer(const Viewport *viewport) {
    return viewport->pointer_is_in_window && !viewport->pointer_is_taken &&
           ui_rect_has(viewport->rect, viewport->pointer);
}

static inline hmk_vec viewport_pointer_pixel(const Viewport *viewport) {
    return camera_pixel(&viewport->camera, viewport->pointer);
}

static inline UiPoint viewport_pointer_in_world(const Viewport *viewport) {
    return camera_to_world(&viewport->camera, viewport->pointer);
}

static inline bool viewport_sees(const Viewport *viewport, UiRect world) {
    return !ui_rect_is_empty(ui_rect_meet(camera_rect(&viewport->camera, world), viewport->rect));
}

/** Shows a part of the world as large as fits, within a margin in device pixels. */
static inline void viewport_fit(Viewport *viewport, UiRect world, double margin) {
    camera_fit(&viewport->camera, world, ui_inset(viewport->rect, margin, margin),
               ui_clamp(MAX_FITTED_ZOOM * viewport->scale, MAX_FITTED_ZOOM, MAX_ZOOM));
}

/** About the pointer. */
static inline void viewport_zoom_by_wheel(Viewport *viewport, double notches) {
    viewport->wheel = ui_clamp(viewport->wheel + notches, -64, 64);
    int steps = (int)viewport->wheel;
    viewport->wheel -= steps;
    if (steps) {
        camera_step_zoom(&viewport->camera, steps, viewport->pointer);
        viewport->fitted = false;
    }
}

/** Whether a part of the world is too small on the screen for marks and handles, which would hide
 *  it and take the presses that are meant for it. */
static inline bool viewport_finds_small(const Viewport *viewport, UiRect world) {
    return ui_max(world.w, world.h) * viewport->camera.zoom < SMALL_SIDE * viewport->scale;
}

#endif
