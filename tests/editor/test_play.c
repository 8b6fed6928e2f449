/* Play mode and the demos. */
#include "playing.h"
#include "trace.h"

#include "editor/document/edits.h"
#include "editor/panels/parts.h"

#include <math.h>

TEST(every_demo_opens_whole_from_the_menu) {
    for (size_t i = 0; i < demo_actions.count; i++) {
        click_in_menu("Demos", demo_actions.actions[i].name);
        assert_true(action_is_on(session, &demo_actions.actions[i]));
        assert_string_equal(document->message.text, "");
        assert_true(scene_count(document->scene) >= 2);
        assert_true(has_banner(panels));
    }
}

TEST(cancel_leaves_a_gap_and_snap_ends_flush) {
    editor_run(editor, "demo-square");
    fill_in("speed", "540");
    hold(KEY_RIGHT, 1);
    assert_at("square", 178, 140);
    click_on("Stop flush");
    hold('D', 0.1);
    assert_at("square", 180, 140);
    assert_true(stage->canvas.play.run.mover.on_wall);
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
    click_on("dig");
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

/* Walks, jumps and digs for 20 seconds. */
static void replay(run_trace *trace) {
    editor_run(editor, "demo-hills");
    click_on("dig");
    fill_in("dig radius", "10");
    trace_add(trace, "The hero walks, jumps and digs in the hills demo. A line is 20 steps.\n"
                     "step  the hero is at  sum of places\n");
    hmk_vec place_sum = {0, 0};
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
        place_sum = (hmk_vec){place_sum.x + at.x, place_sum.y + at.y};
        if (step % 20 == 19) {
            trace_add(trace, "%4d  %7d %6d  %6d %6d\n", step, at.x, at.y, place_sum.x, place_sum.y);
            place_sum = (hmk_vec){0, 0};
        }
        farthest = at.x > farthest ? at.x : farthest;
    }
    assert_true(farthest > 700);
}

TEST(a_replayed_run_is_the_same_on_every_kernel) {
    for (size_t i = 0; hmk_kernel_at(i); i++) {
        assert_int_equal(hmk_use_kernel(hmk_kernel_at(i)), HMK_OK);
        run_trace trace = {0};
        replay(&trace);
        assert_true(trace_matches(&trace, "hills_demo"));
    }
    hmk_use_kernel(NULL);
}

TEST(the_step_does_not_follow_the_frame_rate) {
    for (int rate = 20; rate <= 240; rate += 55) {
        editor_run(editor, "demo-dots");
        fill_in("speed", "60");
        double start = stage->now;
        send_key(INPUT_KEY_DOWN, KEY_UP, 0);
        for (int tick = 1; tick <= rate / 2 + 1; tick++) {
            editor_tick(editor, start + ui_min((double)tick / rate, 0.501));
        }
        assert_at("player", 40, 66);
    }
}

TEST(ledges_hold_from_above_until_down_is_held) {
    editor_run(editor, "demo-ledges");
    wait_to_touch(SIDE_FLOOR, "keep");
    tap(KEY_UP, 0);
    wait_to_touch(SIDE_FLOOR, "low plank");
    assert_int_equal(named("knight")->at.y, 100);
    walk_to_touch(KEY_RIGHT, SIDE_FLOOR, "ramp");
    hold(KEY_RIGHT, 0.3);
    assert_true(shows_text("ramp, at 27°"));
    for (int turn = 0; turn < 6; turn++) {
        hold(turn % 2 ? KEY_RIGHT : KEY_LEFT, 0.1);
        wait_for(0.3);
        assert_true(touches(SIDE_FLOOR, "ramp"));
    }
    hold(KEY_DOWN, 0.1);
    wait_to_touch(SIDE_FLOOR, "keep");
}

TEST(lifts_carry_to_the_flag_and_leaving_puts_them_back) {
    editor_run(editor, "demo-ledges");
    Buffer before = scene_text();
    put("knight", 680, 40);
    wait_for(3);
    assert_true(touches(SIDE_FLOOR, "lift"));
    assert_int_equal(named("knight")->at.y, 360);
    walk_to_touch(KEY_LEFT, SIDE_FLOOR, "keep");
    hold(KEY_LEFT, 0.7);
    wait_for(5 - (double)stage->canvas.play.run.level.steps * PLAY_STEP - 0.2);
    walk_to_touch(KEY_LEFT, SIDE_FLOOR, "ferry");
    hold(KEY_LEFT, 0.5);
    double aboard = bounds_of("knight").x - bounds_of("ferry").x;
    wait_for(1.9);
    assert_true(named("ferry")->at.x < 150);
    assert_true(fabs(bounds_of("knight").x - bounds_of("ferry").x - aboard) <= 2);
    walk_to_touch(KEY_LEFT, SIDE_WALL, "keep");
    assert_int_equal(named("knight")->at.y, 360);
    tap(KEY_ESCAPE, 0);
    Buffer after = scene_text();
    assert_string_equal(after.bytes, before.bytes);
    assert_false(history_is_unsaved(&document->history));
    assert_int_equal(document_primary_look(document)->frame, 0);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(the_mill_can_be_boarded_and_lifts_to_the_flag) {
    editor_run(editor, "demo-ledges");
    put("knight", 300, 180);
    wait_for(2.2);
    hold(KEY_UP, PLAY_STEP);
    hold(KEY_LEFT, 0.45);
    wait_to_touch(SIDE_FLOOR, "mill");
    for (int step = 0; named("knight")->at.y < 306; step++) {
        assert_true(step < 300 && touches(SIDE_FLOOR, "mill"));
        wait_apart(1);
    }
    tap(KEY_UP, 0);
    hold(KEY_LEFT, 2);
    assert_true(touches(SIDE_WALL, "keep") && bounds_of("knight").x < 40);
    assert_int_equal(named("knight")->at.y, 360);
}

TEST(the_crate_does_not_bar_the_way_to_the_lift) {
    editor_run(editor, "demo-ledges");
    send_key(INPUT_KEY_DOWN, KEY_RIGHT, 0);
    for (int step = 0; bounds_of("knight").x < 480; step++) {
        assert_true(step < 200);
        wait_for(PLAY_STEP);
    }
    send_key(INPUT_KEY_UP, KEY_RIGHT, 0);
    assert_true(named("crate")->at.x > 510);
    wait_for(2);
    assert_at("crate", 370, 40);
}

TEST(a_crushed_player_starts_again) {
    editor_run(editor, "demo-ledges");
    put("knight", 540, 40);
    wait_for(1);
    assert_at("knight", 80, 40);
    assert_message(false, "knight was crushed by crusher");
    assert_true(shows_text("Crushed!"));
}

TEST(a_ball_bounces_to_rest_and_can_be_kicked) {
    editor_run(editor, "demo-ledges");
    wait_for(0.4);
    int32_t low = named("ball")->at.y;
    wait_for(0.25);
    assert_true(named("ball")->at.y > low + 20);
    wait_for(5);
    assert_true(bounds_of("ball").y == 180);
    int32_t rest = named("ball")->at.x;
    put("knight", 330, 180);
    walk_to_touch(KEY_RIGHT, SIDE_WALL, "ball");
    wait_for(0.2);
    assert_true(named("ball")->at.x > rest + 20);
}

TEST(from_above_it_glides_round_walls_and_slips_into_the_doorway) {
    editor_run(editor, "demo-above");
    send_key(INPUT_KEY_DOWN, KEY_RIGHT, 0);
    wait_to_touch(SIDE_WALL, "fountain");
    wait_for(3);
    assert_true(named("hero")->at.x > 640);
    send_key(INPUT_KEY_UP, KEY_RIGHT, 0);
    put("hero", 60, 300);
    hold(KEY_UP, 2);
    assert_true(named("hero")->at.x > 100 && named("hero")->at.y > 440);
    assert_int_equal(scene_overlaps(document->scene).count, 0);
}

TEST(a_corner_is_slipped_round_up_to_the_nudge) {
    add_block("post", (hmk_rect){20, -20, 10, 25});
    add_block("dot", (hmk_rect){0, 0, 8, 8});
    click_on("play");
    click_on("Glide");
    fill_in("nudge", "4");
    hold(KEY_RIGHT, 0.5);
    assert_at("dot", 12, 0);
    fill_in("nudge", "5");
    hold(KEY_RIGHT, 0.5);
    assert_true(named("dot")->at.x > 40 && named("dot")->at.y == 5);
}

TEST(play_sleeps_when_nothing_moves) {
    editor_run(editor, "demo-above");
    put("hero", 150, 335);
    walk_to_touch(KEY_RIGHT, SIDE_WALL, "ball");
    wait_for(0.5);
    assert_true(isfinite(canvas_next_tick(&stage->canvas)));
    wait_for(10);
    assert_true(isinf(canvas_next_tick(&stage->canvas)));
    editor_run(editor, "demo-hills");
    wait_for(1);
    assert_true(isinf(canvas_next_tick(&stage->canvas)));
}

TEST(the_camera_looks_ahead) {
    editor_run(editor, "demo-hills");
    editor_look(editor, 4, &(hmk_vec){150, 170});
    hold(KEY_RIGHT, 2);
    UiRect view = stage->viewport.rect;
    UiPoint hero = camera_point(&stage->viewport.camera, ui_rect_middle(bounds_of("hero")));
    assert_true(named("hero")->at.x > 450 && ui_rect_has(view, hero));
    assert_true(view.x + view.w - hero.x > view.w / 3);
}

TEST(ticking_gravity_walks_up_a_gentle_slope) {
    open_file("builtin:hills.png");
    open_file("builtin:hero.png");
    put("hills", 0, 0);
    put("hero", 136, 150);
    /* In a scene that opens in play, nothing turns gravity on but the user. */
    SceneSettings settings = *scene_settings(document->scene);
    settings.tool = START_PLAY;
    scene_set_settings(document->scene, &settings);
    click_on("play");
    click_on("gravity");
    hold(KEY_RIGHT, 1.2);
    assert_true(named("hero")->at.x > 330 && named("hero")->at.y > 200);
}

TEST(the_panel_makes_a_ledge_that_travels) {
    add_block("rider", (hmk_rect){0, 10, 8, 8});
    add_block("lift", (hmk_rect){-10, 6, 30, 4});
    begin_at_zoom(2);
    editor_select(editor, "lift");
    click_on("Ledge");
    fill_in("travel x", "40");
    fill_in("seconds", "1");
    drag_between(on_screen(45, 8), on_screen(64, 37));
    Role role = named("lift")->role;
    assert_true(role.ledge && role.seconds == 1 && role.travel.x == 60 && role.travel.y == 30);
    editor_select(editor, "rider");
    editor_run(editor, "gravity");
    click_on("play");
    wait_for(1);
    assert_at("rider", 60, 40);
    tap(KEY_ESCAPE, 0);
    assert_at("lift", -10, 6);
    tap('Z', WITH_CTRL);
    tap('Z', WITH_CTRL);
    assert_int_equal(named("lift")->role.travel.x, 40);
}

TEST(a_spinning_swarm_counts_and_shows_what_turned_masks_share) {
    enum {
        COUNT = 100
    };
    editor_run(editor, "demo-swarm");
    fill_in("count", "100");
    click_on("Spin");
    const Swarm *swarm = &probes->swarm;
    double first = swarm->members[0].turn.degrees;
    wait_for(0.5);
    assert_true(swarm->members[0].turn.degrees != first);
    editor_look(editor, 1, NULL);
    hmk_mask *turned[COUNT];
    hmk_mask *red = NULL;
    assert_int_equal(hmk_mask_create(2048, 2048, NULL, &red), HMK_OK);
    int64_t total = 0;
    for (int i = 0; i < COUNT; i++) {
        const SwarmMember *a = &swarm->members[i];
        assert_int_equal(hmk_mask_transform(a->pixels->mask, &a->turn, &turned[i]), HMK_OK);
        for (int j = 0; j < i; j++) {
            hmk_mask *shared = NULL;
            assert_int_equal(hmk_mask_copy(turned[i], &shared), HMK_OK);
            hmk_mask_intersect(shared, a->pixel, hmk_mask_shape(turned[j]),
                               swarm->members[j].pixel);
            total += hmk_mask_count(shared);
            hmk_mask_draw(red, (hmk_vec){-512, -512}, hmk_mask_shape(shared), a->pixel);
            hmk_mask_destroy(shared);
        }
    }
    assert_true(total > 0);
    assert_int_equal(title_count(), total);
    UiRect bounds;
    assert_int_equal(count_color(HIGHLIGHT, &bounds), hmk_mask_count(red));
    assert_true(shows_text("Frame"));
    for (int i = 0; i < COUNT; i++) {
        hmk_mask_destroy(turned[i]);
    }
    hmk_mask_destroy(red);
}

static void run_backwards(void *calls, size_t count, void (*task)(void *, size_t), void *context) {
    ++*(int *)calls;
    while (count-- > 0) {
        task(context, count);
    }
}

TEST(the_swarm_uses_the_threads_that_it_is_lent) {
    static int calls;
    editor_run(editor, "demo-swarm");
    int64_t alone = probes->swarm.total;
    editor_lend_threads(editor, run_backwards, &calls, 3);
    editor_run(editor, "demo-swarm");
    assert_true(calls > 0 && alone > 0);
    assert_int_equal(probes->swarm.total, alone);
    assert_true(shows_text("Threads"));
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
                hmk_overlap_count(scene_look(document->scene, a->model)->pixels->mask, a->pixel,
                                  scene_look(document->scene, b->model)->pixels->mask, b->pixel);
        }
    }
    assert_true(total > 0);
    assert_int_equal(title_count(), total);
    assert_true(shows_text("Collision") && shows_text("Drawing"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(every_demo_opens_whole_from_the_menu),
        EDITOR_TEST(cancel_leaves_a_gap_and_snap_ends_flush),
        EDITOR_TEST(the_shape_demos_use_the_real_shapes),
        EDITOR_TEST(leaving_restores_the_scene),
        EDITOR_TEST(a_replayed_run_is_the_same_on_every_kernel),
        EDITOR_TEST(the_step_does_not_follow_the_frame_rate),
        EDITOR_TEST(ledges_hold_from_above_until_down_is_held),
        EDITOR_TEST(lifts_carry_to_the_flag_and_leaving_puts_them_back),
        EDITOR_TEST(the_mill_can_be_boarded_and_lifts_to_the_flag),
        EDITOR_TEST(the_crate_does_not_bar_the_way_to_the_lift),
        EDITOR_TEST(a_crushed_player_starts_again),
        EDITOR_TEST(a_ball_bounces_to_rest_and_can_be_kicked),
        EDITOR_TEST(from_above_it_glides_round_walls_and_slips_into_the_doorway),
        EDITOR_TEST(a_corner_is_slipped_round_up_to_the_nudge),
        EDITOR_TEST(play_sleeps_when_nothing_moves),
        EDITOR_TEST(the_camera_looks_ahead),
        EDITOR_TEST(ticking_gravity_walks_up_a_gentle_slope),
        EDITOR_TEST(the_panel_makes_a_ledge_that_travels),
        EDITOR_TEST(a_spinning_swarm_counts_and_shows_what_turned_masks_share),
        EDITOR_TEST(the_swarm_uses_the_threads_that_it_is_lent),
        EDITOR_TEST(the_swarm_counts_what_all_pairs_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
