#include "cli/mask_options.h"

#include "support/buffer.h"
#include "support/text.h"

#include <string.h>

#define NAMES_TO_LIST 8

bool mask_options_read(const Arguments *arguments, Sprite *sprite, Failure *failure) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (!argument_field(arguments, field, &sprite->recipe, failure)) {
            return false;
        }
    }
    Grid grid = sprite->recipe.grid;
    if (!grid.width && (grid.margin || grid.spacing)) {
        return FAIL(failure, NULL, "--margin and --spacing describe a grid; add --grid WxH");
    }
    int collider = (int)sprite->collider;
    bool fine = argument_word(arguments, "collider", collider_names, &collider, failure);
    sprite->collider = (Collider)collider;
    return fine;
}

static bool choose_tag(const Asset *asset, const char *name, Sprite *sprite, Failure *failure) {
    Tag tag = asset_tag(asset, name);
    if (!tag.name) {
        return FAIL(failure, asset_path(asset),
                    "no tag is named \"%.200s\"; 'hitmask info' lists them", name);
    }
    sprite->tag = name;
    sprite->frame = tag_frame(&tag, 0);
    return true;
}

static bool choose_frame(const Asset *asset, const char *text, Sprite *sprite, Failure *failure) {
    int32_t count = asset_frame_count(asset);
    double index = 0;
    bool is_number = number_parse(text, strlen(text), &index);
    sprite->frame = is_number && number_is_whole(index, 0, count - 1)
                        ? (int32_t)index
                        : asset_find_frame(asset, text);
    if (sprite->frame >= 0) {
        return true;
    }
    if (count == 1 && asset_is_image(asset)) {
        return FAIL(failure, asset_path(asset),
                    "it has no frame \"%.200s\", only frame 0; cut it into frames with --grid WxH",
                    text);
    }
    return FAIL(failure, asset_path(asset),
                "it has no frame \"%.200s\"; give 0 to %d, or a name that 'hitmask info' lists",
                text, count - 1);
}

static const char *choice_for(const Arguments *arguments, const char *name, bool only_if_aimed) {
    Arguments both = *arguments;
    both.side = SIDE_BOTH;
    const char *value = argument_text(arguments, name);
    return only_if_aimed && value == argument_text(&both, name) ? NULL : value;
}

bool mask_options_choose(const Arguments *arguments, const Asset *asset, bool beside_sheet,
                         Sprite *sprite, Failure *failure) {
    bool only_if_aimed = beside_sheet && asset_frame_count(asset) == 1;
    const char *tag = choice_for(arguments, "tag", only_if_aimed);
    const char *frame = choice_for(arguments, "frame", only_if_aimed);
    return (!tag || choose_tag(asset, tag, sprite, failure)) &&
           (!frame || choose_frame(asset, frame, sprite, failure));
}

bool mask_options_apply(const Arguments *arguments, Store *store, Sprite *sprite,
                        Failure *failure) {
    if (!mask_options_read(arguments, sprite, failure)) {
        return false;
    }
    if (!argument_text(arguments, "tag") && !argument_text(arguments, "frame")) {
        return true;
    }
    Asset *asset = asset_acquire(store, sprite->path, &sprite->recipe, failure);
    bool among_others =
        arguments->file_count > 1 || (sprite->id && !argument_text(arguments, "sprite"));
    bool fine = asset && mask_options_choose(arguments, asset, among_others, sprite, failure);
    asset_release(asset);
    return fine;
}

static void list_names(const Scene *scene, Buffer *out) {
    for (size_t i = 0; i < scene_count(scene) && i <= NAMES_TO_LIST; i++) {
        buffer_printf(out, "%s%.60s", i ? ", " : "",
                      i < NAMES_TO_LIST ? scene_sprite_at(scene, i)->name : "...");
    }
}

const Sprite *mask_options_sprite(const Arguments *arguments, const Scene *scene,
                                  Failure *failure) {
    const char *name = argument_text(arguments, "sprite");
    const Sprite *sprite = name                      ? scene_find(scene, name)
                           : scene_count(scene) == 1 ? scene_sprite_at(scene, 0)
                                                     : NULL;
    if (sprite) {
        return sprite;
    }
    Buffer names = {0};
    list_names(scene, &names);
    if (!names.bytes) {
        failure_set(failure, NULL, "the scene has no sprites; add one in the sandbox");
    } else if (name) {
        failure_set(failure, NULL, "no sprite is named \"%.200s\"; choose from %s", name,
                    names.bytes);
    } else {
        failure_set(failure, NULL, "a scene; name one of its sprites with --sprite: %s",
                    names.bytes);
    }
    buffer_free(&names);
    return NULL;
}

static bool apply_to_sprite(const Arguments *arguments, Scene *scene, Sprite sprite,
                            Failure *failure) {
    return mask_options_apply(arguments, scene_store(scene), &sprite, failure) &&
           scene_set(scene, &sprite, failure);
}

bool mask_options_apply_to_scene(const Arguments *arguments, Scene *scene, Failure *failure) {
    if (argument_text(arguments, "sprite")) {
        const Sprite *sprite = mask_options_sprite(arguments, scene, failure);
        return sprite && apply_to_sprite(arguments, scene, *sprite, failure);
    }
    bool any_given = false;
    for (const Option *option = arguments->mask_options; option->name; option++) {
        any_given = any_given || argument_text(arguments, option->name);
    }
    for (size_t i = 0; any_given && i < scene_count(scene); i++) {
        if (!apply_to_sprite(arguments, scene, *scene_sprite_at(scene, i), failure)) {
            return false;
        }
    }
    return true;
}
