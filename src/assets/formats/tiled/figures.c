#include "assets/formats/tiled/figures.h"

#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

ObjectSource object_source(Reading *reading, const MapDocument *owner, const json_t *object) {
    const char *reference = read_text(&reading->base.json, object, "template");
    return (ObjectSource){
        object, reference ? reading_open(reading, owner, reference, TILED_TEMPLATE) : NULL};
}

const json_t *template_of(ObjectSource source) {
    return source.template ? member_of(source.template->root, "object") : NULL;
}

const json_t *object_with(ObjectSource source, const char *key) {
    return source.template && !member_of(source.own, key) ? template_of(source) : source.own;
}

static double length_of(Reading *reading, ObjectSource source, const char *key) {
    return read_length(&reading->base.json, object_with(source, key), key);
}

Affine object_place(Reading *reading, ObjectSource source) {
    hmk_vecf at = {.x = read_length(&reading->base.json, source.own, "x")};
    at.y = read_length(&reading->base.json, source.own, "y");
    return affine_turned(at, length_of(reading, source, "rotation"));
}

hmk_vecf object_size(Reading *reading, ObjectSource source) {
    double width = length_of(reading, source, "width");
    return (hmk_vecf){width, length_of(reading, source, "height")};
}

static bool parse_point(const char *text, size_t length, hmk_vecf *out) {
    const char *comma = memchr(text, ',', length);
    size_t first = comma ? (size_t)(comma - text) : 0;
    return comma && number_parse(text, first, &out->x) &&
           number_parse(comma + 1, length - first - 1, &out->y) && fabs(out->x) <= INT32_MAX &&
           fabs(out->y) <= INT32_MAX;
}

/* JSON has a list of objects, and XML has "x,y x,y". */
static Figure read_points(Reading *reading, const json_t *points, Affine place) {
    JsonReader *json = &reading->base.json;
    Figure figure = {.kind = FIGURE_POLYGON, .place = place, .box = box_none()};
    size_t capacity = 0;
    hmk_vecf point = {0, 0};
    for (size_t i = 0; i < json_array_size(points) && !json->failed; i++) {
        point.x = read_length(json, json_array_get(points, i), "x");
        point.y = read_length(json, json_array_get(points, i), "y");
        figure_add_point(&reading->base, &figure, &capacity, point);
    }
    const char *text = json_is_string(points) ? json_string_value(points) : "";
    for (text += strspn(text, BLANKS); *text && !json->failed; text += strspn(text, BLANKS)) {
        size_t length = strcspn(text, BLANKS);
        if (parse_point(text, length, &point)) {
            figure_add_point(&reading->base, &figure, &capacity, point);
        } else {
            read_fail(json, "its points must be pairs such as 1.5,2");
        }
        text += length;
    }
    return figure;
}

/* People close a polyline by ending it where it began. */
static bool is_closed(const Figure *line) {
    if (line->point_count < 4) {
        return false;
    }
    hmk_vecf last = line->points[line->point_count - 1];
    return fabs(last.x - line->points->x) < 0.5 && fabs(last.y - line->points->y) < 0.5;
}

static Figure read_polygon(Reading *reading, const json_t *points, Affine place, bool is_line) {
    Figure figure = read_points(reading, points, place);
    bool has_area = figure.box.left < figure.box.right && figure.box.top < figure.box.bottom;
    if (figure.point_count < (is_line ? 2 : 3)) {
        free(figure.points);
        return (Figure){.place = place,
                        .box = figure.point_count > 0 ? figure.box : (Box){0, 0, 0, 0}};
    }
    if (is_line && !(has_area && is_closed(&figure))) {
        figure.kind = FIGURE_LINE;
    }
    return figure;
}

/* The key that says what it is, which an object may have in place of its template's; or NULL. */
static const char *shape_key(const json_t *object) {
    static const char *const keys[] = {"polygon", "polyline", "ellipse", "capsule",
                                       "point",   "text",     NULL};
    const char *const *key = keys;
    while (*key && (!member_of(object, *key) || json_is_false(member_of(object, *key)))) {
        key++;
    }
    return *key;
}

Figure read_figure(Reading *reading, ObjectSource source, unsigned *omissions) {
    const char *key = shape_key(source.own);
    key = key ? key : shape_key(template_of(source));
    Affine place = object_place(reading, source);
    if (text_equal(key, "polygon") || text_equal(key, "polyline")) {
        return read_polygon(reading, member_of(object_with(source, key), key), place,
                            text_equal(key, "polyline"));
    }
    hmk_vecf size = text_equal(key, "point") ? (hmk_vecf){0, 0} : object_size(reading, source);
    Box box = {fmin(size.x, 0), fmin(size.y, 0), fmax(size.x, 0), fmax(size.y, 0)};
    *omissions |= text_equal(key, "text") ? OMITS_TEXT : 0;
    if (text_equal(key, "text") || size.x == 0 || size.y == 0) {
        return (Figure){.place = place, .box = box};
    }
    if (!key) {
        return figure_of_box(&reading->base, box, place);
    }
    return (Figure){.kind = text_equal(key, "ellipse") ? FIGURE_ELLIPSE : FIGURE_CAPSULE,
                    .place = place,
                    .box = box};
}
