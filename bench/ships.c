/* Ships that turn and glide along the walls of their rooms. No peer glides on pixels, so poses
 * stand beside a new mask for each turn. */
#include "bench.h"

#include <math.h>
#include <stdlib.h>

enum {
    SHIPS = 500,
    ROOM = 260,
    WALL = 16,
    ROOMS_ACROSS = 25,
    SPEED = 3, /* pixels a frame */
    DEGREES_A_FRAME = 3,
    FRAMES_TO_WALL = 60, /* by when all have reached one */
    SHIP_FRAMES = 20
};

typedef struct {
    const sprite *sprite;
    double degrees;
    hmk_body body;
    hmk_mover mover;
    hmk_pose *pose;
    hmk_mask *mask;
} ship;

typedef struct {
    hmk_world *world;
    ship ships[SHIPS];
    int32_t count, frame;
    bool makes_masks;
} fleet;

static void turn_ship(const fleet *f, ship *s) {
    const hmk_transform turn =
        turn_about_middle(s->sprite, s->degrees + f->frame * DEGREES_A_FRAME);
    hmk_mask *old = s->mask;
    must(f->makes_masks ? hmk_mask_transform(s->sprite->mask, &turn, &s->mask)
                        : hmk_pose_set(s->pose, s->sprite->mask, &turn));
    must(hmk_world_set_shape(f->world, s->body,
                             f->makes_masks ? hmk_mask_shape(s->mask) : hmk_pose_shape(s->pose)));
    hmk_mask_destroy(old);
}

/* Each steers slowly round, so that it follows the walls and leaves the corners. */
static void fly_fleet(void *input, int64_t *answers) {
    static const hmk_move_options gliding = {.mode = HMK_MOVE_GLIDE};
    fleet *f = input;
    for (int i = 0; i < SHIP_FRAMES; i++, f->frame++) {
        answers[i] = 0;
        for (ship *s = f->ships; s < f->ships + f->count; s++) {
            const double heading = s->degrees + f->frame / 80.0;
            turn_ship(f, s);
            must(hmk_world_move(f->world, s->body, &s->mover,
                                (hmk_vecf){SPEED * cos(heading), SPEED * sin(heading)}, 0,
                                &gliding));
            answers[i] += ((int64_t)s->mover.at.x * 4099 + s->mover.at.y) * (s - f->ships + 1);
        }
    }
}

static void add_room_with_ship(fleet *f, hmk_vec corner, ship *s) {
    const hmk_shape walls[] = {hmk_rect_shape(0, 0, ROOM, WALL), hmk_rect_shape(0, 0, WALL, ROOM),
                               hmk_rect_shape(0, ROOM - WALL, ROOM, WALL),
                               hmk_rect_shape(ROOM - WALL, 0, WALL, ROOM)};
    for (int i = 0; i < 4; i++) {
        must(hmk_world_add(f->world, &(hmk_body_options){.shape = walls[i], .at = corner}, NULL));
    }
    s->sprite = random_small_sprite();
    s->degrees = random_below(36000) / 100.0;
    const hmk_vec middle = {corner.x + (ROOM - s->sprite->width) / 2,
                            corner.y + (ROOM - s->sprite->height) / 2};
    must(hmk_pose_create(NULL, NULL, &s->pose));
    must(hmk_world_add(f->world, &(hmk_body_options){.at = middle}, &s->body));
}

static fleet *launch_fleet(bool makes_masks) {
    fleet *f = allocate(1, sizeof *f);
    f->makes_masks = makes_masks;
    f->count = settings.only_checks ? SHIPS / 10 : SHIPS;
    must(hmk_world_create(NULL, &f->world));
    seed_random(12);
    for (int32_t i = 0; i < f->count; i++) {
        const int32_t pitch = ROOM + 2 * WALL;
        add_room_with_ship(f, (hmk_vec){i % ROOMS_ACROSS * pitch, i / ROOMS_ACROSS * pitch},
                           &f->ships[i]);
    }
    while (f->frame < FRAMES_TO_WALL) {
        fly_fleet(f, (int64_t[SHIP_FRAMES]){0});
    }
    return f;
}

static void release_fleet(fleet *f) {
    hmk_world_destroy(f->world);
    for (ship *s = f->ships; s < f->ships + f->count; s++) {
        hmk_pose_destroy(s->pose);
        hmk_mask_destroy(s->mask);
    }
    free(f);
}

void bench_ships(void) {
    if (!is_wanted("ships") || classes[0].count + classes[1].count == 0) {
        return;
    }
    contender c[] = {{.run = fly_fleet, .input = launch_fleet(false)},
                     {.run = fly_fleet, .input = launch_fleet(true)}};
    race("ships", c, 2, SHIP_FRAMES);
    report_times("ships", "500", c[0].nanoseconds, 0, 0);
    report_times("ships, as new masks", "500", c[1].nanoseconds, 0, 0);
    release_fleet(c[0].input);
    release_fleet(c[1].input);
}
