#include "scene/file/hitbox_json.h"

#include "support/allocate.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* One entry of the file: a line through several points, which is a Stroke for each of its legs. */
typedef struct {
    int32_t tool; /* 1 if it erases */
    int32_t radius, frame;
    const Stroke *first, *latest; /* for reading: its own first, and the whole brushwork's last */
    const Stroke **legs;          /* for writing */
    size_t leg_count;
} Polyline;

static void read_points(SceneReader *reader, json_t *object, const char *name, void *member) {
    JsonReader *json = &reader->json;
    Polyline *line = member;
    Stroke stroke = {.erase = line->tool == 1, .radius = line->radius, .frame = line->frame};
    const json_t *points = read_array(json, object, name);
    size_t count = json_array_size(points);
    for (size_t i = 0; i < count && !json->failed; i++) {
        hmk_vec point = read_vec(json, json_array_get(points, i), name, HMK_MAX_ORIGIN);
        stroke.from = i == 0 ? point : stroke.to;
        stroke.to = point;
        if (i > 0 || count == 1) {
            line->latest = store_stroke(scene_store(reader->scene), line->latest, stroke);
            line->first = line->first ? line->first : line->latest;
        }
    }
}

static void write_points(SceneWriter *writer, const char *name, const void *member) {
    const Polyline *line = member;
    put_open(&writer->json, name, '[', ON_ONE_LINE);
    put_vec(&writer->json, NULL, line->legs[0]->from);
    for (size_t i = 0; i < line->leg_count; i++) {
        put_vec(&writer->json, NULL, line->legs[i]->to);
    }
    put_close(&writer->json, ']');
}

static const char *const tool_names[] = {"draw", "erase", NULL};

/* clang-format off */
static const SceneKey polyline_keys[] = {
    {"tool", AS_WORD, offsetof(Polyline, tool), .words = tool_names, .is_always_written = true},
    {"radius", AS_WHOLE, offsetof(Polyline, radius), 1, MAX_BRUSH_RADIUS, .initial = 1,
     .is_always_written = true},
    {"frame", AS_WHOLE, offsetof(Polyline, frame), 0, HMK_MAX_FRAMES - 1, .initial = EVERY_FRAME},
    {"points", .read = read_points, .write = write_points, .is_required = true},
    {0},
};
/* clang-format on */

void read_strokes(SceneReader *reader, json_t *object, const char *name, void *member) {
    const Stroke **latest = member;
    const json_t *list = read_array(&reader->json, object, name);
    for (size_t i = 0; i < json_array_size(list) && !reader->json.failed; i++) {
        json_t *entry = json_array_get(list, i);
        Polyline line = {.latest = *latest};
        read_keys(reader, entry, polyline_keys, &line);
        keep_other_keys(reader, entry, polyline_keys, place_of("stroke", line.first, 0).text);
        *latest = line.latest;
    }
}

/* A stroke that has unknown keys started an entry when it was read, and must do so again. */
static bool carries_on(const SceneWriter *writer, const Stroke *stroke) {
    const Stroke *previous = stroke->previous;
    return previous && stroke_has_same_brush(previous, stroke) &&
           previous->to.x == stroke->from.x && previous->to.y == stroke->from.y &&
           !(writer->unknown &&
             json_object_get(writer->unknown, place_of("stroke", stroke, 0).text));
}

void write_strokes(SceneWriter *writer, const char *name, const void *member) {
    size_t count = 0;
    const Stroke **strokes = strokes_in_order(*(const Stroke *const *)member, NULL, &count);
    if (count > 0) {
        put_open(&writer->json, name, '[', ON_MANY_LINES);
        for (size_t i = 0; i < count;) {
            const Stroke *first = strokes[i];
            Polyline line = {first->erase, first->radius, first->frame, .legs = &strokes[i]};
            do {
                line.leg_count++;
            } while (++i < count && carries_on(writer, strokes[i]));
            write_object(writer, NULL, ON_ONE_LINE, polyline_keys, &line,
                         place_of("stroke", first, 0).text);
        }
        put_close(&writer->json, ']');
    }
    free((void *)strokes);
}

/* clang-format off */
static const SceneKey shape_keys[] = {
    {"frame", AS_WHOLE, offsetof(HitboxShape, frame), 0, HMK_MAX_FRAMES - 1,
     .initial = EVERY_FRAME},
    {"x", AS_WHOLE, offsetof(HitboxShape, box.x), -HMK_MAX_SIDE, HMK_MAX_SIDE, .is_required = true},
    {"y", AS_WHOLE, offsetof(HitboxShape, box.y), -HMK_MAX_SIDE, HMK_MAX_SIDE, .is_required = true},
    {"w", AS_WHOLE, offsetof(HitboxShape, box.w), .min = 1, .max = HMK_MAX_SIDE},
    {"h", AS_WHOLE, offsetof(HitboxShape, box.h), .min = 1, .max = HMK_MAX_SIDE},
    {"radius", AS_WHOLE, offsetof(HitboxShape, radius), .min = 1, .max = MAX_HITBOX_RADIUS},
    {0},
};
/* clang-format on */

static void read_shapes(SceneReader *reader, json_t *object, const char *name, void *member) {
    JsonReader *json = &reader->json;
    Hitbox *hitbox = member;
    const json_t *list = read_array(json, object, name);
    HitboxShape *shapes = allocate(json_array_size(list), sizeof *shapes);
    for (size_t i = 0; i < json_array_size(list) && !json->failed; i++) {
        json_t *entry = json_array_get(list, i);
        HitboxShape *shape = &shapes[hitbox->shape_count++];
        if (!member_of(entry, "radius")) {
            read_require(json, entry, KEYS("x", "y", "w", "h"));
        }
        read_keys(reader, entry, shape_keys, shape);
        if (shape->radius && (shape->box.w || shape->box.h)) {
            read_fail(json, "a shape has \"w\" and \"h\", or \"radius\", but not both");
        }
        keep_other_keys(reader, entry, shape_keys, place_of("shape", hitbox->name, i).text);
    }
    hitbox->shapes =
        store_list(scene_store(reader->scene), shapes, hitbox->shape_count, sizeof *shapes);
    free(shapes);
}

static void write_shapes(SceneWriter *writer, const char *name, const void *member) {
    const Hitbox *hitbox = member;
    if (hitbox->shape_count == 0) {
        return;
    }
    put_open(&writer->json, name, '[', ON_MANY_LINES);
    for (size_t i = 0; i < hitbox->shape_count; i++) {
        write_object(writer, NULL, ON_ONE_LINE, shape_keys, &hitbox->shapes[i],
                     place_of("shape", hitbox->name, i).text);
    }
    put_close(&writer->json, ']');
}

/* The name of a hitbox or a tag. It is never NULL, since a message about the rest shows it. */
static void read_own_name(SceneReader *reader, json_t *object, const char *name, void *member) {
    const char *text = read_text(&reader->json, object, name);
    if (text && strlen(text) > HMK_MAX_NAME) {
        read_fail(&reader->json, "its name is past the limit of %d bytes", HMK_MAX_NAME);
    }
    *(const char **)member = store_text(scene_store(reader->scene), text ? text : "");
}

static void read_color(SceneReader *reader, json_t *object, const char *name, void *member) {
    const char *text = read_text(&reader->json, object, name);
    *(uint32_t *)member = NO_COLOR;
    if (text && !color_parse(text, member)) {
        read_fail(&reader->json, "\"%s\" must be a colour such as \"ffb020\"", name);
    }
}

void write_color(SceneWriter *writer, const char *name, const void *member) {
    uint32_t color = *(const uint32_t *)member;
    if (color != NO_COLOR) {
        char text[8];
        snprintf(text, sizeof text, "%06x", (unsigned)color & 0xFFFFFF);
        put_text(&writer->json, name, text);
    }
}

/* clang-format off */
static const SceneKey hitbox_keys[] = {
    {"name", AS_TEXT, offsetof(Hitbox, name), .read = read_own_name, .is_required = true,
     .turn = TURN_FIRST},
    {"from_art", AS_SWITCH, .at = offsetof(Hitbox, is_from_art)},
    {"color", AS_CUSTOM, offsetof(Hitbox, color), .read = read_color, .write = write_color},
    {"image", AS_PATH, .at = offsetof(Hitbox, image)},
    {"shapes", .read = read_shapes, .write = write_shapes},
    {"strokes", AS_CUSTOM, offsetof(Hitbox, strokes), .read = read_strokes, .write = write_strokes},
    {0},
};

static const SceneKey tag_keys[] = {
    {"name", AS_TEXT, offsetof(OwnTag, name), .read = read_own_name, .is_required = true,
     .turn = TURN_FIRST},
    {"from", AS_WHOLE, offsetof(OwnTag, from), 0, HMK_MAX_FRAMES - 1, .is_required = true},
    {"to", AS_WHOLE, offsetof(OwnTag, to), 0, HMK_MAX_FRAMES - 1, .is_required = true},
    {0},
};
/* clang-format on */

/* Here and for tags, one more than the limit is read, which is enough for recipe_check
 * to refuse. */
Hitboxes read_hitboxes(SceneReader *reader, const json_t *list) {
    Hitbox items[MAX_HITBOXES + 1] = {0};
    size_t count = 0;
    for (; count < json_array_size(list) && count <= MAX_HITBOXES && !reader->json.failed;
         count++) {
        json_t *entry = json_array_get(list, count);
        read_keys(reader, entry, hitbox_keys, &items[count]);
        keep_other_keys(reader, entry, hitbox_keys, place_of("hitbox", items[count].name, 0).text);
        if (reader->json.failed) {
            failure_explain(reader->json.failure, NULL, "hitbox \"%.200s\"", items[count].name);
        }
    }
    return store_hitboxes(scene_store(reader->scene), (Hitboxes){items, count});
}

void write_hitboxes(SceneWriter *writer, const char *name, Hitboxes all) {
    put_open(&writer->json, name, '[', ON_MANY_LINES);
    for (const Hitbox *hitbox = all.items; hitbox < all.items + all.count; hitbox++) {
        write_object(writer, NULL, ON_MANY_LINES, hitbox_keys, hitbox,
                     place_of("hitbox", hitbox->name, 0).text);
    }
    put_close(&writer->json, ']');
}

OwnTags read_tags(SceneReader *reader, const json_t *list) {
    OwnTag *items = allocate(json_array_size(list), sizeof *items);
    size_t count = 0;
    for (; count < json_array_size(list) && count <= MAX_OWN_TAGS && !reader->json.failed;
         count++) {
        json_t *entry = json_array_get(list, count);
        read_keys(reader, entry, tag_keys, &items[count]);
        keep_other_keys(reader, entry, tag_keys, place_of("tag", items[count].name, 0).text);
        if (reader->json.failed) {
            failure_explain(reader->json.failure, NULL, "tag \"%.200s\"", items[count].name);
        }
    }
    OwnTags kept = store_tags(scene_store(reader->scene), (OwnTags){items, count});
    free(items);
    return kept;
}

void write_tags(SceneWriter *writer, const char *name, OwnTags all) {
    put_open(&writer->json, name, '[', ON_MANY_LINES);
    for (const OwnTag *tag = all.items; tag < all.items + all.count; tag++) {
        write_object(writer, NULL, ON_ONE_LINE, tag_keys, tag, place_of("tag", tag->name, 0).text);
    }
    put_close(&writer->json, ']');
}
