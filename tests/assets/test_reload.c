#include "opened.h"

#include <unistd.h>

static void assert_poll(size_t reloaded, size_t failed, const char *words) {
    PollResult result = store_poll(store);
    assert_int_equal(result.reloaded, reloaded);
    assert_int_equal(result.failed, failed);
    assert_says(result.message.text, words);
}

TEST(a_soft_shadow_stays_fixed_when_the_art_reloads) {
    /* The shadow, on the right, is more opaque than the body's soft edge. */
    write_art("a.png", "7#7../7#788");
    write_art("mask.png", "###../###..");
    Recipe brushed = RECIPE();
    store_add_stroke(store, &brushed, (Stroke){NULL, {3, 0}, {4, 0}, 1, EVERY_FRAME, true});
    Recipe masked = RECIPE(.mask_image = "mask.png");
    Asset *before = open_with("a.png", brushed);
    assert_mask(mask_of(before, 0), "###../###..");
    write_art("a.png", "7##7../7#788.");
    assert_poll(1, 0, "Reloaded a.png");
    assert_true(asset_is_stale(before));
    assert_mask(mask_of(before, 0), "###../###..");
    assert_mask(mask_of(open_with("a.png", brushed), 0), "####../###...");
    assert_mask(mask_of(open_with("a.png", masked), 0), "###../###..");
    assert_poll(0, 0, "");
}

TEST(a_half_written_or_deleted_file_keeps_the_last_good_image) {
    write_art("a.png", "#.");
    Asset *asset = open_plain("a.png");
    assert_int_equal(truncate("a.png", 40), 0);
    assert_poll(0, 1, "truncated|last good");
    assert_poll(0, 0, "");
    assert_int_equal(remove("a.png"), 0);
    assert_poll(0, 1, "no such file");
    assert_false(asset_is_stale(asset));
    assert_mask(mask_of(open_with("a.png", RECIPE(.flip_x = true)), 0), ".#");
    write_art("a.png", "#..");
    assert_poll(1, 0, "");
    write_art("a.png", "#..#.#####");
    assert_poll(1, 0, "");
    assert_mask(mask_of(open_plain("a.png"), 0), "#..#.#####");
}

TEST(a_sheet_follows_its_image_and_a_recipe_its_mask_image) {
    write_art("a.png", "#");
    write_art("mask.png", "#");
    write_json("a.json", "{'frames': [" ONE_PIXEL "}]}");
    Asset *sheet = open_plain("a.json");
    write_art("a.png", ".##.#");
    assert_poll(1, 0, "a.json");
    assert_true(asset_is_stale(sheet));
    assert_mask(mask_of(open_plain("a.json"), 0), ".");
    Asset *masked = open_with("a.json", RECIPE(.mask_image = "mask.png"));
    write_art("mask.png", ".##.#");
    assert_poll(1, 0, "mask.png");
    assert_true(asset_is_stale(masked));
}

TEST(a_file_that_failed_is_tried_again_once_it_changes) {
    assert_refused("a.png", RECIPE(), "no such file");
    assert_refused("a.png", RECIPE(), "no such file");
    assert_int_equal(store_poll(store).appeared, 0);
    write_art("a.png", "#.");
    assert_mask(mask_of(open_plain("a.png"), 0), "#.");
    assert_int_equal(store_poll(store).appeared, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_soft_shadow_stays_fixed_when_the_art_reloads),
        WITH_STORE(a_half_written_or_deleted_file_keeps_the_last_good_image),
        WITH_STORE(a_sheet_follows_its_image_and_a_recipe_its_mask_image),
        WITH_STORE(a_file_that_failed_is_tried_again_once_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
