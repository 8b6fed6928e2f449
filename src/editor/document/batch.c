#include "editor/document/batch.h"

#include "support/os/system.h"

#include <math.h>

#define DRAG_SECONDS 0.004
#define MAX_NAME_SHOWN 60 /* bytes */

/* The row of recipe_fields with this key, which must exist. */
static const RecipeField *field_named(const char *key) {
    const RecipeField *field = recipe_fields;
    while (!text_equal(field->key, key)) {
        field++;
    }
    return field;
}

static bool is_choice(const RecipeField *field) {
    return field->form == FORM_SWITCH || field->form == FORM_WORD;
}

/* `field` is the row of the setting's key, or NULL if it has none. */
static double setting_get(Setting setting, const RecipeField *field, const Sprite *sprite,
                          const SpriteLook *look) {
    if (field) {
        RecipeValue value = recipe_get(&sprite->recipe, field);
        return is_choice(field) ? value.choice : value.x;
    }
    if (setting.get_pair) {
        hmk_vecf pair = setting.get_pair(sprite, look);
        return setting.is_y ? pair.y : pair.x;
    }
    return setting.get(sprite, look);
}

static bool setting_equal(Setting a, Setting b) {
    return text_equal(a.key, b.key) && a.is_y == b.is_y && a.set == b.set &&
           a.set_pair == b.set_pair;
}

double batch_value(const Document *document, Setting setting) {
    if (document->batch.left && setting_equal(document->batch.setting, setting)) {
        return document->batch.value;
    }
    const RecipeField *field = setting.key ? field_named(setting.key) : NULL;
    double shared = NAN;
    for (size_t i = 0; i < document->selection.count; i++) {
        SpriteId id = document->selection.ids[i];
        double value = setting_get(setting, field, scene_sprite(document->scene, id),
                                   scene_look(document->scene, id));
        if (i > 0 && value != shared) {
            return NAN;
        }
        shared = value;
    }
    return shared;
}

/* A scene keeps equal strings at one address. */
bool batch_shares_field(const Document *document, const char *key) {
    const RecipeField *field = field_named(key);
    RecipeValue last = {0};
    for (size_t i = 0; i < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        RecipeValue own = recipe_get(&sprite->recipe, field);
        if (i > 0 && (own.choice != last.choice || own.x != last.x || own.y != last.y ||
                      own.pointer != last.pointer)) {
            return false;
        }
        last = own;
    }
    return true;
}

bool batch_any_has_field(const Document *document, const char *key) {
    const Sprite *primary = document_primary(document);
    return primary && (!recipe_has_default(&primary->recipe, field_named(key)) ||
                       !batch_shares_field(document, key));
}

bool batch_any(const Document *document,
               bool (*test)(const Sprite *sprite, const SpriteLook *look)) {
    for (size_t i = 0; i < document->selection.count; i++) {
        SpriteId id = document->selection.ids[i];
        if (test(scene_sprite(document->scene, id), scene_look(document->scene, id))) {
            return true;
        }
    }
    return false;
}

static void report_failures(Document *document) {
    const Batch *batch = &document->batch;
    if (document->selection.count == 1) {
        document_complain(document, batch->first_failure.text);
        return;
    }
    UiLine names = {""};
    for (size_t i = 0; i < batch->failures && i < MAX_FAILURES_NAMED; i++) {
        char name[MAX_NAME_SHOWN];
        text_to_line(name, sizeof name, scene_sprite(document->scene, batch->failed[i])->name);
        names = ui_line("%s%s%s", names.text, i ? ", " : "", name);
    }
    if (batch->failures > MAX_FAILURES_NAMED) {
        names = ui_line("%s and %s more", names.text,
                        number_grouped((int64_t)batch->failures - MAX_FAILURES_NAMED).text);
    }
    document_complain(document, ui_line("%s of %s sprites did not change: %s. %s",
                                        number_grouped((int64_t)batch->failures).text,
                                        number_grouped((int64_t)document->selection.count).text,
                                        names.text, batch->first_failure.text)
                                    .text);
}

/* Returns false if the user has stopped the work. */
static bool change_next(Document *document) {
    Batch *batch = &document->batch;
    size_t count = document->selection.count;
    SpriteId id = document->selection.ids[--batch->left];
    Sprite sprite = *scene_sprite(document->scene, id);
    batch->change(&sprite, scene_look(document->scene, id), batch->argument);
    Failure failure;
    if (sprite_equal(&sprite, scene_sprite(document->scene, id)) ||
        scene_set(document->scene, &sprite, &failure)) {
        return count == 1 || progress_report(document->host.progress, "Changing the selection",
                                             (int64_t)(count - batch->left), (int64_t)count, NULL);
    }
    if (batch->failures == 0) {
        batch->first_failure = failure;
    }
    if (batch->failures < MAX_FAILURES_NAMED) {
        batch->failed[batch->failures] = id;
    }
    batch->failures++;
    return !failure.cancelled;
}

/* Art that is turned or scaled costs far more than its mask, and the next frame will want it. */
static void make_last_art(Document *document) {
    SpriteId id = document->selection.ids[document->batch.left];
    const SpriteLook *look = scene_look(document->scene, id);
    if (recipe_moves_pixels(&scene_sprite(document->scene, id)->recipe)) {
        asset_art(look->asset, look->frame, NULL);
    }
}

bool batch_work(Document *document, double seconds) {
    Batch *batch = &document->batch;
    if (batch->left > document->selection.count) {
        batch->left = document->selection.count;
    }
    if (batch->left == 0) {
        return false;
    }
    double deadline = system_seconds() + seconds;
    do {
        if (!change_next(document)) {
            batch_cancel(document);
            document_say(document, "Cancelled: nothing was changed.");
            return true;
        }
        if (batch->left && isfinite(seconds)) {
            make_last_art(document);
        }
    } while (batch->left && system_seconds() < deadline);
    if (batch->left == 0 && batch->failures) {
        report_failures(document);
    }
    return true;
}

void batch_cancel(Document *document) {
    document->batch.left = 0;
    scene_cancel_edit(document->scene);
}

void batch_drag(Document *document, SpriteChange *change, const void *argument) {
    document->batch =
        (Batch){.change = change, .argument = argument, .left = document->selection.count};
    batch_work(document, DRAG_SECONDS);
}

void batch_change(Document *document, SpriteChange *change, const void *argument) {
    batch_work(document, INFINITY);
    batch_drag(document, change, argument);
    batch_work(document, INFINITY);
}

static void apply_setting(Sprite *sprite, const SpriteLook *look, const void *argument) {
    const Batch *batch = argument;
    Setting setting = batch->setting;
    double value = batch->value;
    if (setting.key) {
        const RecipeField *field = field_named(setting.key);
        recipe_set(&sprite->recipe, field,
                   is_choice(field) ? (RecipeValue){.choice = (int32_t)value}
                                    : (RecipeValue){.x = value});
    } else if (setting.set_pair) {
        hmk_vecf pair = setting.get_pair(sprite, look);
        setting.set_pair(sprite, look,
                         setting.is_y ? (hmk_vecf){pair.x, value} : (hmk_vecf){value, pair.y});
    } else {
        setting.set(sprite, look, value);
    }
}

void batch_drag_setting(Document *document, Setting setting, double value) {
    document->batch = (Batch){.change = apply_setting,
                              .argument = &document->batch,
                              .setting = setting,
                              .value = value,
                              .left = document->selection.count};
    batch_work(document, DRAG_SECONDS);
}

void batch_set(Document *document, Setting setting, double value) {
    batch_work(document, INFINITY);
    batch_drag_setting(document, setting, value);
    batch_work(document, INFINITY);
}

typedef struct {
    const RecipeField *field;
    RecipeValue value;
} FieldValue;

static void apply_field(Sprite *sprite, const SpriteLook *look, const void *argument) {
    (void)look;
    const FieldValue *given = argument;
    recipe_set(&sprite->recipe, given->field, given->value);
}

void batch_copy_field(Document *document, const char *key, const Recipe *from) {
    const RecipeField *field = field_named(key);
    batch_change(document, apply_field, &(FieldValue){field, recipe_get(from, field)});
}
