/* One value of a sprite, as a control shows and sets it. */
#ifndef SETTING_H
#define SETTING_H

#include "scene/scene.h"

/** It has either a `key`, or `get` and `set`, or `get_pair` and `set_pair`. A switch is 0 or 1, and
 *  a choice is its place in the list. */
typedef struct {
    const char *key; /* of a row of recipe_fields */
    bool is_y;       /* the second number of a pair */
    double (*get)(const Sprite *sprite, const SpriteLook *look);
    void (*set)(Sprite *sprite, const SpriteLook *look, double value);
    hmk_vecf (*get_pair)(const Sprite *sprite, const SpriteLook *look);
    void (*set_pair)(Sprite *sprite, const SpriteLook *look, hmk_vecf pair);
} Setting;

#define FIELD_SETTING(name) ((Setting){.key = (name)})

/** The row of recipe_fields with this key, which must exist. */
const RecipeField *setting_field(const char *key);

/** `field` is the row of the setting's key, or NULL if it has none. */
double setting_get(Setting setting, const RecipeField *field, const Sprite *sprite,
                   const SpriteLook *look);
void setting_set(Setting setting, Sprite *sprite, const SpriteLook *look, double value);
bool setting_equal(Setting a, Setting b);

#endif
