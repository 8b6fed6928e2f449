#include "staged.h"

Scene *scene;
StoreHost host;

int stage_enter(void **state) {
    scene = scene_create(&host);
    int result = scratch_enter(state);
    write_block("block.png", 10, 10, (hmk_rect){0, 0, 10, 10});
    return result;
}

int stage_leave(void **state) {
    scene_destroy(scene);
    host.progress = (Progress){NULL, NULL};
    return scratch_leave(state);
}

SpriteId add_at(const char *path, int32_t x, int32_t y) {
    Sprite sprite = sprite_of_file(path);
    sprite.at = (hmk_vec){x, y};
    Failure failure = {0};
    SpriteId id = scene_add(scene, &sprite, &failure);
    assert_string_equal(failure.text, "");
    return id;
}

void set_sprite(Sprite sprite) {
    Failure failure = {0};
    if (!scene_set(scene, &sprite, &failure)) {
        fail_msg("%s", failure.text);
    }
}

void expect_of(SpriteId a, SpriteId b, ExpectKind kind) {
    Expectation expectation = scene_expectation_of(scene, a, b);
    expectation.kind = kind;
    scene_put_expectation(scene, expectation);
}

void load_scene(const char *path) {
    Failure failure = {0};
    scene_destroy(scene);
    scene = scene_load(path, &host, &failure);
    assert_string_equal(failure.text, "");
}

char *scene_text(void) {
    Buffer text = {0};
    assert_true(scene_to_json(scene, "scene.json", &text, NULL));
    return text.bytes;
}

void assert_scene_is(const char *text) {
    char *now = scene_text();
    assert_string_equal(now, text);
    free(now);
}
