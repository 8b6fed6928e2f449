/* A mask's boxes, circle, parts, outlines and polygons. */
#include "glue.h"

EXPORT hmk_status mask_boxes(const js_shape *self) {
    hmk_rect *boxes = NULL;
    size_t count = 0;
    const hmk_status status = hmk_mask_boxes(self->mask, &boxes, &count);
    for (size_t i = 0; i < count; i++) {
        give_rect(boxes[i]);
    }
    hmk_free(boxes);
    return status;
}

EXPORT void mask_circle(const js_shape *self) {
    const hmk_circle circle = hmk_mask_circle(self->mask);
    give_point(circle.center);
    give(circle.radius);
}

EXPORT hmk_status mask_parts(const js_shape *self) {
    hmk_mask **parts = NULL;
    size_t count = 0;
    const hmk_status status = hmk_mask_parts(self->mask, &parts, &count);
    for (size_t i = 0; i < count; i++) {
        give(adopt_mask(HMK_OK, &parts[i]));
    }
    hmk_free(parts);
    return status;
}

static void give_points(const hmk_vec *points, size_t count) {
    give(count);
    for (size_t i = 0; i < count; i++) {
        give_point(points[i]);
    }
}

EXPORT hmk_status mask_outlines(const js_shape *self, double tolerance) {
    hmk_outline *outlines = NULL;
    size_t count = 0;
    const hmk_status status = hmk_mask_outlines(self->mask, tolerance, &outlines, &count);
    for (size_t i = 0; i < count; i++) {
        give_points(outlines[i].points, outlines[i].count);
        give(outlines[i].is_hole);
    }
    hmk_free(outlines);
    return status;
}

EXPORT hmk_status mask_polygons(const js_shape *self, double tolerance, size_t max_points) {
    hmk_polygon *polygons = NULL;
    size_t count = 0;
    const hmk_status status =
        hmk_mask_polygons(self->mask, tolerance, max_points, &polygons, &count);
    for (size_t i = 0; i < count; i++) {
        give_points(polygons[i].points, polygons[i].count);
    }
    hmk_free(polygons);
    return status;
}
