/* Shapes as a Godot scene, in Godot 3's text format, which Godot 4 reads too.
 *
 * A sprite is a body with an area for each hitbox. Each of those parts has as many CollisionShape2D
 * nodes, called slots here, as it has pieces on its busiest frame. An animation gives each slot its
 * piece on every frame, or disables it. */
#include "assets/export/mark.h"
#include "assets/export/shapes.h"
#include "support/allocate.h"
#include "support/path.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

/* What Godot 3 or 4 bars from a name. Neither takes a line's end in one. */
#define BARRED_IN_NODES ".:@/\"%\n\r"
#define BARRED_IN_ANIMATIONS "/:,[\n\r"

/* The most slots times the frames of all animations, which the file's size is in step with. */
#define MAX_SLOT_FRAMES 500000

/* The file lists all resources before any node. */
typedef struct {
    const Shapes *shapes;
    Buffer resources, nodes;
    size_t resource_count;
    Table shape_ids; /* by their points, so that equal pieces share one resource */
    size_t slot_frames;
    NameList *renamed;
} GodotFile;

/* The mask or a hitbox. */
typedef struct {
    const char *hitbox; /* NULL for the mask */
    size_t first_slot, slot_count;
} Part;

typedef struct {
    char *path;  /* from the sprite's node */
    size_t *ids; /* of its shape on each of the sprite's frames; 0 where it has none */
    bool changes;
} Slot;

typedef struct {
    const char *name;
    const size_t *frames; /* places in the draft */
    size_t count;
} Animation;

/* One sprite. */
typedef struct {
    GodotFile *file;
    const DraftSprite *sprite;
    const char *path; /* of its node, from the root */
    Part *parts;
    size_t part_count, part_capacity;
    Table part_places; /* by a hitbox's name */
    Slot *slots;
    size_t slot_count;
    Animation *animations;
    size_t animation_count, animation_capacity;
    size_t *all_frames; /* its frames in order, for animations to point into */
} Body;

/* Adds a string, which is `prefix` and then `text`. */
static void add_quoted(Buffer *out, const char *prefix, const char *text) {
    buffer_printf(out, "\"%s", prefix);
    for (; *text; text++) {
        buffer_add_text(out, *text == '"' || *text == '\\' ? "\\" : "");
        buffer_add(out, text, 1);
    }
    buffer_add_text(out, "\"");
}

/* `parent` is NULL for the root. */
static void add_node(Buffer *out, const char *name, const char *type, const char *parent) {
    buffer_add_text(out, "\n[node name=");
    add_quoted(out, "", name);
    buffer_printf(out, " type=\"%s\"", type);
    if (parent) {
        buffer_add_text(out, " parent=");
        add_quoted(out, "", parent);
    }
    buffer_add_text(out, "]\n");
    if (!parent) {
        /* Unlike the mark, which is a comment, this outlasts saving the scene in Godot. */
        buffer_add_text(out,
                        "editor_description = \"" TEXT_MARK ". Exporting again replaces it.\"\n");
    }
}

static size_t begin_resource(GodotFile *file, const char *type) {
    buffer_printf(&file->resources, "\n[sub_resource type=\"%s\" id=%zu]\n", type,
                  ++file->resource_count);
    return file->resource_count;
}

/* A number in a table, which is 0 at first. Free the table's values. */
static size_t *number_at(Table *table, const void *key, size_t size) {
    TableEntry *entry = table_put(table, key, size);
    entry->value = entry->value ? entry->value : allocate(1, sizeof(size_t));
    return entry->value;
}

static size_t shape_id(GodotFile *file, hmk_polygon piece) {
    size_t *id = number_at(&file->shape_ids, piece.points, piece.count * sizeof *piece.points);
    if (*id == 0) {
        *id = begin_resource(file, "ConvexPolygonShape2D");
        for (size_t i = 0; i < piece.count; i++) {
            buffer_printf(&file->resources, "%s %d, %d", i ? "," : "points = PoolVector2Array(",
                          piece.points[i].x, piece.points[i].y);
        }
        buffer_add_text(&file->resources, " )\n");
    }
    return *id;
}

static CutFrame frame_of(const Body *body, size_t frame) {
    return body->file->shapes->frames[body->sprite->first_frame + frame];
}

/* The part that one of a frame's masks belongs to, which is added if it is new. */
static Part *part_of(Body *body, CutFrame frame, size_t index) {
    if (index == 0) {
        return &body->parts[0];
    }
    const char *name = frame.masks[index].name;
    size_t *place = number_at(&body->part_places, name, strlen(name) + 1);
    if (*place == 0) {
        *place = body->part_count;
        APPEND(body->parts, body->part_count, body->part_capacity, (Part){.hitbox = name});
    }
    return &body->parts[*place];
}

static void list_parts(Body *body) {
    APPEND(body->parts, body->part_count, body->part_capacity, (Part){0});
    for (size_t i = 0; i < body->sprite->frame_count; i++) {
        CutFrame frame = frame_of(body, i);
        for (size_t j = 0; j < frame.count; j++) {
            Part *part = part_of(body, frame, j);
            size_t count = frame.masks[j].pieces.count;
            part->slot_count = count > part->slot_count ? count : part->slot_count;
        }
    }
    for (size_t i = 0; i < body->part_count; i++) {
        body->parts[i].first_slot = body->slot_count;
        body->slot_count += body->parts[i].slot_count;
    }
}

/* `name` is as the draft has it, after any sprite's name. */
static void add_animation(Body *body, const char *name, const size_t *frames, size_t count) {
    const char *prefix = body->sprite->name;
    Animation added = {prefix ? name + strlen(prefix) + 1 : name, frames, count};
    APPEND(body->animations, body->animation_count, body->animation_capacity, added);
}

/* Besides the tags, each frame that none shows is an animation, so that it can be chosen. A sheet
 * without tags also plays as a whole, under the name that Godot gives its first animation. */
static void list_animations(Body *body) {
    const PackDraft *draft = body->file->shapes->draft;
    const DraftSprite *sprite = body->sprite;
    bool *is_shown = allocate(sprite->frame_count, sizeof *is_shown);
    for (size_t i = 0; i < sprite->tag_count; i++) {
        const hmk_tag *tag = &draft->tags[sprite->first_tag + i];
        add_animation(body, tag->name, tag->frames, tag->count);
        for (size_t step = 0; step < tag->count; step++) {
            is_shown[tag->frames[step] - sprite->first_frame] = true;
        }
    }
    body->all_frames = allocate(sprite->frame_count, sizeof *body->all_frames);
    for (size_t i = 0; i < sprite->frame_count && sprite->frame_count > 1; i++) {
        body->all_frames[i] = sprite->first_frame + i;
        if (!is_shown[i]) {
            add_animation(body, draft->frames[body->all_frames[i]].name, &body->all_frames[i], 1);
        }
    }
    if (sprite->tag_count == 0 && sprite->frame_count > 1 && !sprite->is_level) {
        APPEND(body->animations, body->animation_count, body->animation_capacity,
               (Animation){"default", body->all_frames, sprite->frame_count});
    }
    free(is_shown);
}

static bool fits_in_file(const Body *body, Failure *failure) {
    size_t steps = body->animation_count == 0;
    for (size_t i = 0; i < body->animation_count; i++) {
        steps += body->animations[i].count;
    }
    if (body->slot_count > (MAX_SLOT_FRAMES - body->file->slot_frames) / steps) {
        return FAIL(failure, body->sprite->name,
                    "the Godot scene would be past the limit of %s shape nodes times frames; raise "
                    "the tolerance, or export %s",
                    number_grouped(MAX_SLOT_FRAMES).text,
                    body->file->slot_frames > 0 ? "a file each" : "fewer frames");
    }
    body->file->slot_frames += body->slot_count * steps;
    return true;
}

static void fill_slots(Body *body) {
    size_t frame_count = body->sprite->frame_count;
    body->slots = allocate(body->slot_count, sizeof *body->slots);
    for (size_t i = 0; i < body->slot_count; i++) {
        body->slots[i].ids = allocate(frame_count, sizeof *body->slots[i].ids);
    }
    for (size_t i = 0; i < frame_count; i++) {
        CutFrame frame = frame_of(body, i);
        for (size_t j = 0; j < frame.count; j++) {
            Slot *slots = &body->slots[part_of(body, frame, j)->first_slot];
            for (size_t k = 0; k < frame.masks[j].pieces.count; k++) {
                slots[k].ids[i] = shape_id(body->file, frame.masks[j].pieces.items[k]);
            }
        }
        for (size_t j = 0; j < body->slot_count; j++) {
            body->slots[j].changes |= body->slots[j].ids[i] != body->slots[j].ids[0];
        }
    }
}

/* The path of a node below another, whose own path may be ".". Free it. */
static char *child_path(const char *parent, const char *name) {
    return strcmp(parent, ".") == 0 ? allocate_text(name) : allocate_format("%s/%s", parent, name);
}

/* Writes a part's slots as they are on the first frame. A slot that is disabled there still gets a
 * shape, since Godot warns of a node without one. `children` has the names directly below the body.
 */
static void write_part(Body *body, const Part *part, NameScope *children) {
    Buffer *out = &body->file->nodes;
    const char *own = part->hitbox ? scope_name(children, part->hitbox, BARRED_IN_NODES) : ".";
    char *parent = part->hitbox ? child_path(body->path, own) : allocate_text(body->path);
    if (part->hitbox) {
        add_node(out, own, "Area2D", body->path);
    }
    for (size_t i = 0; i < part->slot_count; i++) {
        Slot *slot = &body->slots[part->first_slot + i];
        char *name = allocate_format("Shape%zu", i);
        slot->path = child_path(own, part->hitbox ? name : scope_name(children, name, ""));
        add_node(out, name, "CollisionShape2D", parent);
        const size_t *id = slot->ids;
        while (*id == 0) {
            id++;
        }
        buffer_printf(out, "shape = SubResource( %zu )\n%s", *id,
                      slot->ids[0] ? "" : "disabled = true\n");
        free(name);
    }
    free(parent);
}

static int64_t duration_of(const Body *body, size_t frame) {
    int32_t duration = body->file->shapes->draft->frames[frame].duration_ms;
    return duration > 0 ? duration : UNKNOWN_DURATION_MS;
}

/* The keyframes of one track, as three lists with a comma before each item. */
typedef struct {
    Buffer times, transitions, values;
} Keys;

/* Godot 3 can skip a keyframe that lies exactly on a tick, as many do at 60 ticks a second. So all
 * but the first come a quarter of a millisecond early. */
static void add_key(Keys *keys, int64_t ms) {
    buffer_printf(&keys->times, ", %s", number_text(ms > 0 ? (double)(4 * ms - 1) / 4000 : 0).text);
    buffer_add_text(&keys->transitions, ", 1");
}

/* Writes a track unless it has no keys, and releases them. An update mode of 1 is discrete. */
static void write_track(Buffer *out, size_t *track_count, const char *node, const char *property,
                        Keys *keys) {
    out->failed |= keys->times.failed || keys->transitions.failed || keys->values.failed;
    if (keys->times.size > 0 && !out->failed) {
        size_t track = (*track_count)++;
        char *path = allocate_format("%s:%s", node, property);
        buffer_printf(out, "tracks/%zu/type = \"value\"\ntracks/%zu/path = NodePath(", track,
                      track);
        add_quoted(out, "", path);
        buffer_printf(out,
                      ")\ntracks/%zu/keys = {\n\"times\": PoolRealArray(%s ),\n\"transitions\": "
                      "PoolRealArray(%s ),\n\"update\": 1,\n\"values\": [%s ]\n}\n",
                      track, keys->times.bytes + 1, keys->transitions.bytes + 1,
                      keys->values.bytes + 1);
        free(path);
    }
    buffer_free(&keys->times);
    buffer_free(&keys->transitions);
    buffer_free(&keys->values);
}

/* Keyframes are only where the slot changes, and at the start, to undo any earlier animation. */
static void write_tracks(const Body *body, Animation animation, const Slot *slot,
                         size_t *track_count) {
    Keys shape = {0};
    Keys disabled = {0};
    int64_t ms = 0;
    for (size_t step = 0, before = 0; step < animation.count; step++) {
        size_t id = slot->ids[animation.frames[step] - body->sprite->first_frame];
        if (id != 0 && id != before) {
            add_key(&shape, ms);
            buffer_printf(&shape.values, ", SubResource( %zu )", id);
        }
        if (step == 0 || (id == 0) != (before == 0)) {
            add_key(&disabled, ms);
            buffer_add_text(&disabled.values, id == 0 ? ", true" : ", false");
        }
        before = id;
        ms += duration_of(body, animation.frames[step]);
    }
    write_track(&body->file->resources, track_count, slot->path, "shape", &shape);
    write_track(&body->file->resources, track_count, slot->path, "disabled", &disabled);
}

static size_t write_animation(const Body *body, Animation animation) {
    size_t id = begin_resource(body->file, "Animation");
    int64_t ms = 0;
    for (size_t step = 0; step < animation.count; step++) {
        ms += duration_of(body, animation.frames[step]);
    }
    /* Godot 3 reads `loop`, and Godot 4 `loop_mode`. */
    buffer_printf(&body->file->resources, "length = %s\nloop = true\nloop_mode = 1\n",
                  number_text((double)ms / 1000).text);
    for (size_t i = 0, track_count = 0; i < body->slot_count; i++) {
        if (body->slots[i].changes) {
            write_tracks(body, animation, &body->slots[i], &track_count);
        }
    }
    return id;
}

static void write_children(Body *body) {
    Buffer *out = &body->file->nodes;
    NameScope children = {.renamed = body->file->renamed};
    NameScope animations = children;
    const char *player = scope_name(&children, "AnimationPlayer", "");
    for (size_t i = 0; i < body->part_count; i++) {
        write_part(body, &body->parts[i], &children);
    }
    add_node(out, player, "AnimationPlayer", body->path);
    /* Mode 0 plays in the physics step. In the idle step, every change of shape would signal
     * area_exited and area_entered. */
    buffer_add_text(out, "playback_process_mode = 0\n");
    for (size_t i = 0; i < body->animation_count; i++) {
        add_quoted(out, "anims/",
                   scope_name(&animations, body->animations[i].name, BARRED_IN_ANIMATIONS));
        buffer_printf(out, " = SubResource( %zu )\n", write_animation(body, body->animations[i]));
    }
    table_free(&children.taken);
    table_free(&animations.taken);
}

static void body_free(Body *body) {
    for (size_t i = 0; body->slots && i < body->slot_count; i++) {
        free(body->slots[i].path);
        free(body->slots[i].ids);
    }
    free(body->slots);
    free(body->parts);
    free(body->animations);
    free(body->all_frames);
    table_free_with(&body->part_places, free);
}

/* A sprite that is alone in its file is the root. */
static bool write_sprite(GodotFile *file, const DraftSprite *sprite, const char *name,
                         Failure *failure) {
    Body body = {file, sprite, .path = sprite->name ? name : "."};
    list_parts(&body);
    list_animations(&body);
    bool fits = fits_in_file(&body, failure);
    if (fits) {
        fill_slots(&body);
        add_node(&file->nodes, name, sprite->is_static ? "StaticBody2D" : "Area2D",
                 sprite->name ? "." : NULL);
        write_children(&body);
    }
    body_free(&body);
    return fits;
}

bool write_godot(const Shapes *shapes, const char *name, Buffer *out, NameList *renamed,
                 Failure *failure) {
    const PackDraft *draft = shapes->draft;
    GodotFile file = {shapes, .renamed = renamed};
    /* A game does not find the root by its name, so renaming it gets no note. */
    NameList unsaid = {0};
    NameScope top = {.renamed = &unsaid};
    NameScope sprites = {.renamed = renamed};
    char *readable = text_to_name(path_name(name), HMK_MAX_NAME);
    const char *root = scope_name(&top, readable, BARRED_IN_NODES);
    if (draft->sprites[0].name) {
        add_node(&file.nodes, root, "Node2D", NULL);
    }
    bool done = true;
    for (size_t i = 0; i < draft->sprite_count && done; i++) {
        const DraftSprite *sprite = &draft->sprites[i];
        done = write_sprite(
            &file, sprite,
            sprite->name ? scope_name(&sprites, sprite->name, BARRED_IN_NODES) : root, failure);
    }
    buffer_printf(out, "[gd_scene load_steps=%zu format=2]\n; " BLANK_TEXT_MARK "\n",
                  file.resource_count + 1);
    buffer_add(out, file.resources.bytes, file.resources.size);
    buffer_add(out, file.nodes.bytes, file.nodes.size);
    out->failed |= file.resources.failed || file.nodes.failed;
    buffer_free(&file.resources);
    buffer_free(&file.nodes);
    table_free_with(&file.shape_ids, free);
    table_free(&sprites.taken);
    table_free(&top.taken);
    free(readable);
    return done;
}
