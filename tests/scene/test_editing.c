#include "staged.h"

#define EDITS 250

static uint32_t random_state;

static int32_t below(size_t limit) {
    random_state = random_state * 1664525 + 1013904223;
    return (int32_t)((random_state >> 8) % limit);
}

static SpriteId any_sprite(void) {
    return scene_sprite_at(scene, (size_t)below(scene_count(scene)))->id;
}

static void change_one_field(Sprite sprite) {
    static const char *const names[] = {"a", "b", "c", "block"};
    Stroke stroke = {NULL, {below(10), 2}, {2, 2}, 1, EVERY_FRAME, true};
    int32_t choice = below(7);
    sprite.name = choice == 0 ? names[below(4)] : sprite.name;
    sprite.hidden = choice == 1 ? !sprite.hidden : sprite.hidden;
    sprite.collider = choice == 2 ? (Collider)below(COLLIDER_COUNT) : sprite.collider;
    sprite.recipe.grow = choice == 3 ? below(5) - 2 : sprite.recipe.grow;
    sprite.recipe.degrees = choice == 4 ? below(3600) / 10.0 : sprite.recipe.degrees;
    sprite.tag = choice == 5 ? names[below(4)] : sprite.tag;
    if (choice == 6) {
        store_add_stroke(scene_store(scene), &sprite.recipe, stroke);
    }
    const Sprite *owner = scene_find(scene, sprite.name);
    assert_int_equal(scene_set(scene, &sprite, NULL), !owner || owner->id == sprite.id);
}

static void change_at_random(void) {
    int32_t choice = scene_count(scene) < 3 ? 0 : below(10);
    if (choice == 0) {
        add_at("block.png", 0, below(40));
        return;
    }
    SpriteId ids[] = {any_sprite(), any_sprite()};
    hmk_vec at = {below(40), below(40)};
    if (choice == 1) {
        assert_int_not_equal(scene_add(scene, scene_sprite(scene, ids[0]), NULL), 0);
    } else if (choice == 2) {
        scene_remove(scene, ids, 2);
    } else if (choice == 3) {
        scene_reorder(scene, ids[0], (size_t)below(scene_count(scene) + 1));
    } else if (choice == 4) {
        scene_move(scene, ids[0], at);
    } else if (choice == 5) {
        expect_of(ids[0], ids[1], (ExpectKind)below(4));
    } else if (choice == 6) {
        scene_set_settings(scene, &(SceneSettings){.selected = ids[0], .swarm = at.x});
    } else {
        change_one_field(*scene_sprite(scene, ids[0]));
    }
}

static void assert_consistent(void) {
    int64_t total = 0;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *a = scene_sprite_at(scene, i);
        assert_int_equal(scene_index_of(scene, a->id), i);
        assert_ptr_equal(scene_find(scene, a->name), a);
        for (size_t j = 0; j < i && !a->hidden; j++) {
            const Sprite *b = scene_sprite_at(scene, j);
            total += b->hidden ? 0
                               : hmk_shape_overlap_count(scene_look(scene, a->id)->shape, a->at,
                                                         scene_look(scene, b->id)->shape, b->at);
        }
    }
    assert_int_equal(scene_overlaps(scene).total, total);
}

static void revert_to(SceneEdit *edit, const char *text) {
    scene_revert(scene, edit);
    assert_scene_is(text);
    assert_consistent();
}

static void edit_undo_and_redo(void) {
    SceneEdit *edits[EDITS];
    char *texts[EDITS + 1] = {scene_text()};
    for (size_t count = 0; count < EDITS;) {
        for (int32_t changes = 1 + below(4); changes > 0; changes--) {
            change_at_random();
        }
        if (below(8) == 0) {
            scene_cancel_edit(scene);
        }
        assert_consistent();
        edits[count] = scene_take_edit(scene);
        if (edits[count]) {
            texts[++count] = scene_text();
        }
        assert_scene_is(texts[count]);
    }
    change_at_random();
    for (size_t i = EDITS; i-- > 0;) {
        revert_to(edits[i], texts[i]);
    }
    for (size_t i = 0; i < EDITS; i++) {
        revert_to(edits[i], texts[i + 1]);
        scene_edit_destroy(edits[i]);
        free(texts[i]);
    }
    free(texts[EDITS]);
}

TEST(undoing_random_edits_gives_back_each_earlier_file) {
    for (uint32_t seed = 1; seed <= 4; seed++) {
        random_state = seed;
        edit_undo_and_redo();
    }
}

TEST(changes_that_come_to_nothing_are_no_edit) {
    SpriteId a = add_at("block.png", 0, 0);
    SpriteId b = add_at("block.png", 0, 0);
    scene_edit_destroy(scene_take_edit(scene));
    scene_move(scene, a, (hmk_vec){5, 5});
    scene_move(scene, a, (hmk_vec){0, 0});
    scene_reorder(scene, a, 9);
    scene_reorder(scene, b, 9);
    scene_reorder(scene, 99, 0);
    expect_of(a, b, EXPECT_NEVER);
    assert_int_equal(scene_expectation_of(scene, b, a).kind, EXPECT_NEVER);
    expect_of(b, a, EXPECT_NOTHING);
    scene_set_settings(scene, scene_settings(scene));
    scene_remove(scene, (SpriteId[]){add_at("block.png", 0, 0)}, 1);
    assert_null(scene_take_edit(scene));
}

TEST(copies_get_numbered_names) {
    add_at("block.png", 0, 0);
    SpriteId second = add_at("block.png", 0, 0);
    SpriteId third = scene_add(scene, scene_sprite(scene, second), NULL);
    assert_string_equal(scene_sprite(scene, second)->name, "block 2");
    assert_string_equal(scene_sprite(scene, third)->name, "block 3");
}

static void assert_set_refused(Sprite sprite, const char *words) {
    char *before = scene_text();
    Failure failure = {0};
    assert_false(scene_set(scene, &sprite, &failure));
    assert_says(failure.text, words);
    assert_scene_is(before);
    free(before);
}

TEST(a_refused_change_changes_nothing) {
    add_at("block.png", 0, 0);
    const Sprite good = *scene_sprite(scene, add_at("block.png", INT32_MAX, INT32_MIN));
    assert_int_equal(good.at.x, MAX_POSITION);
    Sprite bad[] = {good, good, good, good, good, good};
    bad[0].name = "block";
    bad[1].name = "";
    bad[2].recipe.grow = 30000;
    bad[3].path = "gone.png";
    bad[4].frame = -1;
    bad[5].id = 99;
    static const char *const words[] = {"another sprite", "needs a name", "limit",
                                        "no such file",   "frame",        "removed"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_set_refused(bad[i], words[i]);
    }
    assert_int_equal(scene_add(scene, &bad[3], NULL), 0);
    assert_int_equal(scene_add(scene, &bad[4], NULL), 0);
    assert_int_equal(scene_count(scene), 2);
}

TEST(a_reload_keeps_the_recipe_and_is_no_edit) {
    Sprite sprite = *scene_sprite(scene, add_at("block.png", 0, 0));
    sprite.recipe.grid = (Grid){.width = 5, .height = 10};
    set_sprite(sprite);
    add_at("block.png", 0, 0);
    scene_edit_destroy(scene_take_edit(scene));
    assert_int_equal(scene_overlaps(scene).total, 50);
    write_block("block.png", 200, 10, (hmk_rect){0, 0, 200, 3});
    assert_int_equal(scene_poll(scene).reloaded, 1);
    assert_int_equal(scene_overlaps(scene).total, 15);
    write_art("block.png", "##");
    assert_says(scene_poll(scene).message.text, "no cell|last good");
    assert_int_equal(hmk_mask_count(scene_look(scene, sprite.id)->pixels->mask), 15);
    assert_int_equal(scene_poll(scene).failed, 0);
    assert_null(scene_take_edit(scene));
}

TEST(a_file_that_its_recipe_did_not_fit_is_still_watched) {
    Sprite sprite = *scene_sprite(scene, add_at("block.png", 0, 0));
    sprite.recipe.grid = (Grid){.width = 5, .height = 10};
    set_sprite(sprite);
    write_art("block.png", "##");
    assert_int_equal(scene_poll(scene).failed, 1);
    write_block("block.png", 200, 10, (hmk_rect){0, 0, 200, 3});
    assert_int_equal(scene_poll(scene).reloaded, 1);
    assert_int_equal(hmk_mask_count(scene_look(scene, sprite.id)->pixels->mask), 15);
}

static bool cancel(const char *label, int64_t done, int64_t total, void *user) {
    (void)label, (void)done, (void)total, (void)user;
    return false;
}

TEST(an_undo_whose_load_was_cancelled_is_finished_by_the_next_poll) {
    write_block("tall.png", 1, 200, (hmk_rect){0, 0, 1, 150});
    SpriteId id = add_at("tall.png", 0, 0);
    assert_true(scene_save(scene, "scene.json", NULL));
    scene_edit_destroy(scene_take_edit(scene));
    scene_remove(scene, &id, 1);
    host.progress = (Progress){cancel, NULL};
    scene_cancel_edit(scene);
    Failure failure = {0};
    assert_null(scene_load("scene.json", &host, &failure));
    assert_true(failure.cancelled);
    host.progress = (Progress){NULL, NULL};
    scene_poll(scene);
    assert_int_equal(hmk_mask_count(scene_look(scene, id)->pixels->mask), 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(undoing_random_edits_gives_back_each_earlier_file),
        ON_STAGE(changes_that_come_to_nothing_are_no_edit),
        ON_STAGE(copies_get_numbered_names),
        ON_STAGE(a_refused_change_changes_nothing),
        ON_STAGE(a_reload_keeps_the_recipe_and_is_no_edit),
        ON_STAGE(a_file_that_its_recipe_did_not_fit_is_still_watched),
        ON_STAGE(an_undo_whose_load_was_cancelled_is_finished_by_the_next_poll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
