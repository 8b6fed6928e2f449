#include "staged.h"

#include "assets/lint/advice.h"
#include "scene/folders/following.h"
#include "scene/folders/scene_findings.h"
#include "support/os/system.h"
#include "support/path.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define OLD_SCENE FIXTURES "/format1/scene.json"

TEST(the_scene_of_format_1_opens_and_saves_as_it_was) {
    Buffer file = read_file(OLD_SCENE);
    load_scene(OLD_SCENE);
    assert_int_equal(scene_overlaps(scene).total, 319);
    assert_null(scene_take_edit(scene));
    const Sprite *knight = scene_find(scene, "knight");
    assert_true(knight->recipe.scale == 1.5 && knight->recipe.pivot.y == 0.5);
    assert_int_equal(scene_settings(scene)->selected, knight->id);
    Buffer saved = {0};
    assert_true(scene_to_json(scene, OLD_SCENE, &saved, NULL));
    assert_string_equal(saved.bytes, file.bytes);
    buffer_free(&saved);
    buffer_free(&file);
}

TEST(the_scene_of_format_2_opens_and_saves_as_it_was) {
    const char *path = FIXTURES "/format2/scene.json";
    Buffer file = read_file(path);
    Buffer saved = {0};
    load_scene(path);
    assert_true(scene_to_json(scene, path, &saved, NULL));
    assert_string_equal(saved.bytes, file.bytes);
    buffer_free(&saved);
    buffer_free(&file);
}

TEST(the_demos_open_whole_and_meet_their_expectations) {
    Folder folder;
    assert_true(system_list(SOURCE_DIR "/sprites", &folder, NULL));
    size_t scenes = 0;
    for (size_t i = 0; i < folder.count; i++) {
        char *path = path_join(SOURCE_DIR "/sprites", folder.entries[i].name);
        if (is_scene_file(path)) {
            load_scene(path);
            scenes++;
        }
        for (size_t at = 0; at < scene_count(scene); at++) {
            assert_null(scene_look(scene, scene_sprite_at(scene, at)->id)->problem);
        }
        size_t count = 0;
        const Expectation *expected = scene_expectations(scene, &count);
        while (count > 0) {
            assert_true(expectation_holds(scene, expected[--count], NULL));
        }
        free(path);
    }
    assert_true(scenes >= 5);
    folder_free(&folder);
}

TEST(a_scene_saved_another_way_means_the_same) {
    write_art("art/é.png", "##.");
    write_json("scene.json", SCENE_START
               "'sprites': [{'image': 'art/é.png', 'at': [1, -2], 'recipe': "
               "{'scale': 1.5, 'key': '00ff00', 'strokes': [{'points': [[0, 0], [0, 0]]}]}}]}");
    load_scene("scene.json");
    char *plain = scene_text();
    write_json(
        "OTHER.JSON",
        "\xEF\xBB\xBF{'sprites': [{'recipe': {'key': '#00FF00', 'scale': 15e-1, 'grow': null,"
        "'strokes': [{'tool': 'Draw', 'points': [[0, 0]]}]},\r\n\t'at': [1.0, -2],"
        "'image': '.\\\\art\\\\\\u00e9.png'}],\r\n'version': 1.0, 'format': 'hitmask-scene'}\r\n");
    convert_to_utf16("scene.json", "little", false, true);
    convert_to_utf16("scene.json", "big", true, false);
    static const char *const variants[] = {"OTHER.JSON", "little", "big"};
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        assert_true(is_scene_file(variants[i]));
        load_scene(variants[i]);
        assert_scene_is(plain);
    }
    free(plain);
    Failure failure = {0};
    assert_null(scene_load(FIXTURES "/format1/knight.json", NULL, &failure));
    assert_says(failure.text, "not a scene");
    assert_int_equal(
        scene_add(scene, &(Sprite){.path = "big", .recipe = recipe_default()}, &failure), 0);
    assert_says(failure.text, "cannot be a sprite");
}

TEST(a_scene_moves_with_its_folder) {
    copy_file("block.png", "game/art/a.png");
    write_text("game/levels/one.json", "");
    add_at("game/art/a.png", 0, 0);
    assert_true(scene_save(scene, "game/levels/one.json", NULL));
    assert_int_equal(rename("game", "moved"), 0);
    load_scene("moved/levels/one.json");
    assert_null(scene_look(scene, 1)->problem);
    Buffer anywhere = {0};
    assert_true(scene_to_json(scene, NULL, &anywhere, NULL));
    write_buffer("elsewhere/recovered.json", &anywhere);
    load_scene("elsewhere/recovered.json");
    assert_null(scene_look(scene, 1)->problem);
}

TEST(a_missing_image_is_a_placeholder_and_nothing_is_lost) {
    copy_file(OLD_SCENE, "scene.json");
    load_scene("scene.json");
    Sprite knight = *scene_find(scene, "knight");
    assert_says(scene_look(scene, knight.id)->problem, "knight.json|no such file");
    assert_non_null(asset_art(scene_look(scene, knight.id)->asset, knight.frame, NULL));
    assert_int_equal(asset_advice(scene_look(scene, knight.id)->asset, 0).kind, ADVICE_NONE);
    assert_false(expectation_holds(
        scene, (Expectation){.a = knight.id, .b = 1, .kind = EXPECT_NEVER}, NULL));
    knight.recipe.grow = 3;
    set_sprite(knight);
    assert_int_not_equal(scene_add(scene, &knight, NULL), 0);
    scene_cancel_edit(scene);
    Buffer file = read_file(OLD_SCENE);
    assert_scene_is(file.bytes);
    buffer_free(&file);
    copy_file(FIXTURES "/format1/knight.json", "knight.json");
    assert_int_equal(scene_poll(scene).reloaded, 0);
    assert_says(scene_look(scene, knight.id)->problem, "knight.png|no such file");
    copy_file(FIXTURES "/format1/knight.png", "knight.png");
    assert_says(scene_poll(scene).message.text, "Loaded");
    assert_null(scene_look(scene, knight.id)->problem);
}

static void assert_saved_as_version(const char *words) {
    char *text = scene_text();
    assert_non_null(strstr(text, words));
    assert_true(scene_save(scene, "scene.json", NULL));
    load_scene("scene.json");
    assert_scene_is(text);
    free(text);
}

TEST(roles_and_gliding_need_version_2) {
    write_json("scene.json", "{'format': 'hitmask-scene', 'version': 1, 'sprites': "
                             "[{'image': 'block.png', 'play': {'ledge': true}}]}");
    load_scene("scene.json");
    Sprite sprite = *scene_sprite_at(scene, 0);
    assert_false(sprite.role.ledge);
    sprite.role = (Role){.ledge = true, .travel = {-3, 40}, .seconds = 1.5, .bounce = 0.25};
    set_sprite(sprite);
    assert_saved_as_version("\"version\": 2");
    char *text = scene_text();
    assert_says(text, "\"play (version 1)\": {\"ledge\": true}");
    free(text);
    Role role = scene_sprite_at(scene, 0)->role;
    assert_true(role.ledge && role.travel.x == -3 && role.travel.y == 40);
    assert_true(role.seconds == 1.5 && role.bounce == 0.25);
    sprite = *scene_sprite_at(scene, 0);
    sprite.role = (Role){0};
    set_sprite(sprite);
    assert_saved_as_version("\"version\": 1");
    scene_set_settings(scene, &(SceneSettings){.move_mode = HMK_MOVE_GLIDE});
    assert_saved_as_version("\"version\": 2");
}

static void write_role(int version, const char *role) {
    write_json("scene.json",
               "{'format': 'hitmask-scene', 'version': %d, 'sprites': "
               "[{'name': 'mill', 'image': 'block.png', 'play': {%s}}]}",
               version, role);
}

TEST(only_spin_and_crate_raise_a_role_to_version_3) {
    write_role(3, "'spin': -22.5, 'ledge': true, 'travel': [4, 0]");
    load_scene("scene.json");
    assert_saved_as_version("\"version\": 3");
    Sprite sprite = *scene_sprite_at(scene, 0);
    assert_true(sprite.role.spin == -22.5 && sprite.role.ledge && sprite.role.travel.x == 4);
    sprite.role.spin = 0;
    set_sprite(sprite);
    assert_saved_as_version("\"version\": 2");
    sprite = *scene_sprite_at(scene, 0);
    sprite.role = (Role){.crate = true};
    set_sprite(sprite);
    assert_saved_as_version("\"version\": 3");
    assert_saved_as_version("\"play\": {\"crate\": true}");
}

TEST(in_version_2_spin_and_crate_are_keys_of_the_user) {
    write_role(2, "'spin': 'fast', 'crate': true");
    load_scene("scene.json");
    Notes notes = {0};
    scene_take_news(scene, &notes);
    assert_int_equal(notes.count, 1);
    assert_says(notes.lines[0], "no effect until its \"version\" is 3");
    notes_free(&notes);
    assert_saved_as_version("\"version\": 2");
    assert_saved_as_version("{\"spin\": \"fast\", \"crate\": true}");
    Sprite sprite = *scene_sprite_at(scene, 0);
    assert_false(sprite.role.crate);
    sprite.role.spin = 5;
    set_sprite(sprite);
    assert_saved_as_version("{\"spin\": 5, \"spin (version 2)\": \"fast\"");
}

TEST(a_bad_spin_or_crate_is_refused_by_sprite_and_key) {
    static const char *const faults[][2] = {
        {"'spin': 721", "\"spin\" must be from -720 to 720"},
        {"'spin': -1e300", "\"spin\" must be from -720 to 720"},
        {"'spin': 'fast'", "\"spin\" must be a number"},
        {"'crate': 1", "\"crate\" must be true or false"},
        {"'spin': 9, 'bounce': 0.5", "\"spin\" cannot go with \"bounce\""},
        {"'crate': true, 'spin': 9", "\"crate\" cannot go with \"spin\""},
        {"'crate': true, 'bounce': 0.5", "\"crate\" cannot go with \"bounce\""},
        {"'crate': true, 'ledge': true", "\"crate\" cannot go with \"ledge\""},
        {"'crate': true, 'travel': [0, 1]", "\"crate\" cannot go with \"travel\""},
    };
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        write_role(3, faults[i][0]);
        Failure failure = {0};
        assert_null(scene_load("scene.json", NULL, &failure));
        assert_says(failure.text, "sprite \"mill\"");
        assert_says(failure.text, faults[i][1]);
    }
}

TEST(only_two_different_factors_need_version_2) {
    write_json("scene.json",
               SCENE_START "'sprites': [{'image': 'block.png', 'recipe': {'scale': [2, 2]}}]}");
    load_scene("scene.json");
    assert_saved_as_version("\"version\": 1");
    assert_saved_as_version("\"scale\": 2\n");
    Sprite sprite = *scene_sprite_at(scene, 0);
    sprite.recipe.scale = 1;
    sprite.recipe.scale_y = 0.5;
    set_sprite(sprite);
    assert_saved_as_version("\"version\": 2");
    assert_saved_as_version("\"scale\": [1, 0.5]");
    assert_true(recipe_equal(&scene_sprite_at(scene, 0)->recipe, &sprite.recipe));
}

static size_t times_in(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

TEST(unknown_keys_are_kept_at_every_level) {
    write_json("scene.json", SCENE_START
               "'top': [null, true, 0.1, 'é', {'id': 18446744073709551615}], 'settings': {'s': 1, "
               "'edges': {'x': 3, 'e': 2}}, 'sprites': [{'name': 'a', 'image': 'block.png', "
               "'Name': null, 'recipe': {'margin': 3, 'grid': {'w': 5, 'h': 5, 'g': 4}, 'strokes': "
               "[{'points': [[0, 0], [1, 1]], 'k': 5}, {'points': [[1, 1], [2, 2]], 'k': 6}]}}, "
               "{'name': 'b', 'image': 'block.png', 'recipe': {'r': 7}}], "
               "'expect': [{'a': 'a', 'b': 'b', 'overlap': 'never', 'why': 8}]}");
    load_scene("scene.json");
    char *first = scene_text();
    char words[] =
        "'version': 1,|'top': [null, true, 0.1, 'é', {'id': 18446744073709551615}]|'s': 1|"
        "{'x': 3, 'y': 0, 'w': 0, 'h': 0, 'e': 2}|'Name': null|'margin': 3|"
        "{'w': 5, 'h': 5, 'g': 4}|[1, 1]], 'k': 5}|[2, 2]], 'k': 6}|'r': 7|'never', 'why': 8}";
    double_the_quotes(words);
    assert_says(first, words);

    Sprite a = *scene_find(scene, "a");
    a.name = "renamed";
    a.recipe.grow = 1;
    set_sprite(a);
    assert_int_not_equal(scene_add(scene, &a, NULL), 0);
    char *edited = scene_text();
    assert_int_equal(times_in(edited, "\"Name\": null"), 2);
    assert_int_equal(times_in(edited, "\"k\": 6"), 2);
    assert_int_equal(times_in(edited, "\"why\": 8"), 1);
    scene_remove(scene, &a.id, 1);
    scene_cancel_edit(scene);
    assert_scene_is(first);

    Buffer anywhere = {0};
    assert_true(scene_to_json(scene, NULL, &anywhere, NULL));
    write_buffer("elsewhere/recovered.json", &anywhere);
    load_scene("elsewhere/recovered.json");
    assert_scene_is(first);
    free(edited);
    free(first);
}

TEST(a_long_hint_is_saved_whole_and_version_2_is_not_kept_for_nothing) {
    write_repeated(
        "scene.json",
        "{'format': 'hitmask-scene', 'version': 2, 'sprites': [], 'settings': {'hint': '", "word",
        3000, "'}}");
    load_scene("scene.json");
    char *text = scene_text();
    assert_int_equal(times_in(text, "word"), 3000);
    assert_says(text, "\"version\": 1,");
    free(text);
}

TEST(a_linked_scene_counts_from_its_real_file) {
    write_art("real/a.png", "##");
    write_art("other/a.png", "#");
    write_art("other/near.png", "###");
    write_json("real/scene.json",
               SCENE_START "'sprites': [{'image': 'a.png'}, {'image': 'near.png'}]}");
    assert_int_equal(symlink("../real/scene.json", "other/link.json"), 0);
    load_scene("other/link.json");
    assert_int_equal(hmk_mask_count(scene_look(scene, 1)->pixels->mask), 2);
    assert_int_equal(hmk_mask_count(scene_look(scene, 2)->pixels->mask), 3);
    assert_true(scene_save(scene, "other/link.json", NULL));
    Buffer saved = read_file("real/scene.json");
    assert_says(saved.bytes, "\"image\": \"a.png\"|\"image\": \"../other/near.png\"");
    buffer_free(&saved);
}

TEST(hostile_names_stay_text) {
    static const char *const names[] = {"\"}], \"x\": [",   "%s%n",     "*/",
                                        "two\nlines\t\x1B", "../../up", "back\\"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Sprite sprite = *scene_sprite(scene, add_at("block.png", 0, 0));
        sprite.name = sprite.tag = names[i];
        set_sprite(sprite);
        expect_of(1, sprite.id, EXPECT_ALWAYS);
    }
    assert_true(scene_save(scene, "scene.json", NULL));
    load_scene("scene.json");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(scene_sprite_at(scene, i)->name, names[i]);
        assert_string_equal(scene_sprite_at(scene, i)->tag, names[i]);
    }
}

static void assert_save_refused(const char *path, const char *words) {
    Failure failure = {0};
    assert_false(scene_save(scene, path, &failure));
    assert_says(failure.text, words);
}

TEST(a_save_that_would_lose_something_is_refused) {
    write_json("sheet.json", "{'frames': []}");
    assert_save_refused("sheet.json", "would replace");
    assert_save_refused("block.png", "would replace");
    assert_save_refused("builtin:demo.json", "built-in");
    assert_save_refused("nowhere/scene.json", "folder does not exist");
    write_text("scene.json", "precious");
    copy_file("block.png", "caf\xE9.png");
    add_at("caf\xE9.png", 0, 0);
    assert_save_refused("scene.json", "not UTF-8");
    assert_file_holds("scene.json", "precious");
}

static void die_now(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

TEST(being_killed_at_any_byte_of_a_save_leaves_the_old_file) {
    load_scene(OLD_SCENE);
    scene_remember_art(scene);
    char *text = scene_text();
    write_text("scene.json", "precious");
    for (size_t written = 0; written < strlen(text); written += 97) {
        pid_t child = fork();
        if (child == 0) {
            /* The system raises this signal at the very byte that passes the limit. */
            signal(SIGXFSZ, die_now);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){written, written});
            scene_save(scene, "scene.json", NULL);
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_file_holds("scene.json", "precious");
    }
    assert_true(scene_save(scene, "scene.json", NULL));
    assert_file_holds("scene.json", text);
    free(text);
}

TEST(ledges_and_physics_need_version_3) {
    write_role(3, "'ledges': []");
    load_scene("scene.json");
    assert_saved_as_version("\"ledges\": []");
    Sprite sprite = *scene_sprite_at(scene, 0);
    assert_false(role_has_ledge(&sprite.role, "ledge"));
    sprite.role.ledges = NULL;
    set_sprite(sprite);
    assert_true(role_has_ledge(&sprite.role, "Ledge") && !role_has_ledge(&sprite.role, "ladder"));
    assert_saved_as_version("\"version\": 1");
    scene_set_settings(scene, &(SceneSettings){.physics.jump_height = 80.5});
    assert_saved_as_version("\"version\": 3");
    assert_saved_as_version("\"physics\": {\"jump_height\": 80.5}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_STAGE(the_scene_of_format_1_opens_and_saves_as_it_was),
        ON_STAGE(the_scene_of_format_2_opens_and_saves_as_it_was),
        ON_STAGE(the_demos_open_whole_and_meet_their_expectations),
        ON_STAGE(a_scene_saved_another_way_means_the_same),
        ON_STAGE(a_scene_moves_with_its_folder),
        ON_STAGE(a_missing_image_is_a_placeholder_and_nothing_is_lost),
        ON_STAGE(roles_and_gliding_need_version_2),
        ON_STAGE(only_spin_and_crate_raise_a_role_to_version_3),
        ON_STAGE(ledges_and_physics_need_version_3),
        ON_STAGE(in_version_2_spin_and_crate_are_keys_of_the_user),
        ON_STAGE(a_bad_spin_or_crate_is_refused_by_sprite_and_key),
        ON_STAGE(only_two_different_factors_need_version_2),
        ON_STAGE(unknown_keys_are_kept_at_every_level),
        ON_STAGE(a_long_hint_is_saved_whole_and_version_2_is_not_kept_for_nothing),
        ON_STAGE(a_linked_scene_counts_from_its_real_file),
        ON_STAGE(hostile_names_stay_text),
        ON_STAGE(a_save_that_would_lose_something_is_refused),
        ON_STAGE(being_killed_at_any_byte_of_a_save_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
