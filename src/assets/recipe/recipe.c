#include "assets/recipe/recipe.h"

#include "support/table.h"
#include "support/text.h"

#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

const char *const collider_names[] = {"pixels", "rectangle", "circle", "boxes", NULL};
const char *const origin_names[] = {"none", "bottom", "center", "pivot", NULL};
static const char *const combine_names[] = {"none", "union", "intersection", NULL};
static const char *const tile_names[] = {"art", "shapes", "full", NULL};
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
    {"layers", "layer", "NAME", "take only this layer or group, even if hidden; repeatable",
     FORM_NAMES, CHANGES_MASK, AT(layers), .version = 2},
    {"classes", "class", "NAME", "take only a map's tiles and objects of this class; repeatable",
     FORM_NAMES, CHANGES_MASK, AT(classes), .version = 3},
    {"split", "split", "NAME", "move a layer or a class from the mask to a hitbox; repeatable",
     FORM_NAMES, CHANGES_MASK, AT(split), .version = 3},
    {"tiles", "tiles", "art|shapes|full", "a map's tiles collide by pixels, collision shapes or cells",
     FORM_WORD, CHANGES_MASK, AT(tiles), .words = tile_names, .version = 2},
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
    {"hitboxes", .form = FORM_HITBOXES, .reach = CHANGES_MASK, .version = 2},
    {"origin", "origin", "X,Y|bottom|center|pivot",
     "move the origin, counted from the frame's bottom left",
     FORM_ORIGIN, CHANGES_ART, .min = -HMK_MAX_SIDE, .max = HMK_MAX_SIDE, .version = 2},
    {"flip", "flip", "x|y|xy", "mirror: x swaps left and right, y top and bottom",
     FORM_FLIP, CHANGES_ART, .words = flip_names},
    {"scale", "scale", "F|X,Y", "multiply the size by F, or the width by X and the height by Y",
     FORM_FACTORS, CHANGES_ART, .min = MIN_SCALE, .max = HMK_MAX_SIDE, .initial = 1},
    {"rotate", "rotate", "DEGREES", "turn counter-clockwise",
     FORM_NUMBER, CHANGES_ART, AT(degrees), .min = -MAX_DEGREES, .max = MAX_DEGREES},
    {"pivot", "pivot", "X,Y",
     "flip, scale and turn about this point (default: the --origin, or the middle)",
     FORM_POINT, CHANGES_ART, AT(pivot), AT(has_pivot), -HMK_MAX_ORIGIN, .max = HMK_MAX_ORIGIN},
    {"keep_thin", "keep-thin", NULL, "keep thin parts when turning or reducing",
     FORM_SWITCH, CHANGES_MASK, .at = AT(keep_thin)},
    {"grow", "grow", "N", "add every pixel within distance N; negative shrinks",
     FORM_WHOLE, CHANGES_MASK, AT(grow), .min = -HMK_MAX_SIDE, .max = HMK_MAX_SIDE},
    {"combine", "combine", "union|intersection", "make one mask of all the frames, or of the --tag's",
     FORM_WORD, CHANGES_MASK, AT(combine), .words = combine_names},
    {"tags", .form = FORM_TAGS, .reach = CHANGES_MASK, .version = 2},
    {"duration", .form = FORM_WHOLE, .reach = CHANGES_MASK, .at = AT(duration_ms),
     .max = MAX_DURATION_MS, .version = 2},
    {0},
};
/* clang-format on */

_Static_assert(sizeof recipe_fields / sizeof *recipe_fields <= MAX_RECIPE_FIELDS, "raise it");
_Static_assert(sizeof(Combine) == sizeof(int32_t), "a word's enum is read as an int32_t");

static RecipeValue list_value(const void *items, size_t count) {
    return (RecipeValue){.x = (double)count, .pointer = count > 0 ? items : NULL};
}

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
    case FORM_NAMES:
        return (RecipeValue){.pointer = *(const char *const *)member};
    case FORM_ORIGIN:
        if (recipe->origin_mode == ORIGIN_POINT) {
            return (RecipeValue){ORIGIN_POINT, recipe->origin.x, recipe->origin.y, NULL};
        }
        return (RecipeValue){.choice = (int32_t)recipe->origin_mode};
    case FORM_HITBOXES:
        return list_value(recipe->hitboxes.items, recipe->hitboxes.count);
    case FORM_TAGS:
        return list_value(recipe->tags.items, recipe->tags.count);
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
    case FORM_NAMES:
        *(const char **)member = value.pointer;
        break;
    case FORM_ORIGIN:
        recipe->origin_mode = (OriginMode)value.choice;
        recipe->origin = (hmk_vec){(int32_t)value.x, (int32_t)value.y};
        break;
    case FORM_HITBOXES:
        recipe->hitboxes = (Hitboxes){value.pointer, (size_t)value.x};
        break;
    case FORM_TAGS:
        recipe->tags = (OwnTags){value.pointer, (size_t)value.x};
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
    if (form == FORM_HITBOXES) {
        return hitboxes_equal((Hitboxes){a.pointer, (size_t)a.x},
                              (Hitboxes){b.pointer, (size_t)b.x});
    }
    if (form == FORM_TAGS) {
        return own_tags_equal((OwnTags){a.pointer, (size_t)a.x}, (OwnTags){b.pointer, (size_t)b.x});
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
    return !field->key && a->shift.x == b->shift.x && a->shift.y == b->shift.y;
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
    if (reach >= CHANGES_ART) {
        words[count++] = (uint64_t)(uint32_t)recipe->shift.x << 32 | (uint32_t)recipe->shift.y;
    }
    return count;
}

static bool is_in_range(const RecipeField *field, double number) {
    return number >= field->min && number <= field->max;
}

static bool shape_is_within_limits(const HitboxShape *shape) {
    hmk_rect box = shape->box;
    bool has_size = shape->radius > 0
                        ? shape->radius <= MAX_HITBOX_RADIUS
                        : box.w > 0 && box.h > 0 && box.w <= HMK_MAX_SIDE && box.h <= HMK_MAX_SIDE;
    return has_size && abs(box.x) <= HMK_MAX_SIDE && abs(box.y) <= HMK_MAX_SIDE;
}

static bool check_hitboxes(Hitboxes all, const char *file, Failure *failure) {
    if (all.count > MAX_HITBOXES) {
        return FAIL(failure, file, "past the limit of %d hitboxes in a recipe", MAX_HITBOXES);
    }
    for (size_t i = 0; i < all.count; i++) {
        const Hitbox *hitbox = &all.items[i];
        if (!*hitbox->name || hitboxes_find(all, hitbox->name) != hitbox) {
            return FAIL(failure, file, "each hitbox needs a name of its own");
        }
        if (hitbox->shape_count > MAX_HITBOX_SHAPES) {
            return FAIL(failure, file, "past the limit of %s shapes in a hitbox",
                        number_grouped(MAX_HITBOX_SHAPES).text);
        }
        for (size_t j = 0; j < hitbox->shape_count; j++) {
            if (!shape_is_within_limits(&hitbox->shapes[j])) {
                return FAIL(failure, file, "a hitbox's place and size have a limit of %s pixels",
                            number_grouped(HMK_MAX_SIDE).text);
            }
        }
    }
    return true;
}

static bool check_tags(OwnTags all, const char *file, Failure *failure) {
    if (all.count > MAX_OWN_TAGS) {
        return FAIL(failure, file, "past the limit of %s tags in a recipe",
                    number_grouped(MAX_OWN_TAGS).text);
    }
    Table names = {0};
    table_put(&names, "", 0);
    for (size_t i = 0; i < all.count; i++) {
        table_put(&names, all.items[i].name, strlen(all.items[i].name));
    }
    bool all_differ = names.count == all.count + 1;
    table_free(&names);
    return all_differ || FAIL(failure, file, "each tag needs a name of its own");
}

static bool check_classes(const char *names, const char *key, const char *file, Failure *failure) {
    size_t count = 0;
    for (const char *at = names; at && *at; at = names_next(at)) {
        if (++count > MAX_CLASSES || names_length(at) > HMK_MAX_NAME) {
            return FAIL(failure, file, "%s is past the limit of %d names, of %s bytes each", key,
                        MAX_CLASSES, number_grouped(HMK_MAX_NAME).text);
        }
    }
    return true;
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
    return check_classes(recipe->classes, "classes", file, failure) &&
           check_classes(recipe->split, "split", file, failure) &&
           check_hitboxes(recipe->hitboxes, file, failure) &&
           (recipe->tags.count == 0 || check_tags(recipe->tags, file, failure));
}

bool color_parse(const char *text, uint32_t *out) {
    const char *digits = text[0] == '#' ? text + 1 : text;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return false;
    }
    *out = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

bool recipe_parse_key(Recipe *recipe, const char *text) {
    bool is_corner = text_equal_ignoring_case(text, "corner");
    if (is_corner || text_equal_ignoring_case(text, "none")) {
        recipe->key_mode = is_corner ? KEY_CORNER : KEY_NONE;
        recipe->key = 0;
        return true;
    }
    if (!color_parse(text, &recipe->key)) {
        return false;
    }
    recipe->key_mode = KEY_COLOR;
    return true;
}

hmk_vecf recipe_factors(const Recipe *recipe) {
    return (hmk_vecf){recipe->scale, recipe->scale_y != 0 ? recipe->scale_y : recipe->scale};
}

int recipe_version(const Recipe *recipe) {
    int version = recipe_factors(recipe).y != recipe->scale ? 2 : 1;
    for (const RecipeField *field = recipe_fields; field->key; field++) {
        if (field->version > version && !recipe_has_default(recipe, field)) {
            version = field->version;
        }
    }
    return version;
}

bool recipe_moves_pixels(const Recipe *recipe) {
    return recipe->flip_x || recipe->flip_y || recipe->scale != 1 ||
           recipe_factors(recipe).y != 1 || fmod(recipe->degrees, 360) != 0 || recipe->shift.x ||
           recipe->shift.y;
}
