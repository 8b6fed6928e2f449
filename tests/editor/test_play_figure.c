/* The player in play: the way that it faces and the frame that it shows, which is its body. */
#include "playing.h"

#include "assets/image/picture.h"
#include "editor/document/edits.h"

#include <math.h>

TEST(the_player_faces_its_way_and_walks_without_snagging) {
    add_block("floor", (hmk_rect){-100, -10, 300, 10});
    add_block("roof", (hmk_rect){-100, 23, 300, 10});
    open_file("builtin:knight.json");
    put("knight", 0, 0);
    begin_at_zoom(2);
    click_on("play");
    click_on("gravity");
    unsigned frames_seen = 0;
    send_key(INPUT_KEY_DOWN, KEY_RIGHT, 0);
    for (int step = 1; step <= 40; step++) {
        wait_for(PLAY_STEP);
        assert_at("knight", 3 * step, 0);
        frames_seen |= 1U << document_primary_look(document)->frame;
    }
    send_key(INPUT_KEY_UP, KEY_RIGHT, 0);
    assert_int_equal(frames_seen, 0xF);
    wait_for(0.1);
    UiRect facing_right = bounds_of("knight");
    hold(KEY_LEFT, PLAY_STEP);
    assert_true(named("knight")->recipe.flip_x);
    assert_at("knight", 117, 0);
    assert_true(fabs(bounds_of("knight").x - (facing_right.x - 3)) <= 1);
    assert_int_equal(scene_overlaps(document->scene).count, 0);
    tap(KEY_ESCAPE, 0);
    assert_false(named("knight")->recipe.flip_x);
    assert_at("knight", 0, 0);
}

TEST(tags_are_chosen_by_what_the_player_does) {
    write_two_tone("orc.png", (hmk_vec){8, 8}, BLUE, (hmk_rect){0, 7, 1, 1}, 0);
    Buffer sheet = {0};
    buffer_printf(&sheet, "{'frames': [");
    for (int i = 0; i < 6; i++) {
        buffer_printf(&sheet, "%s{'filename': '%c', 'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}",
                      i ? "," : "", 'a' + i);
    }
    buffer_printf(&sheet,
                  "], 'meta': {'image': 'orc.png', 'frameTags': ["
                  "{'name': 'Idle', 'from': 1, 'to': 2}, {'name': 'run', 'from': 3, 'to': 3},"
                  "{'name': 'jump', 'from': 4, 'to': 5}]}}");
    write_json("orc.json", "%s", sheet.bytes);
    buffer_free(&sheet);
    add_block("floor", (hmk_rect){-100, -10, 300, 10});
    open_file("orc.json");
    put("orc", 0, 0);
    click_on("play");
    click_on("gravity");
    const SpriteLook *look = document_primary_look(document);
    wait_for(0.05);
    assert_int_equal(look->frame, 1);
    assert_true(canvas_next_tick(&stage->canvas) > stage->now + 2 * PLAY_STEP);
    wait_for(0.1);
    assert_int_equal(look->frame, 2);
    hold(KEY_RIGHT, 0.1);
    assert_int_equal(look->frame, 3);
    hold(KEY_UP, 0.05);
    assert_int_equal(look->frame, 4);
    wait_for(0.4);
    assert_int_equal(look->frame, 5);
    tap(KEY_ESCAPE, 0);
    assert_int_equal(look->frame, 0);
}

/* A sheet of 16 x 16 frames, each a solid rectangle: the first is its idle, the rest its walk. */
static void add_walker(const hmk_rect *frames, int count) {
    Picture picture;
    assert_true(picture_create(16 * (int64_t)count, 16, "walker.png", &picture, NULL));
    Buffer sheet = {0};
    for (int i = 0; i < count; i++) {
        buffer_printf(&sheet, "%s{'filename': '%c', 'frame': {'x': %d, 'y': 0, 'w': 16, 'h': 16}}",
                      i ? "," : "", 'a' + i, 16 * i);
        for (int pixel = 0; pixel < 16 * 16; pixel++) {
            int x = pixel % 16;
            int y = pixel / 16;
            bool is_solid = ui_rect_has(world_rect(frames[i], (hmk_vec){0, 0}), (UiPoint){x, y});
            size_t at = (size_t)(15 - y) * 16 * (size_t)count + 16 * (size_t)i + (size_t)x;
            draw_color_bytes(is_solid ? BLUE : 0, picture.rgba + 4 * at);
        }
    }
    assert_true(picture_save_png(&picture, "walker.png", NULL));
    picture_free(&picture);
    write_json("walker.json",
               "{'frames': [%s], 'meta': {'image': 'walker.png', 'frameTags': ["
               "{'name': 'idle', 'from': 0, 'to': 0}, {'name': 'walk', 'from': 1, 'to': %d}]}}",
               sheet.bytes, count - 1);
    buffer_free(&sheet);
    open_file("walker.json");
    put("walker", 0, 0);
}

static void assert_body_is_what_is_shown(void) {
    const Level *level = &stage->canvas.play.run.level;
    hmk_body_options body;
    assert_int_equal(hmk_world_get(level->world, level->player->body, &body), HMK_OK);
    assert_ptr_equal(body.shape.as.mask, document_primary_look(document)->pixels->mask);
    assert_memory_equal(&body.at, &document_primary(document)->at, sizeof body.at);
}

/* Returns a bit for each frame that it showed. */
static unsigned walk_on(int key, const char *floor, int steps) {
    unsigned frames_seen = 0;
    send_key(INPUT_KEY_DOWN, key, 0);
    for (int step = 0; step < steps; step++) {
        wait_apart(1);
        assert_body_is_what_is_shown();
        assert_true(touches(SIDE_FLOOR, floor));
        frames_seen |= 1U << document_primary_look(document)->frame;
    }
    send_key(INPUT_KEY_UP, key, 0);
    return frames_seen;
}

TEST(frames_whose_feet_differ_all_stand_on_a_thin_ledge) {
    add_block("ledge", (hmk_rect){-300, -1, 600, 1});
    give_role("ledge", (Role){.ledge = true});
    add_walker((hmk_rect[]){{4, 0, 8, 8}, {4, 3, 8, 8}, {2, 0, 9, 12}, {5, 2, 4, 9}}, 4);
    play_as("walker");
    wait_for(0.1);
    for (int step = 0; step < 90; step++) {
        walk_on(step < 40 ? KEY_RIGHT : KEY_LEFT, "ledge", 1);
        assert_true(bounds_of("walker").y == 0);
    }
    assert_int_equal(walk_on(KEY_RIGHT, "ledge", 20), 0xE);
}

TEST(a_frame_without_room_or_without_pixels_is_left_out) {
    add_block("floor", (hmk_rect){-300, -10, 600, 10});
    add_block("roof", (hmk_rect){-300, 9, 400, 10});
    add_walker((hmk_rect[]){{4, 0, 8, 8}, {4, 0, 7, 9}, {4, 0, 8, 16}, {0, 0, 0, 0}}, 4);
    play_as("walker");
    wait_for(0.1);
    assert_int_equal(walk_on(KEY_RIGHT, "floor", 30), 1 << 1);
    assert_at("walker", 90, 0);
    assert_int_equal(walk_on(KEY_RIGHT, "floor", 30), 1 << 1 | 1 << 2);
}

TEST(it_turns_round_only_once_there_is_room) {
    add_block("floor", (hmk_rect){-300, -10, 600, 10});
    add_block("post", (hmk_rect){8, 0, 20, 8});
    write_two_tone("hook.png", (hmk_vec){16, 16}, BLUE, (hmk_rect){4, 0, 12, 10}, 0);
    open_file("hook.png");
    put("hook", 0, 0);
    play_as("hook");
    for (int step = 1; step <= 4; step++) {
        hold(KEY_LEFT, PLAY_STEP);
        assert_at("hook", -3 * step, 0);
        assert_int_equal(named("hook")->recipe.flip_x, step == 4);
        assert_body_is_what_is_shown();
    }
}

TEST(turning_round_keeps_every_collider_in_its_place) {
    open_file("builtin:knight.json");
    for (int way = 0; way < 4 * COLLIDER_COUNT; way++) {
        Sprite knight = *named("knight");
        knight.collider = (Collider)(way / 4);
        knight.recipe.scale = way & 1 ? 1.7 : 1;
        knight.recipe.degrees = way & 2 ? 20 : 0;
        knight.recipe.flip_x = way % 3 == 1;
        knight.recipe.origin_mode = way % 5 == 2 ? ORIGIN_BOTTOM : ORIGIN_NONE;
        assert_true(document_change(document, &knight));
        begin_at_zoom(2);
        editor_select(editor, "knight");
        click_on("play");
        UiRect start = bounds_of("knight");
        for (int turn = 0; turn < 40; turn++) {
            hold(turn % 2 ? KEY_RIGHT : KEY_LEFT, PLAY_STEP);
            wait_for(PLAY_STEP);
            assert_int_equal(named("knight")->recipe.flip_x, knight.recipe.flip_x == turn % 2);
            assert_true(bounds_of("knight").x == start.x - (turn % 2 ? 0 : 3));
            assert_true(bounds_of("knight").y == start.y);
        }
        hold(KEY_LEFT, PLAY_STEP);
        tap(KEY_ESCAPE, 0);
        assert_true(sprite_equal(named("knight"), &knight));
    }
}

/* Each stroke makes the level's world anew. */
TEST(it_stays_on_a_one_way_ramp_while_it_turns_and_the_ground_is_dug) {
    editor_run(editor, "demo-ledges");
    put("knight", 210, 150);
    wait_to_touch(SIDE_FLOOR, "ramp");
    int32_t start = named("knight")->at.x;
    for (int turn = 0; turn < 40; turn++) {
        for (int step = 0; step < 1 + turn / 2; step++) {
            if (turn % 4 >= 2) {
                Stroke stroke = {.from = {step, 4}, .to = {turn, 4}, .radius = 2, .erase = true};
                brush_dig(document, stroke);
            }
            hold(turn % 2 ? KEY_RIGHT : KEY_LEFT, PLAY_STEP);
            assert_true(touches(SIDE_FLOOR, "ramp") || touches(SIDE_FLOOR, "low plank"));
        }
        assert_true(turn % 2 == 0 || named("knight")->at.x == start);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_player_faces_its_way_and_walks_without_snagging),
        EDITOR_TEST(tags_are_chosen_by_what_the_player_does),
        EDITOR_TEST(frames_whose_feet_differ_all_stand_on_a_thin_ledge),
        EDITOR_TEST(a_frame_without_room_or_without_pixels_is_left_out),
        EDITOR_TEST(it_turns_round_only_once_there_is_room),
        EDITOR_TEST(turning_round_keeps_every_collider_in_its_place),
        EDITOR_TEST(it_stays_on_a_one_way_ramp_while_it_turns_and_the_ground_is_dug),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
