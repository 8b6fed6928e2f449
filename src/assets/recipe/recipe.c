#include "assets/recipe/recipe.h"

#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const collider_names[] = {"pixels", "rectangle", "circle", "boxes", NULL};
const char *const combine_names[] = {"none", "union", "intersection", NULL};
const char *const flip_names[] = {"none", "x", "y", "xy", NULL};

Recipe recipe_default(void) {
    return (Recipe){.alpha = 128, .scale = 1};
}

RecipeKey recipe_key(const Recipe *recipe) {
    Grid grid = recipe->grid.width ? recipe->grid : (Grid){0};
    hmk_vecf pivot = recipe->has_pivot ? recipe->pivot : (hmk_vecf){0, 0};
    /* Adding zero turns -0 into 0, so that equal numbers have equal bytes. */
    return (RecipeKey){{grid.width, grid.height, grid.margin, grid.spacing, recipe->key_mode,
                        recipe->key_mode == KEY_COLOR ? recipe->key : 0, recipe->alpha,
                        recipe->specks, recipe->holes, recipe->flip_x, recipe->flip_y,
                        recipe->scale, recipe->degrees + 0.0, recipe->has_pivot, pivot.x + 0.0,
                        pivot.y + 0.0, recipe->keep_thin, recipe->grow, recipe->combine}};
}

static bool strokes_equal(const Stroke *a, const Stroke *b) {
    while (a && b && a != b && a->from.x == b->from.x && a->from.y == b->from.y &&
           a->to.x == b->to.x && a->to.y == b->to.y && stroke_has_same_brush(a, b)) {
        a = a->previous;
        b = b->previous;
    }
    return a == b;
}

bool stroke_has_same_brush(const Stroke *a, const Stroke *b) {
    return a->radius == b->radius && a->frame == b->frame && a->erase == b->erase;
}

bool recipe_equal(const Recipe *a, const Recipe *b) {
    RecipeKey left = recipe_key(a);
    RecipeKey right = recipe_key(b);
    for (size_t i = 0; i < sizeof left.values / sizeof *left.values; i++) {
        if (left.values[i] != right.values[i]) {
            return false;
        }
    }
    return text_equal(a->mask_image, b->mask_image) && strokes_equal(a->strokes, b->strokes);
}

bool recipe_check(const Recipe *recipe, const char *file, Failure *failure) {
    Grid grid = recipe->grid.width ? recipe->grid : (Grid){1, 1, 0, 0};
    const struct {
        const char *name;
        double value, min, max;
    } ranges[] = {
        {"the grid's width", grid.width, 1, HMK_MAX_SIDE},
        {"the grid's height", grid.height, 1, HMK_MAX_SIDE},
        {"the grid's margin", grid.margin, 0, HMK_MAX_SIDE},
        {"the grid's spacing", grid.spacing, 0, HMK_MAX_SIDE},
        {"alpha", recipe->alpha, 0, 255},
        {"specks", recipe->specks, 0, HMK_MAX_PIXELS},
        {"holes", recipe->holes, 0, HMK_MAX_PIXELS},
        {"scale", recipe->scale, MIN_SCALE, HMK_MAX_SIDE},
        {"rotate", recipe->degrees, -MAX_DEGREES, MAX_DEGREES},
        {"the pivot's x", recipe->pivot.x, -HMK_MAX_ORIGIN, HMK_MAX_ORIGIN},
        {"the pivot's y", recipe->pivot.y, -HMK_MAX_ORIGIN, HMK_MAX_ORIGIN},
        {"grow", recipe->grow, -HMK_MAX_SIDE, HMK_MAX_SIDE},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (!(ranges[i].value >= ranges[i].min && ranges[i].value <= ranges[i].max)) {
            return FAIL(failure, file, "%s must be within the limits of %s and %s", ranges[i].name,
                        number_text(ranges[i].min).text, number_text(ranges[i].max).text);
        }
    }
    return true;
}

bool recipe_parse_key(Recipe *recipe, const char *text) {
    bool is_corner = text_equal_ignoring_case(text, "corner");
    if (is_corner || text_equal_ignoring_case(text, "none")) {
        recipe->key_mode = is_corner ? KEY_CORNER : KEY_NONE;
        recipe->key = 0;
        return true;
    }
    const char *digits = text[0] == '#' ? text + 1 : text;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return false;
    }
    recipe->key_mode = KEY_COLOR;
    recipe->key = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

int recipe_flip(const Recipe *recipe) {
    return (recipe->flip_x ? 1 : 0) + (recipe->flip_y ? 2 : 0);
}

void recipe_set_flip(Recipe *recipe, int flip) {
    recipe->flip_x = flip & 1;
    recipe->flip_y = flip & 2;
}

bool recipe_moves_pixels(const Recipe *recipe) {
    return recipe_flip(recipe) != 0 || recipe->scale != 1 || fmod(recipe->degrees, 360) != 0;
}
