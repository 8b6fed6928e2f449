#include "staged.h"

TEST(a_full_scene_saves_and_opens_but_takes_no_more) {
    Sprite sprite = *scene_sprite(scene, add_at("block.png", 0, 0));
    for (int32_t i = 1; i < MAX_SPRITES; i++) {
        sprite.at = (hmk_vec){i % 1000 * 9, i / 1000 * 10};
        assert_int_not_equal(scene_add(scene, &sprite, NULL), 0);
    }
    Failure failure = {0};
    assert_int_equal(scene_add(scene, &sprite, &failure), 0);
    assert_says(failure.text, "limit of 100,000");
    assert_true(scene_save(scene, "scene.json", NULL));
    load_scene("scene.json");
    assert_int_equal(scene_overlaps(scene).total, 100 * 999 * 10);
    char tag[700] = "";
    memset(tag, 'x', sizeof tag - 1);
    for (size_t i = 0; i < MAX_SPRITES; i++) {
        sprite = *scene_sprite_at(scene, i);
        sprite.tag = tag;
        set_sprite(sprite);
    }
    assert_false(scene_save(scene, "scene.json", &failure));
    assert_says(failure.text, "limit of 64 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(a_full_scene_saves_and_opens_but_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
