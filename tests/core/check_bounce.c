/* Balls that bounce, slide and come to rest. */
#include "stage.h"
#include "trace.h"

#include <math.h>

static hmk_ball falling_ball(const stage *on, double restitution, double friction) {
    return (hmk_ball){
        .gravity = {0, -0.25 * on->up}, .restitution = restitution, .friction = friction};
}

static int steps_to_rest(stage *on, hmk_body body, hmk_ball *ball, int most) {
    int steps = 0;
    do {
        CHECK_OK(hmk_world_bounce(on->world, body, ball, &on->options));
    } while (++steps < most && !ball->at_rest);
    return steps;
}

STAGED_CHECK(a_ball_rebounds_by_its_restitution_and_rests) {
    const hmk_body floor = add_ledge(on, rect(-500, -1, 1000, 1));
    const hmk_body body = add_body(on, hmk_circle_shape(0, 0, 4), ORIGIN, ACTORS, ORIGIN);
    for (int tenths = 0; tenths <= 10; tenths++) {
        hmk_ball ball = falling_ball(on, tenths / 10.0, 0.5);
        put_at(on, body, 0, 204);
        while (ball.impact == 0) {
            steps_to_rest(on, body, &ball, 1);
        }
        CHECK(ball.hit.body == floor && ball.hit.sweep.normal.y == on->up);
        CHECK_NEAR(ball.impact, 10, 0.3);
        while (ball.velocity.y * on->up > 0) {
            steps_to_rest(on, body, &ball, 1);
        }
        CHECK_NEAR(place_of(on, body).y - 4, 2 * tenths * tenths, 2);
        CHECK_EQUAL(steps_to_rest(on, body, &ball, 1000) < 1000, tenths < 10);
        CHECK(tenths == 10 || (ball.velocity.y == 0 && place_of(on, body).y == 4));
    }
}

STAGED_CHECK(friction_stops_a_ball_and_holds_it_on_a_slope) {
    const hmk_body floor = add_solid(on, rect(-500, -8, 1000, 8));
    const hmk_body body = add_body(on, hmk_circle_shape(0, 0, 4), vec(0, 4), ACTORS, ORIGIN);
    hmk_ball ball = falling_ball(on, 0.5, 0.2);
    ball.velocity.x = 4;
    CHECK(steps_to_rest(on, body, &ball, 200) < 200);
    CHECK_NEAR(ball.at.x, 160, 10); /* v^2 / (2 mu g) */
    CHECK_OK(hmk_world_remove(on->world, floor));
    add_body(on, staged_mask(on, slope_mask(400, 300, 10, 30)), ORIGIN, SOLIDS, ORIGIN);
    put_at(on, body, 300, 200);
    ball.friction = 0.8;
    CHECK(steps_to_rest(on, body, &ball, 100) < 100);
    const hmk_vec rest = ball.at;
    CHECK(rest.x > 280 && steps_to_rest(on, body, &ball, 9) == 1);
    ball.friction = 0.1;
    CHECK(steps_to_rest(on, body, &ball, 30) == 30 && ball.at.x < rest.x - 25);
}

STAGED_CHECK(a_ball_without_gravity_keeps_its_speed_between_the_edges) {
    const hmk_body body = add_body(on, hmk_rect_shape(0, 0, 4, 4), ORIGIN, ACTORS, ORIGIN);
    hmk_ball ball = {.velocity = {130, -7.5}, .restitution = 1};
    on->options.edges = rect(-10, -20, 20, 40);
    CHECK_EQUAL(steps_to_rest(on, body, &ball, 100), 100);
    CHECK(fabs(ball.velocity.x) == 130 && fabs(ball.velocity.y) == 7.5);
    CHECK(ball.hit.sweep.hit && ball.hit.body == 0 && ball.impact == 130);
    add_solid(on, rect(-500, -500, 1000, 1000));
    const hmk_vec at = ball.at;
    steps_to_rest(on, body, &ball, 1);
    CHECK(ball.stuck && !ball.at_rest && ball.at.x == at.x);
    const hmk_ball bad[] = {{.velocity.x = NAN},
                            {.gravity.y = 1e9},
                            {.restitution = 1.5},
                            {.friction = -1},
                            {.reserved[3] = 1}};
    for (int i = 0; i < 5; i++) {
        ball = bad[i];
        CHECK_EQUAL(hmk_world_bounce(on->world, body, &ball, NULL), HMK_ERROR_ARGUMENT);
    }
    CHECK_EQUAL(hmk_world_bounce(on->world, 0, &(hmk_ball){0}, NULL), HMK_ERROR_NOT_FOUND);
}

static run_trace ball_trace;

static void drop_balls(stage *on) {
    hmk_mask *ground = NULL;
    CHECK_OK(hmk_mask_create(400, 120, NULL, &ground));
    for (int32_t x = 0, quarters = 200, slope = 0; x < 400; x++) {
        slope = x % 16 == 0 ? random_between(-6, 6) - (quarters - 200) / 40 : slope;
        quarters += slope;
        hmk_mask_draw(ground, ORIGIN, hmk_rect_shape(x, 0, 1, quarters / 4 + random_between(0, 2)),
                      ORIGIN);
    }
    const hmk_body hills = add_body(on, staged_mask(on, ground), ORIGIN, SOLIDS, ORIGIN);
    on->options.edges = rect(0, -1000, 400, 2000);
    trace_add(&ball_trace, "Where each ball comes to rest with y %s, four balls to a line.\n",
              on->up > 0 ? "up" : "down");
    for (int i = 0; i < 60; i++) {
        const hmk_body body = add_body(on, hmk_circle_shape(0, 0, 1 + i % 6),
                                       vec(random_between(10, 390), 200), ACTORS, ORIGIN);
        hmk_ball ball = falling_ball(on, i % 5 / 5.0 + 0.125, i / 5 % 4 * 0.25);
        ball.velocity.x = random_between(-12, 12) / 4.0;
        /* A pinned ball would still be there after a hard hit. */
        for (int steps = 0; !ball.at_rest; steps++) {
            const hmk_vec from = ball.at;
            const double speed = fabs(ball.velocity.x) + fabs(ball.velocity.y);
            steps_to_rest(on, body, &ball, 1);
            CHECK(speed < 3 || ball.impact > 0 || from.x != ball.at.x || from.y != ball.at.y);
            CHECK(steps < 6000 && !bodies_overlap(on, body, hills));
        }
        CHECK(hmk_world_cast(on->world, body, oriented(on, vec(0, -1)), NULL).body == hills);
        trace_add(&ball_trace, "%5d: %3d %3d%s", i, ball.at.x, ball.at.y, i % 4 == 3 ? "\n" : "  ");
        CHECK_OK(hmk_world_remove(on->world, body));
    }
}

static void balls_on_rough_ground_come_to_rest(void) {
    random_seed(11);
    ball_trace.length = 0;
    each_way_up(drop_balls);
    CHECK(trace_matches(&ball_trace, "balls"));
}

const check_case bounce_checks[] = {
    CHECK_CASE(a_ball_rebounds_by_its_restitution_and_rests),
    CHECK_CASE(friction_stops_a_ball_and_holds_it_on_a_slope),
    CHECK_CASE(a_ball_without_gravity_keeps_its_speed_between_the_edges),
    CHECK_CASE(balls_on_rough_ground_come_to_rest),
    {0}};
