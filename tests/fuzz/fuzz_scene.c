/* A scene is refused in one line, or it can be used, and saves to a file that means the same. */
#include "fuzzing.h"

#include "assets/bake/bake.h"
#include "assets/bake/hitboxes.h"
#include "assets/export/export.h"
#include "assets/formats/json_outline.h"
#include "scene/expectation.h"
#include "scene/file/scene_file.h"
#include "scene/scene.h"
#include "scene/scene_overlaps.h"
#include "support/json/json_read.h"

#define PATH "builtin:scene.json"

/* Huge masks within the limits are sound but slow, and would starve the search. */
static bool is_slow(const uint8_t *data, size_t size) {
    TextFile text;
    json_t *root = text_file_open(data, size, PATH, &text, NULL) && !json_outline(&text).too_deep
                       ? json_parse(text.bytes, text.size, PATH, NULL)
                       : NULL;
    const json_t *sprites = member_of(root, "sprites");
    bool slow = false;
    for (size_t i = 0; i < json_array_size(sprites); i++) {
        JsonReader reader = {0};
        const json_t *recipe = member_of(json_array_get(sprites, i), "recipe");
        double scale = read_number(&reader, recipe, "scale", 1);
        double grow = read_number(&reader, recipe, "grow", 0);
        slow = slow || (scale > 5 && scale < 20000) || (grow > 100 && grow < 20000);
    }
    json_decref(root);
    buffer_free(&text.converted);
    return slow;
}

/* A game reads back all the hitboxes of the frame on show. */
static void export_frame(const SpriteLook *look) {
    ExportOptions options = {.frame = look->frame, .pack_version = 2};
    PackDraft draft = {0};
    Buffer file = {0};
    if (pack_draft_add(&draft, look->asset, &options, NULL, NULL) &&
        export_draft(&draft, &options, &file, NULL, NULL)) {
        hmk_pack *pack = NULL;
        MUST(hmk_pack_from_memory(file.bytes, file.size, NULL, &pack) == HMK_OK);
        for (size_t i = 0; i < draft.hitbox_count; i++) {
            const char *name = draft.hitboxes[i].name;
            const hmk_mask *mask = hmk_pack_hitbox(pack, 0, name);
            const BakedMask *own =
                asset_mask(asset_for_hitbox(look->asset, name), look->frame, NULL);
            MUST(mask && own && hmk_mask_equal(mask, own->mask));
        }
        hmk_pack_destroy(pack);
    }
    buffer_free(&file);
    pack_draft_free(&draft);
}

static void use_scene(Scene *scene) {
    for (size_t i = 0; i < scene_count(scene); i++) {
        export_frame(scene_look(scene, scene_sprite_at(scene, i)->id));
    }
    size_t count = 0;
    const Expectation *expectations = scene_expectations(scene, &count);
    for (size_t i = 0; i < count; i++) {
        expectation_holds(scene, expectations[i], NULL);
    }
    Buffer saved = {0};
    Buffer saved_again = {0};
    MUST(scene_to_json(scene, PATH, &saved, NULL));
    Scene *reopened = scene_from_json(saved.bytes, saved.size, PATH, NULL, NULL);
    MUST(reopened && scene_to_json(reopened, PATH, &saved_again, NULL));
    MUST(strcmp(saved.bytes, saved_again.bytes) == 0);
    MUST(scene_overlaps(scene).total == scene_overlaps(reopened).total);
    scene_destroy(reopened);
    buffer_free(&saved_again);
    buffer_free(&saved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"heart.png", "key.png", "knight.png", "knight.json",
                                        "masks.hmk"};
    static Buffer bytes[5];
    static BuiltinFile files[5];
    for (size_t i = 0; i < 5; i++) {
        files[i] = fixture_as(names[i], names[i], &bytes[i]);
    }
    builtin_register(files, 5);
    if (is_slow(data, size)) {
        return 0;
    }
    Failure failure = {0};
    Scene *scene = scene_from_json(data, size, PATH, NULL, &failure);
    if (scene) {
        use_scene(scene);
    } else {
        must_be_one_line(&failure);
    }
    scene_destroy(scene);
    return 0;
}
