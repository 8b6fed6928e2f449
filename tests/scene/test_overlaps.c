#include "staged.h"

/* Four frames of 3 x 1, of which only the third reaches a wall at x 2. */
static SpriteId add_swing(void) {
    write_art("swing.png", "#..##.#####.");
    write_json("swing.json", "{'frames': {'rest1': {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 1}},"
                             "'rest2': {'frame': {'x': 3, 'y': 0, 'w': 3, 'h': 1}},"
                             "'hit1': {'frame': {'x': 6, 'y': 0, 'w': 3, 'h': 1}},"
                             "'hit2': {'frame': {'x': 9, 'y': 0, 'w': 3, 'h': 1}}}}");
    return add_at("swing.json", 0, 0);
}

TEST(overlaps_follow_the_order_and_leave_out_the_hidden) {
    SpriteId a = add_at("block.png", 0, 0);
    SpriteId b = add_at("block.png", 6, 7);
    scene_reorder(scene, b, 0);
    Overlaps overlaps = scene_overlaps(scene);
    assert_int_equal(overlaps.count, 1);
    assert_int_equal(overlaps.pairs[0].a, b);
    assert_int_equal(overlaps.pairs[0].count, 12);
    assert_int_equal(scene_overlaps(scene).total, 12);
    hmk_body body = 0;
    assert_int_equal(hmk_world_query_point(scene_world(scene), (hmk_vec){0, 0}, NULL, &body, 1), 1);
    assert_int_equal(body, scene_body(scene, a));
    Sprite hidden = *scene_sprite(scene, a);
    hidden.hidden = true;
    set_sprite(hidden);
    assert_int_equal(scene_overlaps(scene).count, 0);
    assert_int_equal(scene_body(scene, a), 0);
}

TEST(frame_counts_show_the_frame_that_clips) {
    SpriteId swing = add_swing();
    for (int i = 0; i < 20; i++) {
        add_at("block.png", 2, -i % 10);
    }
    assert_int_equal(scene_count_on_frame(scene, swing, 1), 0);
    assert_int_equal(scene_count_on_frame(scene, swing, 2), 20);
    assert_int_equal(scene_count_on_frame(scene, swing, 3), 0);
    assert_int_equal(scene_count_on_frame(scene, 99, 2), 0);
}

/* With NULL for `words`, it must hold. */
static void assert_expectation(Expectation expectation, const char *words) {
    Failure why = {0};
    assert_int_equal(expectation_holds(scene, expectation, &why), !words);
    assert_says(why.text, words ? words : "");
}

TEST(expectations_try_every_frame_of_the_tag) {
    Sprite swing = *scene_sprite(scene, add_swing());
    SpriteId wall = add_at("block.png", 2, 0);
    assert_expectation((Expectation){.a = swing.id, .b = wall, .kind = EXPECT_NEVER},
                       "\"swing\" in frame 2 (hit1) overlaps \"block\" by 1 px");
    assert_expectation((Expectation){.a = wall, .b = swing.id, .kind = EXPECT_ALWAYS},
                       "misses|frame 0");
    assert_expectation((Expectation){.a = wall, .b = swing.id, .kind = EXPECT_SOMETIMES}, NULL);
    swing.tag = "rest";
    set_sprite(swing);
    assert_expectation((Expectation){.a = swing.id, .b = wall, .kind = EXPECT_NEVER}, NULL);
    assert_expectation((Expectation){.a = swing.id, .b = wall, .kind = EXPECT_SOMETIMES},
                       "in every frame");
    scene_move(scene, wall, (hmk_vec){0, 0});
    assert_expectation((Expectation){.a = swing.id, .b = wall, .kind = EXPECT_ALWAYS}, NULL);
    swing.tag = "renamed";
    set_sprite(swing);
    assert_expectation((Expectation){.a = swing.id, .b = wall, .kind = EXPECT_NEVER},
                       "cannot be tested|\"renamed\"");
    assert_expectation((Expectation){.a = wall, .b = 99, .kind = EXPECT_NEVER},
                       "cannot be tested|removed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(overlaps_follow_the_order_and_leave_out_the_hidden),
        ON_STAGE(frame_counts_show_the_frame_that_clips),
        ON_STAGE(expectations_try_every_frame_of_the_tag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
