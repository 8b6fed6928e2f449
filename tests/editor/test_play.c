/* Play mode and the demos. */
#include "fixture.h"

#include "editor/document/edits.h"
#include "editor/panels/parts.h"
#include "scene/scene_overlaps.h"

#define GOLDEN_RUN 0xE956701C2C11F382U

static void hold(int key, double seconds) {
    send_key(INPUT_KEY_DOWN, key, 0);
    wait_for(seconds);
    send_key(INPUT_KEY_UP, key, 0);
}

TEST(every_demo_opens_whole_in_one_click) {
    for (size_t i = 0; i < demo_actions.count; i++) {
        click_on(demo_actions.actions[i].name);
        assert_true(action_is_on(session, &demo_actions.actions[i]));
        assert_string_equal(document->message.text, "");
        assert_true(scene_count(document->scene) >= 2);
        assert_non_null(banner_text(panels));
    }
}

TEST(cancel_leaves_a_gap_and_snap_ends_flush) {
    editor_run(editor, "demo-square");
    fill_in("speed", "9");
    hold(KEY_RIGHT, 1);
    assert_at("square", 178, 140);
    click_on("Snap");
    hold('D', 0.1);
    assert_at("square", 180, 140);
    assert_true(stage->canvas.play.mover.on_wall);
    hold(KEY_UP, 2);
    assert_at("square", 180, 280);
}

TEST(the_shape_demos_use_the_real_shapes) {
    editor_run(editor, "demo-dots");
    hmk_shape dot = scene_look(document->scene, named("player")->id)->shape;
    assert_int_equal(dot.kind, HMK_SHAPE_BOXES);
    assert_int_equal(dot.as.boxes.count, 11);
    editor_run(editor, "demo-circles");
    assert_int_equal(scene_look(document->scene, named("ball")->id)->shape.kind, HMK_SHAPE_CIRCLE);
    hold(KEY_RIGHT, 2);
    hmk_rect bounds = hmk_shape_bounds(scene_look(document->scene, named("player")->id)->shape);
    assert_int_equal(named("player")->at.x + bounds.x + bounds.w, named("wall")->at.x);
}

TEST(leaving_restores_the_scene) {
    editor_run(editor, "demo-hills");
    Buffer before = scene_text();
    int64_t ground = hmk_mask_count(mask_of("hills"));
    wait_for(1);
    hmk_vec rest = named("hero")->at;
    drag_between(on_screen(rest.x + 18, rest.y - 8), on_screen(rest.x + 18, rest.y - 50));
    drag_between(on_screen(rest.x + 40, rest.y - 8), on_screen(rest.x + 40, rest.y - 50));
    drag_between(on_screen(rest.x - 4, rest.y - 8), on_screen(rest.x - 4, rest.y - 50));
    assert_true(hmk_mask_count(mask_of("hills")) < ground - 2000);
    wait_for(1);
    assert_true(named("hero")->at.y < rest.y - 20);
    tap(KEY_ESCAPE, 0);
    Buffer after = scene_text();
    assert_string_equal(after.bytes, before.bytes);
    assert_false(history_is_unsaved(&document->history));
    buffer_free(&before);
    buffer_free(&after);
}

/* Walks, jumps and digs for 20 seconds, and folds every step's place into a hash. */
static uint64_t replay(void) {
    editor_run(editor, "demo-hills");
    fill_in("spade", "10");
    uint64_t hash = 0;
    int32_t farthest = 0;
    for (int step = 0; step < 1200; step++) {
        if (step % 300 == 0) {
            bool right = step != 600;
            send_key(INPUT_KEY_UP, right ? KEY_LEFT : KEY_RIGHT, 0);
            send_key(INPUT_KEY_DOWN, right ? KEY_RIGHT : KEY_LEFT, 0);
        }
        if (step % 70 == 30) {
            tap(KEY_SPACE, 0);
        }
        hmk_vec at = named("hero")->at;
        if (step % 200 == 150) {
            brush_dig(document, (Stroke){.from = {at.x + 60, at.y},
                                         .to = {at.x + 90, at.y - 5},
                                         .radius = stage->canvas.play.dig_radius,
                                         .erase = true});
        }
        wait_for(PLAY_STEP);
        assert_int_equal(scene_overlaps(document->scene).count, 0);
        hash = hash_mix(hash_mix(hash, (uint32_t)at.x), (uint32_t)at.y);
        farthest = at.x > farthest ? at.x : farthest;
    }
    assert_true(farthest > 700);
    return hash;
}

TEST(a_replayed_run_is_the_same_on_every_kernel) {
    for (size_t i = 0; hmk_kernel_at(i); i++) {
        assert_int_equal(hmk_use_kernel(hmk_kernel_at(i)), HMK_OK);
        assert_int_equal(replay(), GOLDEN_RUN);
    }
    hmk_use_kernel(NULL);
}

TEST(the_step_does_not_follow_the_frame_rate) {
    for (int rate = 20; rate <= 240; rate += 55) {
        editor_run(editor, "demo-dots");
        fill_in("speed", "1");
        double start = stage->now;
        send_key(INPUT_KEY_DOWN, KEY_UP, 0);
        for (int tick = 1; tick <= rate / 2 + 1; tick++) {
            editor_tick(editor, start + ui_min((double)tick / rate, 0.501));
        }
        assert_at("player", 40, 66);
    }
}

TEST(the_swarm_counts_what_all_pairs_would) {
    editor_run(editor, "demo-swarm");
    assert_int_equal(probes->swarm.count, 2000);
    fill_in("count", "500");
    hmk_vec first = probes->swarm.members[0].pixel;
    wait_for(0.5);
    const Swarm *swarm = &probes->swarm;
    assert_int_equal(swarm->count, 500);
    assert_memory_not_equal(&first, &swarm->members[0].pixel, sizeof first);
    int64_t total = 0;
    for (const SwarmMember *a = swarm->members; a < swarm->members + swarm->count; a++) {
        for (const SwarmMember *b = swarm->members; b < a; b++) {
            total +=
                hmk_overlap_count(scene_look(document->scene, a->model)->hitbox->mask, a->pixel,
                                  scene_look(document->scene, b->model)->hitbox->mask, b->pixel);
        }
    }
    assert_true(total > 0);
    assert_int_equal(title_count(), total);
    assert_true(shows_text("Collision") && shows_text("Drawing"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(every_demo_opens_whole_in_one_click),
        EDITOR_TEST(cancel_leaves_a_gap_and_snap_ends_flush),
        EDITOR_TEST(the_shape_demos_use_the_real_shapes),
        EDITOR_TEST(leaving_restores_the_scene),
        EDITOR_TEST(a_replayed_run_is_the_same_on_every_kernel),
        EDITOR_TEST(the_step_does_not_follow_the_frame_rate),
        EDITOR_TEST(the_swarm_counts_what_all_pairs_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
