/* Odd and bad files, as the window takes them: a message, and the scene as it was. */
#include "fixture.h"

#include "inputs.h"

static void assert_unchanged(Buffer *before, size_t edits) {
    Buffer after = scene_text();
    assert_string_equal(after.bytes, before->bytes);
    assert_int_equal(document->history.done, edits);
    buffer_free(before);
    buffer_free(&after);
}

static void assert_refused(const char *path, const char *cause) {
    Buffer before = scene_text();
    size_t edits = document->history.done;
    open_file(path);
    assert_message(true, cause);
    assert_unchanged(&before, edits);
}

static void with_a_sprite(void) {
    write_two_tone("art.png", (hmk_vec){20, 20}, 0, (hmk_rect){4, 4, 8, 8}, BLUE);
    open_file("art.png");
    begin_at_zoom(1);
}

TEST(a_bad_file_names_its_cause) {
    with_a_sprite();
    for_each_bad_file(assert_refused);
}

TEST(a_file_past_a_limit_names_it) {
    with_a_sprite();
    for_each_file_past_a_limit(assert_refused);
}

static void assert_opens(const char *file, int64_t solid, const char *note) {
    editor_adopt(editor, scene_create(editor_host(editor)), NULL);
    open_file(file);
    assert_int_equal(scene_count(document->scene), 1);
    assert_int_equal(hmk_mask_count(mask_of(document_primary(document)->name)), solid);
    if (note) {
        assert_message(false, note);
    } else {
        assert_string_equal(document->message.text, "");
    }
}

TEST(an_odd_file_opens) {
    for_each_odd_file(assert_opens);
}

TEST(good_files_open_beside_bad_ones) {
    with_a_sprite();
    editor_open(editor, (const char *[]){"one.png", "art.png", "two.png"}, 3, true);
    assert_message(true, "2 files did not open");
    assert_int_equal(scene_count(document->scene), 2);
}

TEST(a_value_that_would_explode_a_sprite_changes_nothing) {
    with_a_sprite();
    click_on("sprite 1");
    static const char *const fields[] = {"scale", "grow"};
    for (int i = 0; i < 2; i++) {
        Buffer before = scene_text();
        fill_in(fields[i], "1000000");
        assert_message(true, "limit");
        click_on("error");
        fill_in(fields[i], "nan");
        assert_unchanged(&before, 0);
    }
}

TEST(a_crowd_lists_only_the_rows_in_sight) {
    Scene *scene = scene_create(editor_host(editor));
    for (int32_t i = 0; i < 50000; i++) {
        Sprite sprite = sprite_of_file("builtin:heart.png");
        sprite.at = (hmk_vec){i % 250 * 20, i / 250 * 20};
        assert_int_not_equal(scene_add(scene, &sprite, NULL), 0);
    }
    editor_adopt(editor, scene, NULL);
    editor_look(editor, 4, &(hmk_vec){0, 0});
    drag_between(on_screen(7, 7), on_screen(27, 7));
    assert_int_equal(title_count(), hmk_mask_count(mask_of("heart")));
    assert_false(ui_rect_is_empty(control_named("sprite 1")));
    assert_true(frame.count < 3000);
    tap('A', WITH_CTRL);
    tap(KEY_DELETE, 0);
    assert_int_equal(scene_count(document->scene), 0);
    tap('Z', WITH_CTRL);
    assert_int_equal(scene_count(document->scene), 50000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_bad_file_names_its_cause),
        EDITOR_TEST(good_files_open_beside_bad_ones),
        EDITOR_TEST(an_odd_file_opens),
        EDITOR_TEST(a_file_past_a_limit_names_it),
        EDITOR_TEST(a_value_that_would_explode_a_sprite_changes_nothing),
        EDITOR_TEST(a_crowd_lists_only_the_rows_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
