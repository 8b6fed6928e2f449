/* Runs every check on every kernel, where there is no cmocka. */
#include "check.h"
#include "model.h"

#include <stdio.h>
#include <stdlib.h>

void check_failed(const char *file, int line, const char *what, int64_t got, int64_t wanted) {
    printf("%s:%d: %s is %lld, not %lld, on the %s kernel\n", file, line, what, (long long)got,
           (long long)wanted, hmk_kernel());
    exit(EXIT_FAILURE);
}

int main(void) {
    for (size_t kernel = 0; hmk_kernel_at(kernel); kernel++) {
        CHECK_OK(hmk_use_kernel(hmk_kernel_at(kernel)));
        int count = 0;
        for (size_t group = 0; group < CHECK_GROUPS; group++) {
            for (const check_case *check = all_checks[group]; check->run; check++, count++) {
                random_seed(kernel + 1);
                check->run();
            }
        }
        printf("%d checks passed on the %s kernel\n", count, hmk_kernel());
    }
    return EXIT_SUCCESS;
}
