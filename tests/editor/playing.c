#include "playing.h"

void hold(int key, double seconds) {
    send_key(INPUT_KEY_DOWN, key, 0);
    wait_for(seconds);
    send_key(INPUT_KEY_UP, key, 0);
}

bool touches(Side side, const char *name) {
    return stage->canvas.play.run.touches[side].sprite == named(name)->id;
}

void wait_to_touch(Side side, const char *name) {
    for (int step = 0; !touches(side, name); step++) {
        assert_true(step < 20 * PLAY_STEPS_A_SECOND);
        wait_for(PLAY_STEP);
    }
}

void walk_to_touch(int key, Side side, const char *name) {
    send_key(INPUT_KEY_DOWN, key, 0);
    wait_to_touch(side, name);
    send_key(INPUT_KEY_UP, key, 0);
}

UiRect bounds_of(const char *name) {
    return sprite_bounds(document->scene, named(name));
}

void put(const char *name, int32_t x, int32_t y) {
    scene_move(document->scene, named(name)->id, (hmk_vec){x, y});
}

void wait_apart(int steps) {
    for (int step = 0; step < steps; step++) {
        wait_for(PLAY_STEP);
        assert_int_equal(scene_overlaps(document->scene).count, 0);
    }
}

void give_role(const char *name, Role role) {
    Sprite sprite = *named(name);
    sprite.role = role;
    assert_true(document_change(document, &sprite));
}

void play_as(const char *name) {
    editor_run(editor, "gravity");
    begin_at_zoom(2);
    editor_select(editor, name);
    click_on("play");
}
