/* Actions on the selected sprites' recipes. */
#include "editor/actions/action.h"
#include "editor/document/batch.h"
#include "scene/folders/followed.h"

#include <math.h>

static void flip(Sprite *sprite, const SpriteLook *look, const void *is_y) {
    (void)look;
    sprite->recipe.flip_x ^= !*(const int *)is_y;
    sprite->recipe.flip_y ^= *(const int *)is_y != 0;
}

static void flip_selection(Session *session, int is_y) {
    batch_change(&session->stage.document, flip, &is_y);
}

static bool is_flipped(const Session *session, int is_y) {
    const Sprite *sprite = document_primary(&session->stage.document);
    return sprite && (is_y ? sprite->recipe.flip_y : sprite->recipe.flip_x);
}

static void turn(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)look;
    (void)unused;
    sprite->recipe.degrees = remainder(sprite->recipe.degrees + 90, 360) + 0.0;
}

static void turn_selection(Session *session) {
    batch_change(&session->stage.document, turn, NULL);
}

static void reset(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)look;
    (void)unused;
    Recipe before = sprite->recipe;
    Recipe *recipe = &sprite->recipe;
    *recipe = recipe_default();
    recipe->grid = before.grid;
    recipe->tags = before.tags;
    recipe->duration_ms = before.duration_ms;
    recipe->origin_mode = before.origin_mode;
    recipe->origin = before.origin;
    recipe->hitboxes = before.hitboxes;
    recipe->split = before.split;
}

static void reset_selection(Session *session) {
    batch_change(&session->stage.document, reset, NULL);
}

static void copy_recipe(Session *session) {
    Document *document = &session->stage.document;
    const Sprite *sprite = document_primary(document);
    document->copied = (Clipboard){
        .scene = document->opened, .recipe = sprite->recipe, .collider = sprite->collider};
    document_say(document, ui_line("Copied the recipe of %s", sprite->name).text);
}

/* Brushwork, a mask image and layers were made for one picture, so each sprite keeps its own. It
 * also keeps the frames, hitboxes and tags that the copy has nothing in place of. */
static bool is_pasted(const Document *document, const RecipeField *field, const Sprite *sprite,
                      const SpriteLook *look) {
    const Clipboard *copied = &document->copied;
    RecipeValue value = recipe_get(&copied->recipe, field);
    if (field->form == FORM_HITBOXES || field->form == FORM_TAGS) {
        return value.x > 0 && copied->scene == document->opened;
    }
    if (field->form == FORM_GRID || field->is_in_grid) {
        return copied->recipe.grid.width && asset_is_image(look->asset);
    }
    return !value.pointer && !recipe_get(&sprite->recipe, field).pointer;
}

static void paste(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Document *document = argument;
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (is_pasted(document, field, sprite, look)) {
            recipe_set(&sprite->recipe, field, recipe_get(&document->copied.recipe, field));
        }
    }
    sprite->collider = document->copied.collider;
}

static void paste_recipe(Session *session) {
    batch_change(&session->stage.document, paste, &session->stage.document);
    stage_reveal_masks(&session->stage);
}

static bool can_paste(const Session *session) {
    return has_selection(session) && session->stage.document.copied.scene &&
           !session->stage.document.copied.shapes.name;
}

/* What a recipe points to, such as brushwork, was made for one picture, and so were its frames. */
static Recipe general_part(const Recipe *own) {
    Recipe recipe = recipe_default();
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        RecipeValue value = recipe_get(own, field);
        if (!value.pointer && field->reach != CHANGES_FRAMES) {
            recipe_set(&recipe, field, value);
        }
    }
    return recipe;
}

static void use_for_new_art(Session *session) {
    Document *document = &session->stage.document;
    const Sprite *sprite = document_primary(document);
    SceneSettings settings = *scene_settings(document->scene);
    Recipe plain = recipe_default();
    settings.new_recipe = general_part(&sprite->recipe);
    settings.has_new_recipe = !recipe_equal(&settings.new_recipe, &plain);
    scene_set_settings(document->scene, &settings);
    document_say(document, ui_line("New art gets the recipe of %s, without its frames and hitboxes",
                                   sprite->name)
                               .text);
}

static bool can_use_for_new_art(const Session *session) {
    return has_selection(session) && scene_follows_folders(session->stage.document.scene);
}

static bool is_used_for_new_art(const Session *session, int unused) {
    (void)unused;
    const SceneSettings *settings = scene_settings(session->stage.document.scene);
    if (!can_use_for_new_art(session)) {
        return false;
    }
    Recipe own = general_part(&document_primary(&session->stage.document)->recipe);
    Recipe given = settings->has_new_recipe ? settings->new_recipe : recipe_default();
    return recipe_equal(&own, &given);
}

/* clang-format off */
static const Action recipe_edits[] = {
    {.name = "flip-x", .label = "Flip x", .keys = {{'X', 0}}, .flags = ACTION_EDITS,
     .tip = "Swap left and right", .run_with = flip_selection, .can_run = has_selection,
     .is_on = is_flipped},
    {.name = "flip-y", .label = "Flip y", .keys = {{'Y', 0}}, .flags = ACTION_EDITS,
     .tip = "Swap top and bottom", .run_with = flip_selection, .argument = 1,
     .can_run = has_selection, .is_on = is_flipped},
    {.name = "turn", .label = "Turn 90°", .keys = {{'R', 0}}, .flags = ACTION_EDITS,
     .tip = "A quarter turn counter-clockwise", .run = turn_selection, .can_run = has_selection},
    {.name = "copy-recipe", .label = "Copy recipe", .keys = {{'C', WITH_CTRL}},
     .flags = ACTION_SECTION, .tip = "Remember how this sprite's mask is made", .run = copy_recipe,
     .can_run = has_selection},
    {.name = "paste-recipe", .label = "Paste recipe", .keys = {{'V', WITH_CTRL}},
     .flags = ACTION_EDITS, .tip = "Make the selected sprites' masks in the same way",
     .run = paste_recipe, .can_run = can_paste},
    {.name = "reset-recipe", .label = "Reset recipe", .flags = ACTION_EDITS,
     .tip = "Forget the mask's tuning, its brushwork and the transform", .run = reset_selection,
     .can_run = has_selection},
    {.name = "default-recipe", .label = "Use recipe for new art", .flags = ACTION_EDITS,
     .tip = "Art that appears in the scene's folders starts with this sprite's recipe",
     .run = use_for_new_art, .can_run = can_use_for_new_art, .is_on = is_used_for_new_art},
};
/* clang-format on */

const ActionGroup recipe_actions = ACTION_GROUP("Recipe", recipe_edits);
