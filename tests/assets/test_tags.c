/* Which frames a tag has. */
#include "opened.h"

#define TAG(name, from, to) "{'name': '" name "', 'from': " #from ", 'to': " #to "}"

/* A sheet of frames with these names, which "|" parts. */
static Asset *open_named(const char *names, const char *tags) {
    static int serial;
    Buffer frames = {0};
    for (const char *at = names; *at;) {
        size_t length = strcspn(at, "|");
        buffer_printf(&frames, "%s'%.*s': " ONE_PIXEL "}", at == names ? "" : ",", (int)length, at);
        at += length + (at[length] ? 1 : 0);
    }
    char path[32];
    snprintf(path, sizeof path, "%d.json", serial++);
    write_art("a.png", "#");
    write_json(path, "{'frames': {%s}, 'meta': {'image': 'a.png', 'frameTags': [%s]}}",
               frames.bytes, tags);
    buffer_free(&frames);
    return open_plain(path);
}

TEST(tags_count_the_source_frames_when_empty_ones_are_left_out) {
    static const char *const names[] = {"h 0.aseprite|h 2.aseprite|h 3.aseprite|h 4.aseprite",
                                        "h_0|h_2|h_3|h_4", "0|2|3|4"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Asset *sheet = open_named(
            names[i],
            TAG("idle", 0, 1) "," TAG(
                "hit", 2,
                3) ",{'name': 'back', 'from': 0, 'to': 3, 'direction': 'pingpong_reverse'}");
        assert_tag(sheet, "idle", "0");
        assert_tag(sheet, "hit", "12");
        assert_tag(sheet, "back", "2101");
        assert_null(asset_note(sheet));
    }
    assert_tag(open_named("h 1.ase|h 2.ase|h 3.ase", TAG("a", 2, 3)), "a", "12");
    assert_says(asset_note(open_named("h 1.ase|h 2.ase|h 3.ase", TAG("a", 0, 2))),
                "numbered from 1");
}

TEST(a_tag_of_only_empty_frames_gets_a_note) {
    const Asset *sheet = open_named("h 0.ase|h 3.ase", TAG("blink", 1, 2));
    assert_null(asset_tag(sheet, "blink").name);
    assert_says(asset_note(sheet), "\"blink\"|1 to 2|none");
}

TEST(sorted_keys_keep_their_tags) {
    const Asset *sheet = open_named("h 0.ase|h 1.ase|h 10.ase|h 2.ase|h 3.ase", TAG("a", 2, 3));
    assert_tag(sheet, "a", "34");
    assert_string_equal(asset_frame_info(sheet, 2).name, "h 10.ase");
    sheet = open_named("h_hit:0|h_hit:1|h_idle:0", TAG("idle", 0, 0) "," TAG("hit", 1, 2));
    assert_tag(sheet, "idle", "2");
    assert_tag(sheet, "hit", "01");
}

TEST(names_of_other_forms_leave_tags_counting_the_sheet) {
    static const char *const names[] = {"h_001|h_002|h_003|h_004", "a|b|c|d", "x1|x2|y1|y2",
                                        "x0|x1|y2|y3"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Asset *sheet = open_named(names[i], TAG("one", 0, 1) "," TAG("two", 2, 3));
        assert_tag(sheet, "one", "01");
        assert_tag(sheet, "two", "23");
        assert_null(asset_note(sheet));
    }
}

TEST(each_sprite_of_a_sheet_has_its_own_tags) {
    const char *names = "hero 0.ase|hero 1.ase|orc 0.ase|orc 1.ase";
    const Asset *sheet = open_named(names, TAG("hero_walk", 0, 1) "," TAG("orc_walk", 0, 1));
    assert_tag(sheet, "hero_walk", "01");
    assert_tag(sheet, "orc_walk", "23");
    assert_null(asset_note(sheet));
    sheet = open_named(names, TAG("walk", 0, 1) "," TAG("walk", 0, 1) "," TAG("fall", 1, 1));
    assert_tag(sheet, "walk", "01");
    assert_tag(sheet, "walk_2", "23");
    assert_tag(sheet, "fall", "3");
    assert_says(asset_note(sheet), "several sprites|walk_2");
}

TEST(split_layers_each_get_a_tag) {
    const Asset *sheet =
        open_named("h (a) 0.ase|h (a) 1.ase|h (b) 0.ase|h (b) 1.ase", TAG("walk", 0, 1));
    assert_tag(sheet, "walk", "01");
    assert_tag(sheet, "h (a)/walk", "01");
    assert_tag(sheet, "h (b)/walk", "23");
    assert_says(asset_note(sheet), "\"walk\"|several layers|h (a)/walk");
}

TEST(split_tags_count_from_their_own_start) {
    const Asset *sheet = open_named("h #hit 0.ase|h #hit 1.ase|h #end.ase",
                                    TAG("idle", 0, 3) "," TAG("hit", 4, 5) "," TAG("end", 6, 6));
    assert_tag(sheet, "hit", "01");
    assert_tag(sheet, "end", "2");
    assert_null(asset_tag(sheet, "idle").name);
    assert_says(asset_note(sheet), "\"idle\" was not exported");
}

TEST(scattered_frames_make_one_tag) {
    assert_tag(open_named("walk_3|walk_1|coin|walk_4|walk|walk_2", ""), "walk", "1503");
}

TEST(a_repeated_tag_never_takes_the_name_of_another) {
    const Asset *sheet = open_named(
        "a|b|c|d", TAG("t", 0, 0) "," TAG("t", 1, 1) "," TAG("t_2", 2, 2) "," TAG("t", 3, 3));
    assert_tag(sheet, "t", "0");
    assert_tag(sheet, "t_3", "1");
    assert_tag(sheet, "t_2", "2");
    assert_tag(sheet, "t_4", "3");
    assert_says(asset_note(sheet), "two tags|\"t_3\"");
}

TEST(a_tag_combines_only_its_own_frames) {
    write_art("a.png", "##..#.#..##.");
    write_json("a.json",
               "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 1}}, {'frame': {'x': 4, 'y': "
               "0, 'w': 3, 'h': 1}},"
               "{'frame': {'x': 8, 'y': 0, 'w': 3, 'h': 1}}], 'meta': {'frameTags': [" TAG(
                   "late", 1, 2) "]}}");
    Recipe recipe = RECIPE(.combine = COMBINE_INTERSECTION);
    Asset *all = open_with("a.json", recipe);
    Asset *late = asset_within_tag(asset_acquire(store, "a.json", &recipe, NULL), "late");
    assert_mask(mask_of(all, 1), "....");
    assert_mask(mask_of(late, 1), "..#");
    late = asset_within_tag(late, NULL);
    assert_ptr_equal(late, all);
    asset_release(late);
}

TEST(a_tag_can_fit_where_its_sheet_does_not) {
    Recipe recipe = RECIPE();
    recipe.scale = 8000;
    Asset *sheet = open_with(asset_path(open_named("a|b|c", TAG("t", 0, 1))), recipe);
    Tag tag = asset_tag(sheet, "t");
    Tag all = asset_tag(sheet, NULL);
    assert_true(asset_check_frames(sheet, &tag, NULL));
    assert_false(asset_check_frames(sheet, &all, NULL));
}

TEST(a_tag_may_end_in_separators) {
    const Asset *sheet = open_named(
        "hurt 2|ramp-/ 0|ramp- 1|ramp 3",
        TAG("ramp-/", 0, 0) "," TAG("ramp-", 1, 1) "," TAG("hurt", 2, 2) "," TAG("ramp", 3, 3));
    assert_tag(sheet, "ramp-/", "1");
    assert_tag(sheet, "ramp-", "2");
    assert_tag(sheet, "ramp", "3");
}

TEST(a_slice_of_several_sprites_gets_a_note) {
    const char *text =
        "{'frames': {'knight-hurt 2': " ONE_PIXEL "}, 'slime-idle 0': " ONE_PIXEL
        "}}, 'meta': {'image': 'a.png', 'frameTags': [%s], 'slices': [{'name': 'sword', "
        "'keys': [{'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}]}}";
    write_art("a.png", "#");
    write_json("two.json", text, TAG("knight-hurt", 2, 2) "," TAG("slime-idle", 0, 0));
    assert_says(asset_note(open_plain("two.json")), "several sprites|slice");
    write_json("one.json", text, TAG("slime-idle", 0, 0) "," TAG("knight-hurt", 2, 2));
    assert_null(asset_note(open_plain("one.json")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(tags_count_the_source_frames_when_empty_ones_are_left_out),
        WITH_STORE(a_tag_of_only_empty_frames_gets_a_note),
        WITH_STORE(sorted_keys_keep_their_tags),
        WITH_STORE(names_of_other_forms_leave_tags_counting_the_sheet),
        WITH_STORE(each_sprite_of_a_sheet_has_its_own_tags),
        WITH_STORE(split_layers_each_get_a_tag),
        WITH_STORE(split_tags_count_from_their_own_start),
        WITH_STORE(scattered_frames_make_one_tag),
        WITH_STORE(a_repeated_tag_never_takes_the_name_of_another),
        WITH_STORE(a_tag_combines_only_its_own_frames),
        WITH_STORE(a_tag_can_fit_where_its_sheet_does_not),
        WITH_STORE(a_tag_may_end_in_separators),
        WITH_STORE(a_slice_of_several_sprites_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
