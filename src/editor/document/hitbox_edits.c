#include "editor/document/hitbox_edits.h"

#include "editor/document/batch.h"
#include "editor/document/frame_map.h"
#include "scene/expectation.h"
#include "support/allocate.h"
#include "support/os/absolute_path.h"

#include <stdlib.h>

typedef struct Edit Edit;

struct Edit {
    Store *store;
    const char *name;
    void (*apply)(Hitbox *hitbox, const Edit *edit); /* it removes a hitbox by taking its name */
    bool adds;                                       /* to sprites that lack it */
    const char *text;
    uint32_t color;
    int32_t from, to;
};

static Hitbox own_hitbox(const Recipe *recipe, const char *name) {
    const Hitbox *own = hitboxes_find(recipe->hitboxes, name);
    return own ? *own : (Hitbox){.name = name, .color = NO_COLOR};
}

/* In the place of the one of this name, or else last. */
static void put_hitbox(Store *store, Recipe *recipe, const char *name, Hitbox hitbox) {
    Hitbox items[MAX_HITBOXES + 1];
    size_t count = 0;
    for (size_t i = 0; i < recipe->hitboxes.count; i++) {
        const Hitbox *old = &recipe->hitboxes.items[i];
        items[count] = text_equal(old->name, name) ? hitbox : *old;
        count += items[count].name != NULL;
    }
    if (hitbox.name && !hitboxes_find(recipe->hitboxes, name)) {
        items[count++] = hitbox;
    }
    recipe->hitboxes = (Hitboxes){count > 0 ? items : NULL, count};
    *recipe = store_recipe(store, *recipe);
}

/* Records whether the art has a layer or a slice for it. One that has lost its layer stays marked,
 * and so is still warned of, until it is renamed. */
static void update_from_art(Hitbox *hitbox, const char *old_name, const Asset *asset) {
    hitbox->is_from_art = (hitbox->is_from_art && text_equal(hitbox->name, old_name)) ||
                          (hitbox->name && asset_has_hitbox_in_art(asset, hitbox->name));
}

/* A list of names with one of them changed, or for NULL taken out. */
static const char *renamed_in(Store *store, const char *names, const char *name,
                              const char *new_name) {
    char *changed = NULL;
    for (const char *at = names; *at; at = names_next(at)) {
        char *each = names_copy(at);
        const char *kept = text_equal(each, name) ? new_name : each;
        changed = kept ? names_add(changed, kept) : changed;
        free(each);
    }
    const char *stored = store_text(store, changed ? changed : "");
    free(changed);
    return stored;
}

static void change_hitbox(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Edit *edit = argument;
    bool has_it = hitboxes_find(sprite->recipe.hitboxes, edit->name) ||
                  asset_lists_hitbox(look->asset, edit->name);
    if (has_it == edit->adds) {
        return;
    }
    Hitbox hitbox = own_hitbox(&sprite->recipe, edit->name);
    if (edit->apply) {
        edit->apply(&hitbox, edit);
    }
    update_from_art(&hitbox, edit->name, look->asset);
    put_hitbox(edit->store, &sprite->recipe, edit->name, hitbox);
    if (text_equal(sprite->hitbox, edit->name)) {
        sprite->hitbox = hitbox.name;
    }
    if (names_have(sprite->role.ledges, edit->name) && !text_equal(edit->name, hitbox.name)) {
        sprite->role.ledges = renamed_in(edit->store, sprite->role.ledges, edit->name, hitbox.name);
    }
}

static void edit_selection(Document *document, Edit edit) {
    edit.store = scene_store(document->scene);
    batch_change(document, change_hitbox, &edit);
}

const char *hitboxes_add(Document *document) {
    const Asset *asset = document_primary_look(document)->asset;
    UiLine name = ui_line("%s", asset_knows_hitbox(asset, "hurt") ? "attack" : "hurt");
    for (size_t n = asset_hitbox_count(asset) + 1; asset_knows_hitbox(asset, name.text); n++) {
        name = ui_line("hitbox %zu", n);
    }
    const char *kept = store_text(scene_store(document->scene), name.text);
    edit_selection(document, (Edit){.name = kept, .adds = true});
    return kept;
}

static void set_name(Hitbox *hitbox, const Edit *edit) {
    hitbox->name = edit->text;
}

/* Expectations follow the name, in the sprites that no longer have the old one. */
static void rename_in_selection(Document *document, const char *name, const char *new_name) {
    Scene *scene = document->scene;
    name = store_text(scene_store(scene), name);
    edit_selection(document, (Edit){.name = name, .apply = set_name, .text = new_name});
    for (size_t i = 0; i < document->selection.count; i++) {
        const SpriteLook *look = scene_look(scene, document->selection.ids[i]);
        if (!look->problem && !asset_knows_hitbox(look->asset, name)) {
            expectations_rename_hitbox(scene, document->selection.ids[i], name, new_name);
        }
    }
}

void hitboxes_remove(Document *document, const char *name) {
    rename_in_selection(document, name, NULL);
}

bool hitboxes_rename(Document *document, const char *name, const char *new_name) {
    for (size_t i = 0; i < document->selection.count; i++) {
        const Asset *asset = scene_look(document->scene, document->selection.ids[i])->asset;
        if (!*new_name ||
            (asset_lists_hitbox(asset, name) && asset_lists_hitbox(asset, new_name))) {
            document_complain(document, "Each hitbox of a sprite needs a name of its own");
            return false;
        }
    }
    rename_in_selection(document, name, new_name);
    return true;
}

static void set_color(Hitbox *hitbox, const Edit *edit) {
    hitbox->color = edit->color;
}

void hitboxes_set_color(Document *document, const char *name, uint32_t color) {
    edit_selection(document, (Edit){.name = name, .apply = set_color, .color = color});
}

static void set_image(Hitbox *hitbox, const Edit *edit) {
    hitbox->image = edit->text;
}

void hitboxes_set_image(Document *document, const char *name, const char *path) {
    char *absolute = path ? path_absolute(path) : NULL;
    edit_selection(document, (Edit){.name = name, .apply = set_image, .text = absolute});
    free(absolute);
}

static void change_tested(Sprite *sprite, const SpriteLook *look, const void *name) {
    if (!name || asset_knows_hitbox(look->asset, name)) {
        sprite->hitbox = name;
    }
}

void hitboxes_test(Document *document, const char *name) {
    batch_change(document, change_tested, name);
}

static void use_layer(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Edit *edit = argument;
    if (asset_knows_hitbox(look->asset, edit->name)) {
        change_hitbox(sprite, look, edit);
        sprite->hitbox = edit->name;
    }
}

void hitboxes_use_layer(Document *document, const char *name) {
    Store *store = scene_store(document->scene);
    batch_change(document, use_layer,
                 &(Edit){.store = store, .name = store_text(store, name), .adds = true});
}

/* Frame `to` loses its own, and gets that of `from` unless that is NO_FRAME. */
static void replace_frame(Hitbox *hitbox, const Edit *edit) {
    FrameMap map = frame_map_create((edit->from > edit->to ? edit->from : edit->to) + 1);
    if (edit->to == EVERY_FRAME) {
        map.every_frame = EVERY_FRAME_GOES;
    } else {
        map.sources[edit->to] = edit->from;
    }
    frame_map_hitbox(&map, edit->store, hitbox);
    free(map.sources);
}

void hitboxes_clear_frame(Document *document, const char *name, int32_t frame) {
    edit_selection(document,
                   (Edit){.name = name, .apply = replace_frame, .from = NO_FRAME, .to = frame});
}

void hitboxes_copy_frame(Document *document, const char *name, int32_t from, int32_t to) {
    if (from != to) {
        edit_selection(document,
                       (Edit){.name = name, .apply = replace_frame, .from = from, .to = to});
    }
}

Hitbox hitbox_of_primary(const Document *document, const char *name) {
    return own_hitbox(&document_primary(document)->recipe, name);
}

static bool put_in_primary(Document *document, Hitbox hitbox) {
    Sprite sprite = *document_primary(document);
    update_from_art(&hitbox, hitbox.name, document_primary_look(document)->asset);
    put_hitbox(scene_store(document->scene), &sprite.recipe, hitbox.name, hitbox);
    return document_change(document, &sprite);
}

bool hitbox_put_shape(Document *document, const char *name, size_t index,
                      const HitboxShape *shape) {
    Hitbox hitbox = hitbox_of_primary(document, name);
    index = index < hitbox.shape_count ? index : hitbox.shape_count;
    HitboxShape *shapes = allocate(hitbox.shape_count + 1, sizeof *shapes);
    size_t count = 0;
    for (size_t i = 0; i <= hitbox.shape_count; i++) {
        if (i == index && shape) {
            shapes[count++] = *shape;
        } else if (i != index && i < hitbox.shape_count) {
            shapes[count++] = hitbox.shapes[i];
        }
    }
    hitbox.shapes = shapes;
    hitbox.shape_count = count;
    bool done = put_in_primary(document, hitbox);
    free(shapes);
    return done;
}

void hitbox_add_stroke(Document *document, const char *name, Stroke stroke) {
    Hitbox hitbox = hitbox_of_primary(document, name);
    hitbox.strokes = store_stroke(scene_store(document->scene), hitbox.strokes, stroke);
    put_in_primary(document, hitbox);
}

Hitbox hitbox_work_on_show(Document *document, const char *name) {
    int32_t shown = document_primary_look(document)->frame;
    FrameMap map = frame_map_create(HMK_MAX_FRAMES);
    for (int32_t frame = 0; frame < map.count; frame++) {
        map.sources[frame] = frame == shown ? shown : NO_FRAME;
    }
    Hitbox hitbox = hitbox_of_primary(document, name);
    frame_map_hitbox(&map, scene_store(document->scene), &hitbox);
    free(map.sources);
    return hitbox;
}

bool hitbox_add_work(Document *document, const char *name, Hitbox work, int32_t frame) {
    Hitbox hitbox = hitbox_of_primary(document, name);
    HitboxShape *shapes = allocate(hitbox.shape_count + work.shape_count, sizeof *shapes);
    for (size_t i = 0; i < hitbox.shape_count; i++) {
        shapes[i] = hitbox.shapes[i];
    }
    for (size_t i = 0; i < work.shape_count; i++) {
        shapes[hitbox.shape_count] = work.shapes[i];
        shapes[hitbox.shape_count++].frame = frame;
    }
    hitbox.shapes = shapes;
    size_t count = 0;
    const Stroke **strokes = strokes_in_order(work.strokes, NULL, &count);
    for (size_t i = 0; i < count; i++) {
        Stroke stroke = *strokes[i];
        stroke.frame = frame;
        hitbox.strokes = store_stroke(scene_store(document->scene), hitbox.strokes, stroke);
    }
    bool done = put_in_primary(document, hitbox);
    free((void *)strokes);
    free(shapes);
    return done;
}
