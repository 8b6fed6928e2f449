/* Frames of a shooter: many bullets that ignore each other, and a few sprites that they can hit. */
#include "bench.h"

#include <stdlib.h>

#if defined(HAS_CHIPMUNK)
#include <chipmunk/chipmunk.h>
#endif

enum {
    SCREEN_WIDTH = 1920,
    SCREEN_HEIGHT = 1080,
    SHIPS = 20,
    BULLET_RADIUS = 5,
    BULLET_LAYER = 2,
    TOP_SPEED = 4,
    BULLET_FRAMES = 8,
    SHIP_CELL = 128
};

typedef struct {
    const sprite *sprite;
    hmk_vec at;
} ship;

typedef struct {
    ship ships[SHIPS];
    size_t count;
    hmk_vec *positions; /* `count` for each frame */
    hmk_body *bodies;
    hmk_world *world;
    void *spatial_hash;
    peer_mask *peer_bullet;
    bool is_checking; /* answers are sums over the pairs, not counts */
    int64_t answer;
} shooter;

/* Bullets fly straight, and wrap round within their area. */
static void plan_flights(shooter *game, hmk_rect area) {
    for (size_t i = 0; i < game->count; i++) {
        const hmk_vec start = random_point((hmk_vec){area.w, area.h});
        const hmk_vec speed = random_point((hmk_vec){2 * TOP_SPEED + 1, 2 * TOP_SPEED});
        const hmk_vec by = {speed.x - TOP_SPEED, speed.y - TOP_SPEED + (speed.y >= TOP_SPEED)};
        for (int32_t frame = 0; frame < BULLET_FRAMES; frame++) {
            const int32_t time = frame <= BULLET_FRAMES / 2 ? frame : BULLET_FRAMES - frame;
            game->positions[(size_t)frame * game->count + i] =
                (hmk_vec){area.x + (start.x + by.x * time + area.w) % area.w,
                          area.y + (start.y + by.y * time + area.h) % area.h};
        }
    }
}

static bool is_clear_of(const ship *s, hmk_rect area) {
    const int32_t margin = BULLET_RADIUS + 1;
    return s->at.x > area.x + area.w + margin || s->at.x + s->sprite->width + margin < area.x ||
           s->at.y > area.y + area.h + margin || s->at.y + s->sprite->height + margin < area.y;
}

/* Ships keep off the pile, or the row would time thousands of true hits. */
static void make_shooter(shooter *game, size_t count, hmk_rect area, hmk_rect pile) {
    *game = (shooter){.count = count,
                      .positions = allocate(count * BULLET_FRAMES, sizeof(hmk_vec)),
                      .bodies = allocate(count, sizeof(hmk_body))};
    seed_random(6);
    must(hmk_world_create(NULL, &game->world));
    for (ship *s = game->ships; s < game->ships + SHIPS; s++) {
        s->sprite = random_small_sprite();
        do {
            s->at = random_point((hmk_vec){SCREEN_WIDTH, SCREEN_HEIGHT});
        } while (!is_clear_of(s, pile));
        const hmk_body_options body = {
            .shape = hmk_mask_shape(s->sprite->mask), .at = s->at, .user = s};
        must(hmk_world_add(game->world, &body, NULL));
    }
    plan_flights(game, area);
    for (size_t i = 0; i < count; i++) {
        const hmk_body_options body = {.shape = hmk_circle_shape(0, 0, BULLET_RADIUS),
                                       .at = game->positions[i],
                                       .layers = BULLET_LAYER,
                                       .ignores = BULLET_LAYER,
                                       .user = &game->bodies[i]};
        must(hmk_world_add(game->world, &body, &game->bodies[i]));
    }
}

static int64_t hit_signature(const shooter *game, const ship *s, ptrdiff_t bullet) {
    return game->is_checking ? (s - game->ships + 1) * (bullet + 1) : 1;
}

/* Ships have the lower ids. Hits between two of them are left out. */
static int64_t sum_hits(const shooter *game, const hmk_step_result *step) {
    int64_t sum = 0;
    for (const hmk_pair *pair = step->pairs; pair < step->pairs + step->pair_count; pair++) {
        if (pair->b >= game->bodies[0]) {
            const hmk_body *bullet = hmk_world_user(game->world, pair->b);
            sum += hit_signature(game, hmk_world_user(game->world, pair->a), bullet - game->bodies);
        }
    }
    return sum;
}

static void shoot_with_hitmask(void *input, int64_t *answers) {
    shooter *game = input;
    for (size_t frame = 0; frame < BULLET_FRAMES; frame++) {
        hmk_step_result step;
        must(hmk_world_set_positions(game->world, game->bodies,
                                     game->positions + frame * game->count, game->count));
        must(hmk_world_step(game->world, &step));
        answers[frame] = game->is_checking ? sum_hits(game, &step) : (int64_t)step.pair_count;
    }
    game->is_checking = false;
}

#if defined(HAS_CHIPMUNK)
static cpBB box_of_ship(void *object) {
    const ship *s = object;
    return cpBBNew(s->at.x, s->at.y, s->at.x + s->sprite->width, s->at.y + s->sprite->height);
}

static cpCollisionID test_bullet(void *bullet, void *object, cpCollisionID id, void *input) {
    shooter *game = input;
    const hmk_vec *at = bullet;
    const ship *s = object;
    if (pygame.overlap(s->sprite->peer, game->peer_bullet, at->x - BULLET_RADIUS - s->at.x,
                       at->y - BULLET_RADIUS - s->at.y)) {
        game->answer += hit_signature(game, s, (at - game->positions) % (ptrdiff_t)game->count);
    }
    return id;
}

/* The hash holds only the ships and each bullet asks it, so the peer never pairs bullets either. */
static void shoot_with_chipmunk(void *input, int64_t *answers) {
    shooter *game = input;
    hmk_vec *at = game->positions;
    for (size_t frame = 0; frame < BULLET_FRAMES; frame++) {
        game->answer = 0;
        for (const hmk_vec *end = at + game->count; at < end; at++) {
            const cpBB box = cpBBNewForCircle(cpv(at->x, at->y), BULLET_RADIUS);
            cpSpatialIndexQuery(game->spatial_hash, at, box, test_bullet, game);
        }
        answers[frame] = game->answer;
    }
    game->is_checking = false;
}
#endif

static void race_shooter(const char *work, const char *input, shooter *game) {
    shooter peer = *game;
    contender c[] = {{.run = shoot_with_hitmask, .input = game}, {.input = &peer}};
    game->is_checking = peer.is_checking = true;
#if defined(HAS_CHIPMUNK)
    hmk_mask *bullet = NULL;
    must(hmk_mask_from_shape(hmk_circle_shape(0, 0, BULLET_RADIUS), NULL, &bullet));
    peer.peer_bullet = peer_mask_of(bullet);
    peer.spatial_hash = cpSpaceHashNew(SHIP_CELL, 1000, box_of_ship, NULL);
    for (size_t i = 0; i < SHIPS; i++) {
        cpSpatialIndexInsert(peer.spatial_hash, &peer.ships[i], i);
    }
    c[1].run = peer.peer_bullet ? shoot_with_chipmunk : NULL;
#endif
    race(work, c, 2, BULLET_FRAMES);
    report_times(work, input, c[0].nanoseconds, c[1].nanoseconds, 0);
#if defined(HAS_CHIPMUNK)
    cpSpatialIndexFree(peer.spatial_hash);
    hmk_mask_destroy(bullet);
    if (peer.peer_bullet) {
        pygame.free(peer.peer_bullet);
    }
#endif
}

void bench_bullets(void) {
    const hmk_rect screen = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    const hmk_rect pile = {950, 530, 20, 20};
    const struct {
        const char *work, *input;
        size_t count;
        hmk_rect area;
    } rows[] = {{"bullets", "50,000", 50000, screen},
                {"bullets", "10,000", 10000, screen},
                {"piled bullets", "10,000", 10000, pile}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (is_wanted(rows[i].work) && classes[0].count + classes[1].count > 0) {
            shooter game;
            make_shooter(&game, rows[i].count / (settings.only_checks ? 10 : 1), rows[i].area,
                         pile);
            race_shooter(rows[i].work, rows[i].input, &game);
            hmk_world_destroy(game.world);
            free(game.positions);
            free(game.bodies);
        }
    }
}
