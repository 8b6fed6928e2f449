#include "editor/document/setting.h"

#include "support/text.h"

const RecipeField *setting_field(const char *key) {
    const RecipeField *field = recipe_fields;
    while (!text_equal(field->key, key)) {
        field++;
    }
    return field;
}

static bool is_choice(const RecipeField *field) {
    return field->form == FORM_SWITCH || field->form == FORM_WORD;
}

double setting_get(Setting setting, const RecipeField *field, const Sprite *sprite,
                   const SpriteLook *look) {
    if (setting.get_pair) {
        hmk_vecf pair = setting.get_pair(sprite, look);
        return setting.is_y ? pair.y : pair.x;
    }
    if (!field) {
        return setting.get(sprite, look);
    }
    RecipeValue value = recipe_get(&sprite->recipe, field);
    return is_choice(field) ? value.choice : setting.is_y ? value.y : value.x;
}

void setting_set(Setting setting, Sprite *sprite, const SpriteLook *look, double value) {
    if (setting.set_pair) {
        hmk_vecf pair = setting.get_pair(sprite, look);
        setting.set_pair(sprite, look,
                         setting.is_y ? (hmk_vecf){pair.x, value} : (hmk_vecf){value, pair.y});
        return;
    }
    if (!setting.key) {
        setting.set(sprite, look, value);
        return;
    }
    const RecipeField *field = setting_field(setting.key);
    RecipeValue parts = recipe_get(&sprite->recipe, field);
    if (is_choice(field)) {
        parts.choice = (int32_t)value;
    } else if (setting.is_y) {
        parts.y = value;
    } else {
        parts.x = value;
    }
    recipe_set(&sprite->recipe, field, parts);
}

bool setting_equal(Setting a, Setting b) {
    return text_equal(a.key, b.key) && a.is_y == b.is_y && a.set == b.set &&
           a.set_pair == b.set_pair;
}
