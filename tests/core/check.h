/* Checks of the library that need only libc, so that they run on any processor. */
#ifndef CHECK_H
#define CHECK_H

#include <hitmask/hitmask.h>

typedef struct {
    const char *name;
    void (*run)(void);
} check_case;

/* Each list ends with a case that is all zero. */
extern const check_case mask_checks[], overlap_checks[], shape_checks[], contact_checks[],
    sweep_checks[], move_checks[], walking_checks[], push_checks[], glide_checks[], bounce_checks[],
    path_checks[], edit_checks[], transform_checks[], geometry_checks[], outline_checks[],
    pack_checks[], object_checks[], world_checks[], rollback_checks[], crowd_checks[],
    memory_checks[], pose_checks[], footing_checks[], platform_checks[], turn_checks[],
    shove_checks[], polygon_checks[], task_checks[];

static const check_case *const all_checks[] = {
    mask_checks,   overlap_checks, shape_checks,     contact_checks,  sweep_checks,
    move_checks,   walking_checks, push_checks,      glide_checks,    bounce_checks,
    path_checks,   edit_checks,    transform_checks, geometry_checks, outline_checks,
    pack_checks,   object_checks,  world_checks,     rollback_checks, crowd_checks,
    memory_checks, pose_checks,    footing_checks,   platform_checks, turn_checks,
    shove_checks,  polygon_checks, task_checks};

#define CHECK_GROUPS (sizeof all_checks / sizeof(const check_case *))
#define CHECK_CASE(function)                                                                       \
    { #function, function }

/* The program that runs the checks defines this. */
_Noreturn void check_failed(const char *file, int line, const char *what, int64_t got,
                            int64_t wanted);

static inline void check_equal(const char *file, int line, const char *what, int64_t got,
                               int64_t wanted) {
    if (got != wanted) {
        check_failed(file, line, what, got, wanted);
    }
}

static inline void check_vec(const char *file, int line, const char *what, hmk_vec got,
                             hmk_vec wanted) {
    check_equal(file, line, what, got.x, wanted.x);
    check_equal(file, line, what, got.y, wanted.y);
}

static inline void check_rect(const char *file, int line, const char *what, hmk_rect got,
                              hmk_rect wanted) {
    check_vec(file, line, what, (hmk_vec){got.x, got.y}, (hmk_vec){wanted.x, wanted.y});
    check_vec(file, line, what, (hmk_vec){got.w, got.h}, (hmk_vec){wanted.w, wanted.h});
}

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition, 0, 1))
#define CHECK_EQUAL(got, wanted)                                                                   \
    check_equal(__FILE__, __LINE__, #got, (int64_t)(got), (int64_t)(wanted))
#define CHECK_OK(call) CHECK_EQUAL(call, HMK_OK)
#define CHECK_VEC(got, wanted) check_vec(__FILE__, __LINE__, #got, got, wanted)
#define CHECK_RECT(got, wanted) check_rect(__FILE__, __LINE__, #got, got, wanted)
#define CHECK_NEAR(got, wanted, margin)                                                            \
    CHECK((got) - (wanted) <= (margin) && (wanted) - (got) <= (margin))

#endif
