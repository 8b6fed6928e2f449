#include "assets/formats/tiled/figures.h"

#include "support/allocate.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

ObjectSource object_source(Reading *reading, const TiledDocument *owner, const json_t *object) {
    const char *reference = read_text(&reading->json, object, "template");
    return (ObjectSource){
        object, reference ? reading_open(reading, owner, reference, TILED_TEMPLATE) : NULL};
}

const json_t *object_with(ObjectSource source, const char *key) {
    return source.template && !member_of(source.own, key)
               ? member_of(source.template->root, "object")
               : source.own;
}

static double length_of(Reading *reading, ObjectSource source, const char *key) {
    return read_length(&reading->json, object_with(source, key), key);
}

Affine object_place(Reading *reading, ObjectSource source) {
    hmk_vecf at = {.x = read_length(&reading->json, source.own, "x")};
    at.y = read_length(&reading->json, source.own, "y");
    return affine_turned(at, length_of(reading, source, "rotation"));
}

hmk_vecf object_size(Reading *reading, ObjectSource source) {
    double width = length_of(reading, source, "width");
    return (hmk_vecf){width, length_of(reading, source, "height")};
}

static void add_point(Reading *reading, Figure *figure, size_t *capacity, hmk_vecf point) {
    if (++reading->points > MAX_MAP_POINTS) {
        read_fail(&reading->json, "past the limit of %s corners in a map's shapes; split it",
                  number_grouped(MAX_MAP_POINTS).text);
        return;
    }
    figure->points =
        allocate_room(figure->points, capacity, figure->point_count + 1, sizeof *figure->points);
    figure->points[figure->point_count++] = point;
    figure->box = box_join(figure->box, (Box){point.x, point.y, point.x, point.y});
}

Figure figure_of_box(Reading *reading, Box box, Affine place) {
    Figure figure = {.kind = FIGURE_POLYGON, .place = place, .box = box};
    size_t capacity = 0;
    add_point(reading, &figure, &capacity, (hmk_vecf){box.left, box.top});
    add_point(reading, &figure, &capacity, (hmk_vecf){box.right, box.top});
    add_point(reading, &figure, &capacity, (hmk_vecf){box.right, box.bottom});
    add_point(reading, &figure, &capacity, (hmk_vecf){box.left, box.bottom});
    return figure;
}

static bool parse_point(const char *text, size_t length, hmk_vecf *out) {
    const char *comma = memchr(text, ',', length);
    size_t first = comma ? (size_t)(comma - text) : 0;
    return comma && number_parse(text, first, &out->x) &&
           number_parse(comma + 1, length - first - 1, &out->y) && fabs(out->x) <= INT32_MAX &&
           fabs(out->y) <= INT32_MAX;
}

/* JSON has a list of objects, and XML has "x,y x,y". */
static Figure read_polygon(Reading *reading, const json_t *points, Affine place) {
    JsonReader *json = &reading->json;
    Figure figure = {.kind = FIGURE_POLYGON, .place = place, .box = box_none()};
    size_t capacity = 0;
    hmk_vecf point = {0, 0};
    for (size_t i = 0; i < json_array_size(points) && !json->failed; i++) {
        point.x = read_length(json, json_array_get(points, i), "x");
        point.y = read_length(json, json_array_get(points, i), "y");
        add_point(reading, &figure, &capacity, point);
    }
    const char *text = json_is_string(points) ? json_string_value(points) : "";
    for (text += strspn(text, BLANKS); *text && !json->failed; text += strspn(text, BLANKS)) {
        size_t length = strcspn(text, BLANKS);
        if (parse_point(text, length, &point)) {
            add_point(reading, &figure, &capacity, point);
        } else {
            read_fail(json, "a polygon's points must be pairs such as 1.5,2");
        }
        text += length;
    }
    if (figure.point_count < 3) {
        free(figure.points);
        return (Figure){0};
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
    if (!key && source.template) {
        key = shape_key(member_of(source.template->root, "object"));
    }
    Affine place = object_place(reading, source);
    if (text_equal(key, "polygon")) {
        return read_polygon(reading, member_of(object_with(source, key), key), place);
    }
    hmk_vecf size = object_size(reading, source);
    Box box = {fmin(size.x, 0), fmin(size.y, 0), fmax(size.x, 0), fmax(size.y, 0)};
    unsigned omitted = text_equal(key, "polyline") ? OMITS_LINES
                       : text_equal(key, "text")   ? OMITS_TEXT
                                                   : 0;
    *omissions |= omitted;
    if (omitted || text_equal(key, "point") || size.x == 0 || size.y == 0) {
        return (Figure){0};
    }
    if (!key) {
        return figure_of_box(reading, box, place);
    }
    return (Figure){.kind = text_equal(key, "ellipse") ? FIGURE_ELLIPSE : FIGURE_CAPSULE,
                    .place = place,
                    .box = box};
}
