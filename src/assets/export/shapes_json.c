/* Shapes as JSON: hitmask's own form for any engine, and PhysicsEditor's for Phaser. */
#include "assets/export/mark.h"
#include "assets/export/shapes.h"
#include "support/json/json_write.h"

/* PhysicsEditor's key for what made the file. Every other key beside it names a body. */
#define GENERATOR_KEY "generator_info"

typedef void PointWriter(JsonWriter *json, const char *key, hmk_vec point);

static void put_pieces(JsonWriter *json, const char *key, ConvexPieces pieces,
                       PointWriter *put_corner) {
    put_open(json, key, '[', ON_MANY_LINES);
    for (size_t i = 0; i < pieces.count; i++) {
        put_open(json, NULL, '[', ON_ONE_LINE);
        for (size_t j = 0; j < pieces.items[i].count; j++) {
            put_corner(json, NULL, pieces.items[i].points[j]);
        }
        put_close(json, ']');
    }
    put_close(json, ']');
}

/* From the picture's top left. */
static hmk_vec origin_in_picture(const Shapes *shapes, size_t frame) {
    hmk_rect picture = shapes->draft->details[frame].picture;
    return (hmk_vec){-picture.x, -picture.y};
}

/* `next_object` goes through the pack's objects, which are in the order of the frames. */
static void put_frame(JsonWriter *json, const Shapes *shapes, size_t index, size_t *next_object) {
    CutFrame frame = shapes->frames[index];
    hmk_rect picture = shapes->draft->details[index].picture;
    put_open(json, NULL, '{', ON_MANY_LINES);
    put_text(json, "name", frame.masks[0].name);
    put_vec(json, "size", (hmk_vec){picture.w, picture.h});
    put_vec(json, "origin", origin_in_picture(shapes, index));
    put_int(json, "duration_ms", shapes->draft->frames[index].duration_ms);
    put_pieces(json, "polygons", frame.masks[0].pieces, put_vec);
    put_open(json, "hitboxes", '[', ON_MANY_LINES);
    for (size_t i = 1; i < frame.count; i++) {
        put_open(json, NULL, '{', ON_MANY_LINES);
        put_text(json, "name", frame.masks[i].name);
        put_pieces(json, "polygons", frame.masks[i].pieces, put_vec);
        put_close(json, '}');
    }
    put_close(json, ']');
    put_open(json, "objects", '[', ON_MANY_LINES);
    for (const hmk_object *object;
         (object = hmk_pack_object_at(shapes->pack, *next_object)) && object->frame == index;
         ++*next_object) {
        put_object(json, object, object->bounds);
    }
    put_close(json, ']');
    put_close(json, '}');
}

static void put_tag(JsonWriter *json, const hmk_tag *tag) {
    put_open(json, NULL, '{', ON_ONE_LINE);
    put_text(json, "name", tag->name);
    put_open(json, "frames", '[', ON_ONE_LINE);
    for (size_t i = 0; i < tag->count; i++) {
        put_int(json, NULL, (int64_t)tag->frames[i]);
    }
    put_close(json, ']');
    put_close(json, '}');
}

void write_polygons(const Shapes *shapes, Buffer *out) {
    JsonWriter json = {.out = out};
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_text(&json, "generator", BLANK_TEXT_MARK);
    put_number(&json, "tolerance", shapes->tolerance);
    put_int(&json, "max_points", shapes->max_points);
    put_open(&json, "frames", '[', ON_MANY_LINES);
    for (size_t i = 0, next_object = 0; i < shapes->draft->frame_count; i++) {
        put_frame(&json, shapes, i, &next_object);
    }
    put_close(&json, ']');
    put_open(&json, "tags", '[', ON_MANY_LINES);
    for (size_t i = 0; i < shapes->draft->tag_count; i++) {
        put_tag(&json, &shapes->draft->tags[i]);
    }
    put_close(&json, ']');
    put_close(&json, '}');
}

static void put_matter_point(JsonWriter *json, const char *key, hmk_vec point) {
    put_open(json, key, '{', ON_ONE_LINE);
    put_int(json, "x", point.x);
    put_int(json, "y", point.y);
    put_close(json, '}');
}

static void put_body(JsonWriter *json, const char *key, const Shapes *shapes, size_t index,
                     bool is_static) {
    CutFrame frame = shapes->frames[index];
    put_open(json, key, '{', ON_MANY_LINES);
    put_text(json, "type", "fromPhysicsEditor");
    put_text(json, "label", frame.masks[0].name);
    put_bool(json, "isStatic", is_static);
    put_matter_point(json, "origin", origin_in_picture(shapes, index));
    /* Matter gives a body without parts a square of its own, which must then hit nothing. */
    if (frame.count == 1 && frame.masks[0].pieces.count == 0) {
        put_literal(json, "collisionFilter", "{\"mask\": 0}");
    }
    put_open(json, "fixtures", '[', ON_MANY_LINES);
    for (size_t i = 0; i < frame.count; i++) {
        put_open(json, NULL, '{', ON_MANY_LINES);
        put_text(json, "label", frame.masks[i].name);
        put_bool(json, "isSensor", i > 0);
        put_pieces(json, "vertices", frame.masks[i].pieces, put_matter_point);
        put_close(json, '}');
    }
    put_close(json, ']');
    put_close(json, '}');
}

void write_physicseditor(const Shapes *shapes, Buffer *out, NameList *renamed) {
    const PackDraft *draft = shapes->draft;
    NameScope bodies = {.renamed = renamed};
    JsonWriter json = {.out = out};
    put_open(&json, NULL, '{', ON_MANY_LINES);
    put_text(&json, scope_name(&bodies, GENERATOR_KEY, ""), BLANK_TEXT_MARK);
    for (size_t i = 0; i < draft->sprite_count; i++) {
        const DraftSprite *sprite = &draft->sprites[i];
        Table written = {0}; /* a tag can show a frame more than once */
        for (size_t frame = sprite->first_frame; frame < sprite->first_frame + sprite->frame_count;
             frame++) {
            const int32_t *source = &draft->details[frame].source;
            if (table_add(&written, source, sizeof *source)) {
                put_body(&json, scope_name(&bodies, draft->frames[frame].name, ""), shapes, frame,
                         sprite->is_static);
            }
        }
        table_free(&written);
    }
    put_close(&json, '}');
    table_free(&bodies.taken);
}
