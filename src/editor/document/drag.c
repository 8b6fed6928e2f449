/* Moving the selection, through other sprites or against them. */
#include "editor/document/edits.h"

#include "editor/viewport/camera.h"
#include "scene/scene_overlaps.h"

#include <math.h>
#include <stdlib.h>

enum {
    SIDESTEP = 3,        /* how far round a bump a slide looks */
    MAX_TESTS = 1000000, /* for one move of the pointer */
    MAX_NEIGHBOURS = 64
};

/* The selection, as it would be if it were shifted. The scene stays still until the end. */
typedef struct {
    const Document *document;
    hmk_vec shift, goal;
    int64_t tests_left;
} Walk;

static bool is_clear_of_others(const Document *document, const Sprite *sprite, hmk_vec shift) {
    const Scene *scene = document->scene;
    hmk_vec at = world_position((double)sprite->at.x + shift.x, (double)sprite->at.y + shift.y);
    hmk_query_options options = {.except = scene_body(scene, sprite->id)};
    hmk_body bodies[MAX_NEIGHBOURS];
    size_t count = hmk_world_query(scene_world(scene), scene_look(scene, sprite->id)->shape, at,
                                   &options, bodies, MAX_NEIGHBOURS);
    for (size_t i = 0; i < count && i < MAX_NEIGHBOURS; i++) {
        if (!selection_has(&document->selection, scene_sprite_of_body(scene, bodies[i]))) {
            return false;
        }
    }
    return true;
}

static bool is_free(Walk *walk, hmk_vec shift) {
    const Selection *selection = &walk->document->selection;
    for (size_t i = 0; i < selection->count; i++) {
        const Sprite *sprite = scene_sprite(walk->document->scene, selection->ids[i]);
        walk->tests_left--;
        if (!sprite->hidden && !is_clear_of_others(walk->document, sprite, shift)) {
            return false;
        }
    }
    return true;
}

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Goes towards the goal a pixel and an axis at a time, so that no wall is too thin to stop it.
 * Returns whether it was stopped. What starts inside something moves freely until it is out. */
static bool advance(Walk *walk) {
    hmk_vec run = {walk->goal.x - walk->shift.x, walk->goal.y - walk->shift.y};
    int64_t across = abs(run.x);
    int64_t up = abs(run.y);
    bool inside = !is_free(walk, walk->shift);
    for (int64_t x = 0, y = 0; (x < across || y < up) && walk->tests_left > 0;) {
        bool along_x = (2 * x + 1) * up <= (2 * y + 1) * across && x < across;
        hmk_vec next = {walk->shift.x + (along_x ? sign(run.x) : 0),
                        walk->shift.y + (along_x ? 0 : sign(run.y))};
        bool free_there = is_free(walk, next);
        if (!free_there && !inside) {
            return true;
        }
        inside = !free_there;
        walk->shift = next;
        x += along_x;
        y += !along_x;
    }
    return false;
}

static bool can_reach(Walk *walk, hmk_vec to, bool x_first) {
    hmk_vec at = walk->shift;
    while (at.x != to.x || at.y != to.y) {
        if (at.y == to.y || (x_first && at.x != to.x)) {
            at.x += sign(to.x - at.x);
        } else {
            at.y += sign(to.y - at.y);
        }
        if (!is_free(walk, at)) {
            return false;
        }
    }
    return true;
}

static double distance_left(const Walk *walk, hmk_vec from) {
    return hypot((double)walk->goal.x - from.x, (double)walk->goal.y - from.y);
}

/* Takes the nearby free place that is closest to the goal, if any is closer than this one. */
static bool slide(Walk *walk) {
    hmk_vec best = walk->shift;
    for (int32_t y = -SIDESTEP; y <= SIDESTEP; y++) {
        for (int32_t x = -SIDESTEP; x <= SIDESTEP; x++) {
            hmk_vec to = {walk->shift.x + x, walk->shift.y + y};
            if (distance_left(walk, to) < distance_left(walk, best) &&
                (can_reach(walk, to, true) || can_reach(walk, to, false))) {
                best = to;
            }
        }
    }
    bool moved = best.x != walk->shift.x || best.y != walk->shift.y;
    walk->shift = best;
    return moved;
}

static hmk_vec solid_shift(const Document *document, UiPoint wanted) {
    Walk walk = {.document = document,
                 .goal = {(int32_t)ui_clamp(wanted.x, -MAX_TESTS, MAX_TESTS),
                          (int32_t)ui_clamp(wanted.y, -MAX_TESTS, MAX_TESTS)},
                 .tests_left = MAX_TESTS};
    bool going = true;
    while (going) {
        going = advance(&walk) && slide(&walk);
    }
    return walk.shift;
}

void drag_selection_to(Document *document, hmk_vec to) {
    const Selection *selection = &document->selection;
    const Sprite *primary = document_primary(document);
    if (!primary) {
        return;
    }
    bool solid = scene_settings(document->scene)->solid;
    if (solid && selection->count == 1 && !primary->hidden) {
        hmk_mover pushed_out = {0};
        scene_move_against(document->scene, primary->id, &pushed_out, (hmk_vecf){0, 0},
                           &(hmk_move_options){0});
    }
    UiPoint by = {(double)to.x - primary->at.x, (double)to.y - primary->at.y};
    if (solid) {
        hmk_vec shift = solid_shift(document, by);
        by = (UiPoint){shift.x, shift.y};
    }
    for (size_t i = 0; i < selection->count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, selection->ids[i]);
        scene_move(document->scene, sprite->id,
                   world_position(sprite->at.x + by.x, sprite->at.y + by.y));
    }
}
