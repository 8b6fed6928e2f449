#include "program.h"

#include <sys/stat.h>

TEST(each_bad_file_gets_its_cause) {
    for_each_bad_file(assert_info_refuses);
    assert_int_equal(mkdir("art", 0700), 0);
    assert_refusal(run_line("overlap art art"), "art|a folder");
    assert_info_refuses("builtin:none.png", "no such file");
}

TEST(each_limit_is_named) {
    for_each_file_past_a_limit(assert_info_refuses);
}

static void assert_loads(const char *file, int64_t solid, const char *note) {
    Run run = HITMASK("info", file, "--json");
    char words[128];
    snprintf(words, sizeof words, "\"solid\": %d,|%s", (int)solid, file);
    assert_int_equal(run.status, 0);
    assert_says(run.out, words);
    if (note) {
        assert_says(run.errors, note);
    } else {
        assert_string_equal(run.errors, "");
    }
}

TEST(odd_files_load_with_a_note_or_in_silence) {
    for_each_odd_file(assert_loads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_bad_file_gets_its_cause),
        IN_SCRATCH(each_limit_is_named),
        IN_SCRATCH(odd_files_load_with_a_note_or_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
