#include "cli/options.h"

#include "assets/recipe/recipe.h"
#include "support/allocate.h"

const Option common_options[] = {
    {"json", NULL, "print the result as JSON", 0},
    {"help", NULL, "show this help", 'h'},
    {0},
};

static Option *add_fields(Option *next, bool that_cut) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->flag && (field->reach == CHANGES_FRAMES) == that_cut) {
            *next++ = (Option){field->flag, field->value_name, field->help, 0};
        }
    }
    return next;
}

Option *list_mask_options(void) {
    Option *list = allocate(MAX_RECIPE_FIELDS + 5, sizeof *list);
    Option *next = list;
    *next++ = (Option){"sprite", "NAME", "take this sprite of a scene, with its recipe", 0};
    next = add_fields(next, true);
    *next++ = (Option){"tag", "NAME", "take one animation of a sheet", 0};
    *next++ = (Option){"frame", "INDEX|NAME", "take one frame, counted from 0", 0};
    next = add_fields(next, false);
    *next = (Option){"collider", "pixels|rectangle|circle|boxes",
                     "collide as a shape that is fitted to the mask", 0};
    return list;
}
