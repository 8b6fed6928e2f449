/* The files that the commands get, dropped on the sandbox's model. */
#include "editor_state.h"
#include "inputs.h"

static Editor *editor;

static double measure(void *user, FontStyle style, const char *text) {
    (void)user, (void)style;
    return 7.0 * (double)strlen(text);
}

static int editor_enter(void **state) {
    editor = editor_create((UiFont){.measure = measure});
    editor_resize(editor, 1280, 800, 1);
    editor_open(editor, (const char *[]){DEMO_PATH}, 1, false);
    return scratch_enter(state);
}

static int editor_leave(void **state) {
    editor_destroy(editor);
    return scratch_leave(state);
}

#define IN_EDITOR(name) cmocka_unit_test_setup_teardown(name, editor_enter, editor_leave)

static void drop(const char *file) {
    editor->message = (Message){0};
    editor_open(editor, &file, 1, true);
}

static void assert_message_and_no_change(const char *file, const char *words) {
    const Scene *scene = editor->scene;
    uint64_t revision = scene_revision(scene);
    drop(file);
    assert_says(editor->message.text, words);
    assert_true(editor->message.is_error);
    assert_ptr_equal(editor->scene, scene);
    assert_int_equal(scene_revision(scene), revision);
}

TEST(a_bad_file_gets_a_message_and_the_scene_stays) {
    for_each_bad_file(assert_message_and_no_change);
    for_each_file_past_a_limit(assert_message_and_no_change);
}

static void assert_added(const char *file, int64_t solid, const char *note) {
    size_t count = scene_count(editor->scene);
    drop(file);
    assert_int_equal(scene_count(editor->scene), count + 1);
    const SpriteLook *look = scene_look(editor->scene, scene_sprite_at(editor->scene, count)->id);
    assert_int_equal(hmk_mask_count(look->hitbox->mask), solid);
    const char *remark = asset_note(look->asset);
    Advice advice = asset_advice(look->asset, 0);
    assert_says(remark ? remark : advice.text, note ? note : "");
    assert_true(note || (!remark && advice.kind == ADVICE_NONE));
    assert_true(editor_run(editor, "undo"));
}

TEST(odd_files_load_with_their_notes) {
    for_each_odd_file(assert_added);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_EDITOR(a_bad_file_gets_a_message_and_the_scene_stays),
        IN_EDITOR(odd_files_load_with_their_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
