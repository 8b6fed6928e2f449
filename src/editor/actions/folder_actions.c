/* Actions for a scene of many sprites: what new art gets, and what the list shows. */
#include "editor/actions/action.h"
#include "scene/following.h"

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

static void search(Session *session) {
    session->wants_search = true;
}

static void switch_faults(Session *session) {
    session->listing.shows_faults = !session->listing.shows_faults;
}

static bool shows_faults(const Session *session, int unused) {
    (void)unused;
    return session->listing.shows_faults;
}

/* clang-format off */
static const Action folders[] = {
    {.name = "default-recipe", .label = "Use recipe for new art", .flags = ACTION_EDITS,
     .tip = "Art that appears in the scene's folders starts with this sprite's recipe",
     .run = use_for_new_art, .can_run = can_use_for_new_art, .is_on = is_used_for_new_art},
};

static const Action list_views[] = {
    {.name = "find", .label = "Search sprites", .keys = {{'F', WITH_CTRL}},
     .tip = "Narrow the list by name; Enter selects all that match", .run = search},
    {.name = "faults", .label = "Only faulty sprites", .keys = {{'F', WITH_CTRL | WITH_SHIFT}},
     .tip = "List what check finds, to mend or accept", .run = switch_faults,
     .is_on = shows_faults},
};
/* clang-format on */

const ActionGroup folder_actions = ACTION_GROUP("Folders", folders);
const ActionGroup list_view_actions = ACTION_GROUP("List", list_views);
