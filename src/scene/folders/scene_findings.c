#include "scene/folders/scene_findings.h"

#include "scene/folders/followed.h"
#include "scene/folders/relink.h"
#include "scene/frame_drift.h"
#include "scene/scene_state.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

bool sprite_has_problem(const Scene *scene, const Sprite *sprite, Failure *why) {
    const char *problem = scene_problem(scene, sprite->id);
    const char *likely = scene_likely_path(scene, sprite->id);
    if (likely) {
        const char *relative = scene_path_in_folders(scene, likely);
        failure_set(why, sprite->path,
                    "no such file; if it has become %s, relink the sprite in the sandbox",
                    relative ? relative : likely);
    } else if (problem && !input_exists(sprite->path) &&
               scene_path_in_folders(scene, sprite->path)) {
        failure_set(why, sprite->path,
                    "no such file; bring it back, or relink or remove the sprite in the sandbox");
    } else if (problem) {
        failure_set(why, NULL, "%s", problem);
    }
    return problem != NULL;
}

bool sprite_is_missing(const Scene *scene, const Sprite *sprite, Failure *why) {
    const SpriteLook *look = scene_look(scene, sprite->id);
    if (sprite_has_problem(scene, sprite, why)) {
        return true;
    }
    if (sprite->frame >= asset_frame_count(look->asset)) {
        failure_set(why, NULL, "its file has no frame %d any more", sprite->frame);
    } else if (sprite->tag && !asset_tag(look->asset, sprite->tag).name) {
        failure_set(why, NULL, "its file has no tag \"%.200s\" any more", sprite->tag);
    } else {
        return false;
    }
    return true;
}

bool sprite_lost_hitbox(const Sprite *sprite, const Asset *asset, Failure *why) {
    NameList lost = {0};
    for (size_t i = 0; i < sprite->recipe.hitboxes.count; i++) {
        const Hitbox *hitbox = &sprite->recipe.hitboxes.items[i];
        /* A scene of release 1.1.0 does not say which are from the art, but nothing else fills
         * these. */
        bool is_bare = !hitbox->image && !hitbox->strokes && hitbox->shape_count == 0;
        bool needs_art = hitbox->is_from_art || (is_bare && !asset_is_image(asset));
        if (needs_art && !asset_has_hitbox_in_art(asset, hitbox->name)) {
            name_list_add(&lost, hitbox->name);
        }
    }
    if (sprite->hitbox && !asset_knows_hitbox(asset, sprite->hitbox)) {
        name_list_add(&lost, sprite->hitbox);
    }
    for (const char *at = sprite->art_hitboxes; at && *at; at = names_next(at)) {
        char *name = names_copy(at);
        if (!asset_knows_hitbox(asset, name) && !text_equal(name, sprite->hitbox)) {
            name_list_add(&lost, name);
        }
        free(name);
    }
    if (lost.count > 0) {
        failure_set(why, NULL,
                    "its file has no layer or slice for the hitbox%s %s; rename one to match, or "
                    "remove the hitbox and save the scene",
                    lost.count > 1 ? "es" : "", lost.text);
    }
    return lost.count > 0;
}

void scene_remember_art(Scene *scene) {
    for (size_t i = 0; i < scene->count; i++) {
        Slot *slot = scene->order[i];
        Asset *asset = slot->look.asset;
        sprite_remember_frames(&slot->sprite, asset);
        if (slot->look.problem || !scene_path_in_folders(scene, slot->sprite.path)) {
            continue;
        }
        char *names = NULL;
        for (size_t j = 0; j < asset_hitbox_count(asset) && j < MAX_HITBOXES; j++) {
            HitboxInfo info = asset_hitbox_info(asset, j);
            names =
                info.is_in_file && !strchr(info.name, '\n') ? names_add(names, info.name) : names;
        }
        slot->sprite.art_hitboxes = store_text(scene->store, names);
        free(names);
    }
}

void note_stale_tuning(const Sprite *sprite, Asset *asset, Notes *notes) {
    Failure why;
    if (sprite_lost_hitbox(sprite, asset, &why)) {
        notes_add(notes, NULL, "sprite \"%.200s\": %s", sprite->name, why.text);
    }
    if (sprite_has_drifted(sprite, asset, &why)) {
        notes_add(notes, NULL, "sprite \"%.200s\": %s", sprite->name, why.text);
    }
}

static bool tag_has_frame(Tag tag, int32_t frame) {
    int32_t step = 0;
    while (step < tag.length && tag_frame(&tag, step) != frame) {
        step++;
    }
    return step < tag.length;
}

/* NULL is all the frames. */
static bool lint_once(Asset *asset, const Tag *frames, const LintOptions *options, Table *linted,
                      Failure *failure) {
    uintptr_t key[] = {(uintptr_t)asset, frames ? (uintptr_t)frames->name : 0,
                       frames ? (uintptr_t)frames->first + 1 : 0, 0};
    for (unsigned kind = 0; kind < LINT_COUNT; kind++) {
        key[3] |= (uintptr_t)options->ignores[kind] << kind;
    }
    return !table_add(linted, key, sizeof key) || asset_lint(asset, frames, options, failure);
}

bool sprite_lint(const Scene *scene, const Sprite *sprite, Asset *asset, bool one_frame,
                 const LintOptions *options, Table *linted, Failure *failure) {
    LintOptions own = *options;
    for (unsigned kind = 0; kind < LINT_COUNT; kind++) {
        own.ignores[kind] |= sprite->accepted >> kind & 1;
    }
    /* A wall that collides as a shape is solid on purpose. */
    own.ignores[LINT_SOLID] |= sprite->collider != COLLIDER_PIXELS;
    if (!one_frame && inventory_find(scene_inventory(scene), sprite->path)) {
        return lint_once(asset, NULL, &own, linted, failure);
    }
    Tag tag = asset_tag(asset, sprite->tag);
    bool takes_tag = sprite->tag && !one_frame;
    Tag shown = {.length = 1, .first = sprite->frame, .last = sprite->frame};
    return (!takes_tag || lint_once(asset, &tag, &own, linted, failure)) &&
           ((takes_tag && tag_has_frame(tag, sprite->frame)) ||
            lint_once(asset, &shown, &own, linted, failure));
}
