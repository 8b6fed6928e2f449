/* A recipe's hitboxes and tags, in a scene's file. */
#include "scene/scene_json.h"

#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

/* The store's copy of an object's name, which must be there. */
static const char *read_own_name(SceneReader *reader, const json_t *object) {
    read_require(&reader->json, object, KEYS("name"));
    const char *name = read_text(&reader->json, object, "name");
    if (name && strlen(name) > HMK_MAX_NAME) {
        read_fail(&reader->json, "its name is past the limit of %d bytes", HMK_MAX_NAME);
    }
    return store_text(reader->scene->store, name ? name : "");
}

static HitboxShape read_shape(SceneReader *reader, const json_t *object, Place place) {
    JsonReader *json = &reader->json;
    bool is_circle = member_of(object, "radius") != NULL;
    read_require(json, object, is_circle ? KEYS("x", "y") : KEYS("x", "y", "w", "h"));
    HitboxShape shape = {.frame =
                             read_int(json, object, "frame", 0, HMK_MAX_FRAMES - 1, EVERY_FRAME)};
    shape.box.x = read_int(json, object, "x", -HMK_MAX_SIDE, HMK_MAX_SIDE, 0);
    shape.box.y = read_int(json, object, "y", -HMK_MAX_SIDE, HMK_MAX_SIDE, 0);
    shape.box.w = read_int(json, object, "w", 1, HMK_MAX_SIDE, 0);
    shape.box.h = read_int(json, object, "h", 1, HMK_MAX_SIDE, 0);
    shape.radius = read_int(json, object, "radius", 1, HMK_MAX_SIDE / 2, 0);
    if (is_circle && (shape.box.w || shape.box.h)) {
        read_fail(json, "a shape has \"w\" and \"h\", or \"radius\", but not both");
    }
    keep_unknown_keys(&reader->sprite_keys, place.text, object,
                      KEYS("frame", "x", "y", "w", "h", "radius"));
    return shape;
}

/* The caller frees its shapes. */
static Hitbox read_hitbox(SceneReader *reader, const json_t *object) {
    JsonReader *json = &reader->json;
    Hitbox hitbox = {.name = read_own_name(reader, object), .color = NO_COLOR};
    const char *color = read_text(json, object, "color");
    if (color && !color_parse(color, &hitbox.color)) {
        read_fail(json, "\"color\" must be a colour such as \"ffb020\"");
    }
    hitbox.image = resolve_reference(reader, read_text(json, object, "image"));
    const json_t *list = read_array(json, object, "shapes");
    HitboxShape *shapes = allocate(json_array_size(list), sizeof *shapes);
    for (size_t i = 0; i < json_array_size(list) && !json->failed; i++) {
        shapes[hitbox.shape_count++] =
            read_shape(reader, json_array_get(list, i), place_of_shape(hitbox.name, i));
    }
    hitbox.shapes = shapes;
    hitbox.strokes = read_strokes(reader, object);
    keep_unknown_keys(&reader->sprite_keys, place_of_hitbox(hitbox.name).text, object,
                      KEYS("name", "color", "image", "shapes", "strokes"));
    if (json->failed) {
        failure_explain(json->failure, NULL, "hitbox \"%.200s\"", hitbox.name);
    }
    return hitbox;
}

Hitboxes read_hitboxes(SceneReader *reader, const json_t *list) {
    /* One too many is enough for recipe_check to refuse. */
    Hitbox items[MAX_HITBOXES + 1];
    Recipe scratch = {.hitboxes.items = items};
    size_t *count = &scratch.hitboxes.count;
    for (; *count < json_array_size(list) && *count <= MAX_HITBOXES && !reader->json.failed;
         ++*count) {
        items[*count] = read_hitbox(reader, json_array_get(list, *count));
    }
    Hitboxes kept = store_recipe(reader->scene->store, scratch).hitboxes;
    for (size_t i = 0; i < *count; i++) {
        free((void *)items[i].shapes);
    }
    return *count > 0 ? kept : (Hitboxes){0};
}

OwnTags read_tags(SceneReader *reader, const json_t *list) {
    JsonReader *json = &reader->json;
    OwnTag *items = allocate(json_array_size(list), sizeof *items);
    Recipe scratch = {.tags.items = items};
    for (size_t i = 0; i < json_array_size(list) && i <= MAX_OWN_TAGS && !json->failed; i++) {
        const json_t *object = json_array_get(list, i);
        items[i].name = read_own_name(reader, object);
        read_require(json, object, KEYS("from", "to"));
        items[i].from = read_int(json, object, "from", 0, HMK_MAX_FRAMES - 1, 0);
        items[i].to = read_int(json, object, "to", 0, HMK_MAX_FRAMES - 1, 0);
        keep_unknown_keys(&reader->sprite_keys, place_of_tag(items[i].name).text, object,
                          KEYS("name", "from", "to"));
        if (json->failed) {
            failure_explain(json->failure, NULL, "tag \"%.200s\"", items[i].name);
        }
        scratch.tags.count++;
    }
    OwnTags kept = store_recipe(reader->scene->store, scratch).tags;
    free(items);
    return kept.count > 0 ? kept : (OwnTags){0};
}

static void write_shapes(SceneWriter *writer, const Hitbox *hitbox) {
    JsonWriter *json = &writer->json;
    put_open(json, "shapes", '[', ON_MANY_LINES);
    for (size_t i = 0; i < hitbox->shape_count; i++) {
        const HitboxShape *shape = &hitbox->shapes[i];
        put_open(json, NULL, '{', ON_ONE_LINE);
        if (shape->frame != EVERY_FRAME) {
            put_int(json, "frame", shape->frame);
        }
        put_int(json, "x", shape->box.x);
        put_int(json, "y", shape->box.y);
        if (shape->radius > 0) {
            put_int(json, "radius", shape->radius);
        } else {
            put_int(json, "w", shape->box.w);
            put_int(json, "h", shape->box.h);
        }
        put_unknown_keys(json, writer->sprite_keys, place_of_shape(hitbox->name, i).text);
        put_close(json, '}');
    }
    put_close(json, ']');
}

void write_hitboxes(SceneWriter *writer, const char *key, Hitboxes all) {
    JsonWriter *json = &writer->json;
    put_open(json, key, '[', ON_MANY_LINES);
    for (const Hitbox *hitbox = all.items; hitbox < all.items + all.count; hitbox++) {
        put_open(json, NULL, '{', ON_MANY_LINES);
        put_text(json, "name", hitbox->name);
        if (hitbox->color != NO_COLOR) {
            put_color(json, "color", hitbox->color);
        }
        if (hitbox->image) {
            put_text(json, "image", reference_to(writer, hitbox->image));
        }
        if (hitbox->shape_count > 0) {
            write_shapes(writer, hitbox);
        }
        if (hitbox->strokes) {
            write_strokes(writer, "strokes", hitbox->strokes);
        }
        put_unknown_keys(json, writer->sprite_keys, place_of_hitbox(hitbox->name).text);
        put_close(json, '}');
    }
    put_close(json, ']');
}

void write_tags(SceneWriter *writer, const char *key, OwnTags all) {
    JsonWriter *json = &writer->json;
    put_open(json, key, '[', ON_MANY_LINES);
    for (const OwnTag *tag = all.items; tag < all.items + all.count; tag++) {
        put_open(json, NULL, '{', ON_ONE_LINE);
        put_text(json, "name", tag->name);
        put_int(json, "from", tag->from);
        put_int(json, "to", tag->to);
        put_unknown_keys(json, writer->sprite_keys, place_of_tag(tag->name).text);
        put_close(json, '}');
    }
    put_close(json, ']');
}
