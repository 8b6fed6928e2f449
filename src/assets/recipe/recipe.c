#include "assets/recipe/recipe.h"

#include "support/text.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const char *const collider_names[] = {"pixels", "rectangle", "circle", "boxes", NULL};
static const char *const combine_names[] = {"none", "union", "intersection", NULL};
static const char *const flip_names[] = {"none", "x", "y", "xy", NULL};

#define AT(member) offsetof(Recipe, member)

/* clang-format off */
const RecipeField recipe_fields[] = {
    {"grid", "grid", "WxH", "cut a plain image into frames of this size",
     FORM_GRID, CHANGES_FRAMES, .min = 1, .max = HMK_MAX_SIDE},
    {"margin", "margin", "N", "skip N pixels round the edge of the --grid",
     FORM_WHOLE, CHANGES_FRAMES, AT(grid.margin), .max = HMK_MAX_SIDE, .is_in_grid = true},
    {"spacing", "spacing", "N", "skip N pixels between the cells of the --grid",
     FORM_WHOLE, CHANGES_FRAMES, AT(grid.spacing), .max = HMK_MAX_SIDE, .is_in_grid = true},
    {"mask_image", "mask-image", "FILE", "make the mask from this image, not from the art",
     FORM_PATH, CHANGES_MASK, .at = AT(mask_image)},
    {"key", "key", "RRGGBB|corner", "make a colour empty; corner is the top-left pixel's",
     FORM_COLOR, .reach = CHANGES_ART},
    {"alpha", "alpha", "N",
     "make pixels solid from this alpha up; 255 is opaque (default " TEXT_OF(DEFAULT_ALPHA) ")",
     FORM_WHOLE, CHANGES_MASK, AT(alpha), .max = 255, .initial = DEFAULT_ALPHA},
    {"specks", "specks", "N", "remove solid parts of at most N pixels",
     FORM_WHOLE, CHANGES_MASK, AT(specks), .max = HMK_MAX_PIXELS},
    {"holes", "holes", "N|all", "fill holes of at most N pixels",
     FORM_WHOLE, CHANGES_MASK, AT(holes), .max = HMK_MAX_PIXELS, .max_word = "all"},
    {"strokes", .form = FORM_STROKES, .reach = CHANGES_MASK},
    {"flip", "flip", "x|y|xy", "mirror: x swaps left and right, y top and bottom",
     FORM_FLIP, CHANGES_ART, .words = flip_names},
    {"scale", "scale", "F|X,Y", "multiply the size by F, or the width by X and the height by Y",
     FORM_FACTORS, CHANGES_ART, .min = MIN_SCALE, .max = HMK_MAX_SIDE, .initial = 1},
    {"rotate", "rotate", "DEGREES", "turn counter-clockwise",
     FORM_NUMBER, CHANGES_ART, AT(degrees), .min = -MAX_DEGREES, .max = MAX_DEGREES},
    {"pivot", "pivot", "X,Y",
     "flip, scale and turn about this point (default: the middle; for scaling, the origin)",
     FORM_POINT, CHANGES_ART, AT(pivot), AT(has_pivot), -HMK_MAX_ORIGIN, .max = HMK_MAX_ORIGIN},
    {"keep_thin", "keep-thin", NULL, "keep thin parts when turning or reducing",
     FORM_SWITCH, CHANGES_MASK, .at = AT(keep_thin)},
    {"grow", "grow", "N", "add every pixel within distance N; negative shrinks",
     FORM_WHOLE, CHANGES_MASK, AT(grow), .min = -HMK_MAX_SIDE, .max = HMK_MAX_SIDE},
    {"combine", "combine", "union|intersection", "make one mask of all the frames, or of the --tag's",
     FORM_WORD, CHANGES_MASK, AT(combine), .words = combine_names},
    {0},
};
/* clang-format on */

_Static_assert(sizeof recipe_fields / sizeof *recipe_fields <= MAX_RECIPE_FIELDS, "raise it");
_Static_assert(sizeof(Combine) == sizeof(int32_t), "a word's enum is read as an int32_t");

/* Adding zero turns -0 into 0, so that equal numbers have equal bytes. */
RecipeValue recipe_get(const Recipe *recipe, const RecipeField *field) {
    const void *member = (const char *)recipe + field->at;
    if ((field->is_in_grid || field->form == FORM_GRID) && !recipe->grid.width) {
        return (RecipeValue){0};
    }
    switch (field->form) {
    case FORM_SWITCH:
        return (RecipeValue){.choice = *(const bool *)member};
    case FORM_WORD:
        return (RecipeValue){.choice = *(const int32_t *)member};
    case FORM_FLIP:
        return (RecipeValue){.choice = (recipe->flip_x ? 1 : 0) + (recipe->flip_y ? 2 : 0)};
    case FORM_WHOLE:
        return (RecipeValue){.x = *(const int32_t *)member};
    case FORM_NUMBER:
        return (RecipeValue){.x = *(const double *)member + 0.0};
    case FORM_FACTORS:
        return (RecipeValue){.x = recipe->scale,
                             .y = recipe->scale_y == recipe->scale ? 0 : recipe->scale_y};
    case FORM_POINT:
        if (*(const bool *)((const char *)recipe + field->is_set_at)) {
            const hmk_vecf *point = member;
            return (RecipeValue){.choice = 1, .x = point->x + 0.0, .y = point->y + 0.0};
        }
        break;
    case FORM_GRID:
        return (RecipeValue){.x = recipe->grid.width, .y = recipe->grid.height};
    case FORM_COLOR:
        return (RecipeValue){.choice = (int32_t)recipe->key_mode,
                             .x = recipe->key_mode == KEY_COLOR ? recipe->key : 0};
    case FORM_PATH:
        return (RecipeValue){.pointer = *(const char *const *)member};
    case FORM_STROKES:
        return (RecipeValue){.pointer = recipe->strokes};
    }
    return (RecipeValue){0};
}

void recipe_set(Recipe *recipe, const RecipeField *field, RecipeValue value) {
    void *member = (char *)recipe + field->at;
    switch (field->form) {
    case FORM_SWITCH:
        *(bool *)member = value.choice;
        break;
    case FORM_WORD:
        *(int32_t *)member = value.choice;
        break;
    case FORM_FLIP:
        recipe->flip_x = value.choice & 1;
        recipe->flip_y = value.choice & 2;
        break;
    case FORM_WHOLE:
        *(int32_t *)member = (int32_t)value.x;
        break;
    case FORM_NUMBER:
        *(double *)member = value.x;
        break;
    case FORM_FACTORS:
        recipe->scale = value.x;
        recipe->scale_y = value.y == value.x ? 0 : value.y;
        break;
    case FORM_POINT:
        *(hmk_vecf *)member = (hmk_vecf){value.x, value.y};
        *(bool *)((char *)recipe + field->is_set_at) = value.choice;
        break;
    case FORM_GRID:
        recipe->grid.width = (int32_t)value.x;
        recipe->grid.height = (int32_t)value.y;
        break;
    case FORM_COLOR:
        recipe->key_mode = (KeyMode)value.choice;
        recipe->key = (uint32_t)value.x;
        break;
    case FORM_PATH:
        *(const char **)member = value.pointer;
        break;
    case FORM_STROKES:
        recipe->strokes = value.pointer;
        break;
    }
}

static bool values_equal(RecipeForm form, RecipeValue a, RecipeValue b) {
    if (form == FORM_STROKES) {
        return strokes_equal(a.pointer, b.pointer);
    }
    return a.choice == b.choice && a.x == b.x && a.y == b.y && text_equal(a.pointer, b.pointer);
}

bool recipe_has_default(const Recipe *recipe, const RecipeField *field) {
    return values_equal(field->form, recipe_get(recipe, field), (RecipeValue){.x = field->initial});
}

Recipe recipe_default(void) {
    Recipe recipe = {0};
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        recipe_set(&recipe, field, (RecipeValue){.x = field->initial});
    }
    return recipe;
}

bool recipe_equal(const Recipe *a, const Recipe *b) {
    const RecipeField *field = recipe_fields;
    while (field->key && values_equal(field->form, recipe_get(a, field), recipe_get(b, field))) {
        field++;
    }
    return !field->key;
}

size_t recipe_key(const Recipe *recipe, RecipeReach reach, uint64_t *words) {
    size_t count = 0;
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->reach <= reach && !recipe_has_default(recipe, field)) {
            RecipeValue value = recipe_get(recipe, field);
            words[count++] = (uint64_t)(field - recipe_fields) << 32 | (uint32_t)value.choice;
            words[count++] = (uintptr_t)value.pointer;
            memcpy(&words[count++], &value.x, sizeof value.x);
            memcpy(&words[count++], &value.y, sizeof value.y);
        }
    }
    return count;
}

static bool is_in_range(const RecipeField *field, double number) {
    return number >= field->min && number <= field->max;
}

bool recipe_check(const Recipe *recipe, const char *file, Failure *failure) {
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        RecipeValue value = recipe_get(recipe, field);
        bool is_pair = field->form == FORM_POINT || field->form == FORM_GRID || value.y != 0;
        if (field->min < field->max && !recipe_has_default(recipe, field) &&
            (!is_in_range(field, value.x) || (is_pair && !is_in_range(field, value.y)))) {
            return FAIL(failure, file, "%s must be within the limits of %s and %s", field->key,
                        number_text(field->min).text, number_text(field->max).text);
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

hmk_vecf recipe_factors(const Recipe *recipe) {
    return (hmk_vecf){recipe->scale, recipe->scale_y != 0 ? recipe->scale_y : recipe->scale};
}

int recipe_version(const Recipe *recipe) {
    return recipe_factors(recipe).y != recipe->scale ? 2 : 1;
}

bool recipe_moves_pixels(const Recipe *recipe) {
    return recipe->flip_x || recipe->flip_y || recipe->scale != 1 ||
           recipe_factors(recipe).y != 1 || fmod(recipe->degrees, 360) != 0;
}
