#include "cli/subject.h"

#include "assets/bake/hitboxes.h"
#include "assets/formats/source.h"
#include "assets/lint/advice.h"
#include "assets/lint/idle_fields.h"
#include "scene/file/scene_file.h"
#include "scene/folders/scene_findings.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define NAMES_TO_LIST 8

bool mask_options_read(const Arguments *arguments, Sprite *sprite, Failure *failure) {
    int collider = (int)sprite->collider;
    bool fine = argument_recipe(arguments, &sprite->recipe, failure) &&
                argument_word(arguments, "collider", collider_names, &collider, failure);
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

static bool skips_hitboxes(const RecipeField *field) {
    static const char *const keys[] = {"mask_image", "alpha", "specks", "holes", "grow", NULL};
    return word_index(keys, field->key) >= 0;
}

/* Among others, a sprite without the hitbox keeps its mask, unless the option is aimed at it. */
static bool choose_hitbox(const Arguments *arguments, const Asset *asset, bool among_others,
                          Sprite *sprite, Failure *failure) {
    const char *name = argument_text(arguments, "hitbox");
    if (name && asset_knows_hitbox(asset, name)) {
        sprite->hitbox = name;
        argument_weigh(arguments, "hitbox", NULL);
    } else if (choice_for(arguments, "hitbox", among_others)) {
        return asset_refuse_hitbox(asset, name, failure);
    } else {
        argument_weigh(arguments, "hitbox", "no sprite has a hitbox of that name");
    }
    return true;
}

static bool is_for_all(const Arguments *arguments, const char *name) {
    return argument_text(arguments, name) && !choice_for(arguments, name, true);
}

/* Among others, a level without ladders is no error, unless the option is aimed at it. A map that
 * has none of the classes still is, since it would have no mask.
 * It gives the file that it opened, or NULL. Close that after the sprite's asset is made, so that
 * the file is read only once. */
static Source *drop_names_of_others(const Arguments *arguments, Store *store, Sprite *sprite) {
    Recipe *recipe = &sprite->recipe;
    if (!is_for_all(arguments, "class") && !is_for_all(arguments, "split")) {
        return NULL;
    }
    Source *source =
        store_open(store, recipe->mask_image ? recipe->mask_image : sprite->path, NULL);
    const LayerList *list = source && source->compositor ? &source->compositor->layers : NULL;
    char *split = list ? names_in_file(list, recipe->split, true) : NULL;
    char *classes = list ? names_in_file(list, recipe->classes, false) : NULL;
    if (list && is_for_all(arguments, "split")) {
        recipe->split = store_text(store, split);
    }
    if (classes && is_for_all(arguments, "class")) {
        recipe->classes = store_text(store, classes);
    }
    free(split);
    free(classes);
    return source;
}

/* Records which mask options can do anything to this sprite. */
static void weigh_options(const Arguments *arguments, const Asset *asset, const Sprite *sprite) {
    if (asset_is_placeholder(asset)) {
        return;
    }
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        const char *why = field->flag ? why_field_is_idle(asset, field) : NULL;
        if (field->form == FORM_NAMES && !why) {
            argument_weigh_names(arguments, field->flag, recipe_get(&sprite->recipe, field).pointer,
                                 "no sprite has a layer or a class of that name");
        } else if (field->flag) {
            argument_weigh(arguments, field->flag,
                           sprite->hitbox && skips_hitboxes(field)
                               ? "it is for the mask, not for a hitbox"
                               : why);
        }
    }
    argument_weigh(arguments, "collider",
                   arguments->command->takes_pixels && sprite->collider == COLLIDER_BOXES &&
                           !sprite->name
                       ? "fitted boxes have the mask's own pixels"
                       : NULL);
}

/* Sets a sprite's tag and frame from --tag and --frame. With `beside_sheet`, a still image takes
 * them to be meant for the sheet, unless they are aimed at it. */
static bool mask_options_choose(const Arguments *arguments, const Asset *asset, bool beside_sheet,
                                Sprite *sprite, Failure *failure) {
    bool only_if_aimed = beside_sheet && asset_frame_count(asset) == 1;
    const char *tag = choice_for(arguments, "tag", only_if_aimed);
    const char *frame = choice_for(arguments, "frame", only_if_aimed);
    bool combines = sprite->recipe.combine != COMBINE_NONE;
    bool is_shown = arguments->command->draws;
    const char *still = "it is not meant for a still image";
    argument_weigh(arguments, "tag",
                   !tag                              ? still
                   : frame && !combines && !is_shown ? "--frame chooses among all the frames"
                                                     : NULL);
    argument_weigh(arguments, "frame",
                   !frame                  ? still
                   : combines && !is_shown ? "combined frames share one mask"
                                           : NULL);
    return (!tag || choose_tag(asset, tag, sprite, failure)) &&
           (!frame || choose_frame(asset, frame, sprite, failure));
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
    for (size_t i = 0; i < scene_count(scene) && i <= NAMES_TO_LIST; i++) {
        buffer_printf(&names, "%s%.60s", i ? ", " : "",
                      i < NAMES_TO_LIST ? scene_sprite_at(scene, i)->name : "...");
    }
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

bool mask_options_apply(const Arguments *arguments, Scene *scene, Sprite sprite, Failure *failure) {
    bool fine = mask_options_read(arguments, &sprite, failure);
    bool among_others = arguments->file_count > 1 || !argument_text(arguments, "sprite");
    Store *store = scene_store(scene);
    Source *source = fine && among_others ? drop_names_of_others(arguments, store, &sprite) : NULL;
    if (fine && (argument_text(arguments, "tag") || argument_text(arguments, "frame") ||
                 argument_text(arguments, "hitbox"))) {
        Asset *asset = asset_acquire(store, sprite.path, &sprite.recipe, failure);
        fine = asset && mask_options_choose(arguments, asset, among_others, &sprite, failure) &&
               choose_hitbox(arguments, asset, among_others, &sprite, failure);
        asset_release(asset);
    }
    fine = fine && scene_set(scene, &sprite, failure);
    store_close(store, source);
    if (fine) {
        weigh_options(arguments, scene_look(scene, sprite.id)->asset, &sprite);
    }
    return fine;
}

bool mask_options_prepare(Scene *scene, SpriteId id, ExportOptions *choice, void *user,
                          Failure *failure) {
    const Arguments *arguments = user;
    if (!mask_options_apply(arguments, scene, *scene_sprite(scene, id), failure)) {
        return false;
    }
    choice->all_frames = !argument_text(arguments, "frame");
    choice->tag = argument_text(arguments, "tag");
    const Asset *asset = scene_look(scene, id)->asset;
    if (asset_note(asset)) {
        console_note(asset_path(asset), asset_note(asset));
    }
    return true;
}

bool mask_options_apply_to_scene(const Arguments *arguments, Scene *scene, Failure *failure) {
    if (argument_text(arguments, "sprite")) {
        const Sprite *sprite = mask_options_sprite(arguments, scene, failure);
        argument_weigh(arguments, "sprite", NULL);
        return sprite && mask_options_apply(arguments, scene, *sprite, failure);
    }
    bool any_given = false;
    for (const Option *option = arguments->mask_options; option->name; option++) {
        any_given = any_given || argument_text(arguments, option->name);
        argument_weigh(arguments, option->name, "the scene has no sprite that it suits");
    }
    for (size_t i = 0; any_given && i < scene_count(scene); i++) {
        if (!mask_options_apply(arguments, scene, *scene_sprite_at(scene, i), failure)) {
            return false;
        }
    }
    return true;
}

static bool open_asset(const Arguments *arguments, const char *file, Subject *out,
                       Failure *failure) {
    *out = (Subject){.file = file, .sprite = sprite_of_file(file)};
    bool is_scene = is_scene_file(file);
    out->scene =
        is_scene ? scene_load(file, arguments->host, failure) : scene_create(arguments->host);
    if (!out->scene) {
        return false;
    }
    const Sprite *sprite =
        is_scene ? mask_options_sprite(arguments, out->scene, failure) : &out->sprite;
    if (!sprite) {
        failure_name_file(failure, file);
        return false;
    }
    out->sprite = *sprite;
    /* What it was last tested with in the window must not become a game's mask. */
    out->sprite.hitbox = NULL;
    if (!mask_options_read(arguments, &out->sprite, failure)) {
        return false;
    }
    Store *store = scene_store(out->scene);
    Source *source =
        arguments->command->is_pair ? drop_names_of_others(arguments, store, &out->sprite) : NULL;
    out->asset = asset_acquire(store, out->sprite.path, &out->sprite.recipe, failure);
    store_close(store, source);
    if (out->asset && !out->sprite.name && !arguments->command->is_pair &&
        argument_text(arguments, "sprite")) {
        return FAIL(failure, file,
                    "not a scene, so --sprite does not apply; for a sheet use --frame");
    }
    if (out->asset) {
        argument_weigh(arguments, "sprite", is_scene ? NULL : "the file is not a scene");
    }
    return out->asset != NULL;
}

/* `other` is the rest of a pair, or NULL. */
static bool subject_choose(const Arguments *arguments, Subject *subject, const Asset *other,
                           Failure *failure) {
    const char *hitbox = argument_text(arguments, "hitbox");
    bool beside_sheet = other && asset_frame_count(other) > 1;
    bool other_has_it = other && hitbox && asset_knows_hitbox(other, hitbox);
    bool fine =
        mask_options_choose(arguments, subject->asset, beside_sheet, &subject->sprite, failure) &&
        choose_hitbox(arguments, subject->asset, other_has_it, &subject->sprite, failure);
    subject->asset = asset_within_tag(subject->asset, subject->sprite.tag);
    /* A scene's collider is for its mask. */
    if (subject->sprite.hitbox && !argument_text(arguments, "collider")) {
        subject->sprite.collider = COLLIDER_PIXELS;
    }
    subject->masks = asset_for_hitbox(subject->asset, subject->sprite.hitbox);
    weigh_options(arguments, subject->asset, &subject->sprite);
    /* The asset's own note tells of a grid that is not used. */
    argument_weigh(arguments, "grid", NULL);
    return fine;
}

bool subject_open(const Arguments *arguments, const char *file, Subject *out, Failure *failure) {
    return open_asset(arguments, file, out, failure) &&
           subject_choose(arguments, out, NULL, failure);
}

void subject_close(Subject *subject) {
    asset_release(subject->asset);
    scene_destroy(subject->scene);
}

bool pair_open(const Arguments *arguments, Pair *pair, Failure *failure) {
    Subject *subjects = pair->subjects;
    Arguments own[] = {*arguments, *arguments};
    own[0].side = SIDE_A;
    own[1].side = SIDE_B;
    if (!open_asset(&own[0], arguments->files[0], &subjects[0], failure) ||
        !open_asset(&own[1], arguments->files[1], &subjects[1], failure)) {
        return false;
    }
    for (size_t i = 0; i < 2; i++) {
        Sprite *sprite = &subjects[i].sprite;
        if (!subject_choose(&own[i], &subjects[i], subjects[1 - i].asset, failure) ||
            !asset_shape(subjects[i].masks, sprite->frame, sprite->collider, &pair->shapes[i],
                         failure)) {
            return false;
        }
    }
    for (size_t i = 0; i < 2; i++) {
        const BakedMask *pixels = asset_mask(subjects[i].masks, subjects[i].sprite.frame, NULL);
        pair->shapes[i] = quickest_shape(pair->shapes[i], pixels, pair->shapes[1 - i]);
    }
    subject_print_notes(&subjects[0], NULL);
    subject_print_notes(&subjects[1], NULL);
    return true;
}

void pair_close(Pair *pair) {
    subject_close(&pair->subjects[0]);
    subject_close(&pair->subjects[1]);
}

void subject_print_notes(const Subject *subject, JsonWriter *json) {
    Advice advice = asset_advice(subject->asset, subject->sprite.frame);
    char line[ADVICE_LINE_SIZE];
    advice_to_line(&advice, line, sizeof line);
    bool is_meant_solid =
        advice.kind == ADVICE_SOLID && subject->sprite.collider != COLLIDER_PIXELS;
    bool is_advised = *line && !is_meant_solid && !subject->sprite.hitbox;
    bool lacks_pivot = subject->sprite.recipe.origin_mode == ORIGIN_PIVOT &&
                       !asset_frame_info(subject->asset, subject->sprite.frame).has_pivot;
    const char *notes[] = {asset_note(subject->asset), is_advised ? line : NULL,
                           lacks_pivot ? "it has no pivot, so the origin is at its centre" : NULL};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        if (notes[i]) {
            console_note(subject->file, notes[i]);
        }
        if (notes[i] && json) {
            put_text(json, NULL, notes[i]);
        }
    }
    Notes lost = {0};
    note_stale_tuning(&subject->sprite, subject->asset, &lost);
    console_notes(&lost, NULL);
}
