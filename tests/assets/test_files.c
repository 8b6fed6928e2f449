#include "opened.h"

#include "assets/image/input_file.h"
#include "assets/image/picture.h"
#include "support/os/absolute_path.h"
#include "support/os/system.h"
#include "support/os/terminal.h"
#include "support/path.h"
#include "support/pattern.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_and_free(char *text, const char *expected) {
    assert_string_equal(text, expected);
    free(text);
}

static size_t entries_here(void) {
    Folder folder;
    assert_true(system_list(".", &folder, NULL));
    size_t count = folder.count;
    folder_free(&folder);
    return count;
}

static void assert_write_fails(const char *path, const char *words) {
    static const char bytes[10000];
    Failure failure = {0};
    assert_false(system_write(path, bytes, sizeof bytes, &failure));
    assert_says(failure.text, words);
}

TEST(a_failed_write_keeps_the_old_file_and_leaves_no_other) {
    write_text("old", "precious");
    assert_write_fails("nowhere/new", "nowhere/new|folder does not exist");
    assert_write_fails(".", "it is a folder");
    /* As on a disk that fills up, the first part is written and the rest refused. */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    terminal_prepare();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
    Failure failure = {0};
    static const char bytes[10000];
    bool written = system_write("old", bytes, sizeof bytes, &failure);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_says(failure.text, "old: cannot write");
    assert_file_holds("old", "precious");
    assert_int_equal(entries_here(), 1);
    refuse_write("old", -ENOSPC, &failure);
    assert_says(failure.text, "disk is full");
}

TEST(a_pipe_is_written_to_and_not_replaced) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(system_write("pipe", "new", 3, NULL));
    char bytes[8] = "";
    assert_int_equal(read(reader, bytes, sizeof bytes), 3);
    assert_int_equal(system_stamp("pipe").kind, ENTRY_OTHER);
    close(reader);
}

TEST(a_write_keeps_permissions_and_links) {
    write_text("real", "old");
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(symlink("real", "link"), 0);
    assert_true(system_write("link", "new", 3, NULL));
    assert_file_holds("real", "new");
    struct stat info;
    assert_int_equal(stat("real", &info), 0);
    assert_int_equal(info.st_mode & 0777, 0640);
    assert_true(system_remove("link"));
    assert_int_equal(entries_here(), 1);
    assert_int_equal(chmod("real", 0440), 0);
    if (geteuid() != 0) {
        assert_write_fails("real", "cannot write");
    }
    assert_false(system_list("real", &(Folder){0}, NULL));
}

TEST(every_truncation_of_an_image_is_refused) {
    static const char *const images[] = {
        FIXTURES "/format1/heart.png", FIXTURES "/images/progressive.jpg",
        FIXTURES "/images/runs.bmp",   FIXTURES "/images/old.bmp",
        FIXTURES "/images/heart.gif",  FIXTURES "/images/lossy.webp"};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        Buffer file = read_file(images[i]);
        /* A GIF that lacks only its last byte has all its pixels. */
        for (size_t size = 12; size < file.size - 1; size++) {
            Picture picture;
            Failure failure = {0};
            assert_false(
                picture_decode(file.bytes, size, "cut", (Progress){0}, &picture, &failure));
            assert_says(failure.text, "truncated");
        }
        assert_false(picture_decode(file.bytes, 0, "empty", (Progress){0}, &(Picture){0}, NULL));
        buffer_free(&file);
    }
}

TEST(a_picture_has_at_least_one_pixel) {
    Failure failure = {0};
    assert_false(picture_create(0, 5, "flat", &(Picture){0}, &failure));
    assert_says(failure.text, "no pixels");
}

TEST(other_formats_give_the_same_mask_as_png) {
    const hmk_mask *heart = mask_of(open_plain(FIXTURES "/format1/heart.png"), 0);
    static const char *const images[] = {
        FIXTURES "/images/heart.bmp", FIXTURES "/images/opaque.bmp", FIXTURES "/images/runs.bmp",
        FIXTURES "/images/old.bmp",   FIXTURES "/images/heart.gif",  FIXTURES "/images/heart.webp"};
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        Recipe keyed = RECIPE(.key_mode = KEY_COLOR, .key = 0xFF00FF);
        assert_true(hmk_mask_equal(mask_of(open_with(images[i], keyed), 0), heart));
    }
}

TEST(references_are_relative_and_lead_back) {
    write_text("game/levels/one.json", "{}");
    assert_int_equal(symlink("game/levels", "shortcut"), 0);
    static const char *const cases[][3] = {
        {"game/levels/one.json", "game/levels/art/a.png", "art/a.png"},
        {"game/levels/one.json", "game/levels2/a.png", "../levels2/a.png"},
        {"shortcut/one.json", "game/a.png", "../a.png"},
        {"one.json", "./builtin:a.png", "./builtin:a.png"},
        {"one.json", "builtin:a.png", "builtin:a.png"},
        {"one.json", "C:/art/a.png", "C:/art/a.png"},
        {"builtin:demos/one.json", "builtin:a.png", "../a.png"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_and_free(path_reference(cases[i][0], cases[i][1]), cases[i][2]);
        char *absolute = path_absolute(cases[i][1]);
        assert_and_free(path_resolve(cases[i][0], cases[i][2]), absolute);
        free(absolute);
    }
    assert_and_free(path_resolve("builtin:one.json", "/art/a.png"), "builtin:art/a.png");
    static char endless[40000];
    memset(endless, '/', sizeof endless - 1);
    assert_and_free(path_absolute(endless), endless);
}

TEST(no_name_can_steer_a_file_elsewhere) {
    assert_and_free(path_safe_name("../../up", "h"), "up.h");
    assert_and_free(path_safe_name("/a\\b:%s\n\"*/", "h"), "a_b__s ___.h");
    assert_and_free(path_safe_name("..", "h"), "mask.h");
    assert_and_free(path_safe_name("英雄", "h"), "英雄.h");
}

TEST(a_message_is_one_clean_line_with_room_for_its_cause) {
    char path[3000];
    memset(path, 'a', sizeof path);
    memcpy(path + 2980, "\n\x1B[2J\xFF\xED\xA0\x80%s", 12);
    Failure failure;
    failure_set(&failure, path, "the cause");
    assert_says(failure.text, "...aaa|a ?[2J????%s: the cause");
}

TEST(numbers_are_plain_decimals) {
    assert_string_equal(number_text(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(number_text(-0.0).text, "0");
    assert_string_equal(number_grouped(-1234567).text, "-1,234,567");
    double value = 0;
    assert_true(number_parse("-1.5e1", 6, &value) && value == -15);
    static const char *const bad[] = {"", "1,5", "nan", "inf", "1e999", "0x10", "1 "};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(number_parse(bad[i], strlen(bad[i]), &value));
    }
}

TEST(the_state_folder_is_made_where_the_desktop_says) {
    char *here = path_absolute(".");
    unsetenv("XDG_STATE_HOME");
    setenv("HOME", here, 1);
    free(system_state_folder());
    assert_int_equal(system_stamp(".local/state/hitmask").kind, ENTRY_FOLDER);
    write_text("hitmask", "a file in the way");
    setenv("XDG_STATE_HOME", here, 1);
    assert_null(system_state_folder());
    unsetenv("XDG_STATE_HOME");
    unsetenv("HOME");
    assert_null(system_state_folder());
    free(here);
}

TEST(a_child_gets_its_words_as_they_are) {
    assert_null(system_spawn((const char *[]){"hitmask-no-such-program", NULL}));
    Child *child = system_spawn((const char *[]){"echo", "$HOME; *", NULL});
    const char *output = NULL;
    int status = -1;
    while (!child_poll(child, &output, &status)) {
    }
    assert_string_equal(output, "$HOME; *");
    assert_int_equal(status, 0);
    child_close(child);
    child_close(system_spawn((const char *[]){"sleep", "1000", NULL}));
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_true(system_process_is_alive(system_process_id()));
    assert_false(system_process_is_alive(0));
}

TEST(a_link_to_no_file_is_written_through) {
    write_text("game/data/other", "");
    assert_int_equal(symlink("data/pack", "game/second"), 0);
    assert_int_equal(symlink("game/second", "first"), 0);
    assert_true(system_write("first", "new", 3, NULL));
    assert_file_holds("game/data/pack", "new");
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_write_fails("loop", "cannot write");
    assert_int_equal(symlink("nowhere/pack", "lost"), 0);
    assert_write_fails("lost", "folder does not exist");
}

TEST(a_checksum_tells_contents_apart_but_not_line_ends) {
    assert_string_equal(checksum_of("foobar", 6).text, "85944171f73967e8");
    assert_false(checksums_equal(input_checksum(FIXTURES "/format1/masks.hmk"),
                                 input_checksum(FIXTURES "/format2/game.hmk")));
    write_text("unix.json", "{\n}\n");
    write_text("windows.json", "{\r\n}\r\n");
    assert_true(checksums_equal(input_checksum("unix.json"), input_checksum("windows.json")));
}

TEST(patterns_match_as_in_a_gitignore_file) {
    static const struct {
        const char *pattern, *matched, *unmatched;
    } cases[] = {{"wip/*", "wip/a.png", "foes/wip/a.png"},
                 {"wip/*", "wip/deep/a.png", "wip/"},
                 {"wip", "foes/wip/a.png", "wipe/a.png"},
                 {"wip/", "foes/wip/", "wip"},
                 {"/a.png", "a.png", "foes/a.png"},
                 {"./a.png", "a.png", "foes/a.png"},
                 {"*.psd", "deep/down/a.psd", "a.psd.png"},
                 {"foes/*.png", "foes/a.png", "foes/b/a.png"},
                 {"**/old/*", "old/a.png", "bold/a.png"},
                 {"a/**/z.png", "a/b/c/z.png", "b/a/z.png"},
                 {"?.png", "\xC3\xA9.png", "ab.png"},
                 {"a [old].png", "a [old].png", "a o.png"},
                 {"wip\\*", "wip/a.png", "wip.png"},
                 {"*a*b", "xaxbab", "xaxbx"},
                 {".old", "foes/.old/a.png", "foes/old/a.png"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(pattern_matches(cases[i].pattern, cases[i].matched));
        assert_false(pattern_matches(cases[i].pattern, cases[i].unmatched));
    }
    assert_false(pattern_matches("/", "a.png"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(a_failed_write_keeps_the_old_file_and_leaves_no_other),
        WITH_STORE(a_pipe_is_written_to_and_not_replaced),
        WITH_STORE(a_write_keeps_permissions_and_links),
        WITH_STORE(every_truncation_of_an_image_is_refused),
        WITH_STORE(a_picture_has_at_least_one_pixel),
        WITH_STORE(other_formats_give_the_same_mask_as_png),
        WITH_STORE(references_are_relative_and_lead_back),
        WITH_STORE(no_name_can_steer_a_file_elsewhere),
        WITH_STORE(a_message_is_one_clean_line_with_room_for_its_cause),
        WITH_STORE(numbers_are_plain_decimals),
        WITH_STORE(the_state_folder_is_made_where_the_desktop_says),
        WITH_STORE(a_child_gets_its_words_as_they_are),
        WITH_STORE(a_link_to_no_file_is_written_through),
        WITH_STORE(a_checksum_tells_contents_apart_but_not_line_ends),
        WITH_STORE(patterns_match_as_in_a_gitignore_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
