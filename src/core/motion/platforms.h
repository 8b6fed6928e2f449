/* The platforms in a ledge. One mask can hold all the floors and stairs of a level, and each must
 * block as it would alone, although a body may be inside one while it stands on another.
 *
 * A platform is a line, with a height in each of its columns. It follows the top of the solid
 * pixels from column to column. Where it runs into another part it is buried, and goes on at the
 * same slope until it comes out again:
 *
 *                   a # #        a  the stair's platform
 *                 a # #          b  the floor's
 *               a # #            B  where that is buried
 *         b b B B B b b b b
 *         # # # # # # # # #
 *
 * A move enters a platform if the body was above all of that line, and no longer is. */
#ifndef HMKI_PLATFORMS_H
#define HMKI_PLATFORMS_H

#include "core/motion/obstacles.h"

enum {
    STEEPEST_RISE = 8,       /* of a platform, in one column; anything steeper is its end */
    DEEPEST_IN_PLATFORM = 64 /* a platform that is farther above the feet is not looked for */
};

/* How deep a body is in some platforms, which is how far it must rise to stand on each. Both are 0
 * if there are none. */
typedef struct {
    int64_t shallowest, deepest;
} platform_depths;

typedef struct {
    platform_depths depths;
    /* For a move across: one of them is a slope that continues behind the body, or is the one that
     * it stood on. The others are entered at their ends. */
    bool blocks;
} platform_entry;

/* The platforms that a move enters, by no more than `most` pixels. It looks only near the body's
 * feet; docs/limits.md has the distances. */
platform_entry hmki_enter_platforms(const obstacle *ledge, const placed_shape *body, wide_vec move,
                                    int64_t most);

static inline platform_depths depths_joined(platform_depths a, platform_depths b) {
    if (a.deepest == 0 || b.deepest == 0) {
        return a.deepest == 0 ? b : a;
    }
    return (platform_depths){min64(a.shallowest, b.shallowest), max64(a.deepest, b.deepest)};
}

#endif
