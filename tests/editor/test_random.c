/* Seeded random input: the total stays right, and undoing it all gives back the same file. */
#include "fixture.h"
#include "monkey.h"

TEST(random_edits_can_all_be_undone) {
    size_t all_edits = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        uint8_t bytes[2000];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (uint8_t)hash_mix(seed, i);
        }
        size_t edits = 0;
        const char *fault = monkey_run(bytes, sizeof bytes, &edits);
        if (fault) {
            fail_msg("seed %d: %s", (int)seed, fault);
        }
        all_edits += edits;
    }
    assert_true(all_edits > 250);
}

int main(void) {
    const struct CMUnitTest tests[] = {IN_SCRATCH(random_edits_can_all_be_undone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
