/* Runs every check on every kernel. HITMASK_SEED gives the random ones other input. */
#include "check.h"
#include "model.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

void check_failed(const char *file, int line, const char *what, int64_t got, int64_t wanted) {
    fail_msg("%s:%d: %s is %lld, not %lld, on the %s kernel", file, line, what, (long long)got,
             (long long)wanted, hmk_kernel());
    abort();
}

static void run_on_every_kernel(void **state) {
    const check_case *check = *state;
    const char *seed = getenv("HITMASK_SEED");
    for (size_t kernel = 0; hmk_kernel_at(kernel); kernel++) {
        assert_int_equal(hmk_use_kernel(hmk_kernel_at(kernel)), HMK_OK);
        random_seed((seed ? strtoull(seed, NULL, 10) * 16 : 0) + kernel + 1);
        check->run();
    }
}

int main(void) {
    static struct CMUnitTest tests[256];
    size_t count = 0;
    for (size_t group = 0; group < CHECK_GROUPS; group++) {
        for (const check_case *check = all_checks[group]; check->run; check++) {
            assert_true(count < sizeof tests / sizeof *tests);
            tests[count++] =
                (struct CMUnitTest){check->name, run_on_every_kernel, NULL, NULL, (void *)check};
        }
    }
    return _cmocka_run_group_tests("core", tests, count, NULL, NULL);
}
