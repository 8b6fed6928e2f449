/* Gliding: a body that is pressed against a wall keeps the part of its velocity along that wall.
 *
 * A slanting wall is a staircase. The free places that touch it make a chain, with one link for
 * each pixel along the wall's longer axis:
 *
 *   . . . . o o      o  the links
 *   . . o o # #      #  blocked places
 *   o o # # # #
 *
 * The body goes from link to link, at the speed of its velocity projected onto the wall. It takes a
 * link only if that gains ground in the direction of its velocity, so in a corner it comes to rest
 * and does not shake. */
#include "core/motion/glide.h"

#include "core/motion/nudge.h"
#include "core/query/sweep.h"

enum {
    MOST_LINKS_TO_GAIN = 16,
    MOST_ROUGHNESS = 2 /* pixels that a wall may stand out from one link to the next */
};

/* How a body goes on from a place. */
typedef struct {
    wide_vec velocity;
    wide_vec link; /* the move to the next link; zero if it is free, or at rest */
    bool is_pressed;
} glide_course;

/* A vector with its shorter component set to zero. */
static wide_vec longer_part(wide_vec vec) {
    return abs64(vec.x) >= abs64(vec.y) ? (wide_vec){vec.x, 0} : (wide_vec){0, vec.y};
}

static wide_vec along_wall(wide_vec velocity, wide_vec normal) {
    const wide_vec tangent = quarter_turned(normal);
    return vec_share(tangent, vec_dot(velocity, tangent), vec_dot(tangent, tangent));
}

/* The move to the next link, or zero if there is none. It is one pixel along the wall's longer
 * axis, and as far out as the wall stands, or one pixel in where the wall recedes. */
static wide_vec next_link(const moving_body *body, wide_vec at, wide_vec normal,
                          wide_vec velocity) {
    const wide_vec step = signs_of(longer_part(along_wall(velocity, normal)));
    const wide_vec across = quarter_turned(step);
    const wide_vec outwards = vec_times(across, sign64(vec_dot(normal, across)));
    const wide_vec inwards = vec_times(outwards, -1);
    const int64_t rise =
        vec_is_zero(outwards) ? -1 : hmki_sidestep(body, at, step, outwards, MOST_ROUGHNESS);
    if (rise < 0) {
        return (wide_vec){0, 0};
    }
    const wide_vec link = vec_plus(step, vec_times(outwards, rise));
    const wide_vec closer = vec_plus(link, inwards);
    const bool wall_recedes = rise == 0 && vec_dot(velocity, inwards) > 0 &&
                              !hmki_is_blocked(body, vec_plus(at, link), inwards) &&
                              hmki_is_blocked(body, vec_plus(at, closer), inwards);
    return wall_recedes ? closer : link;
}

/* The velocity without those of its components that are blocked here. */
static wide_vec unblocked_part(const moving_body *body, wide_vec at, wide_vec velocity) {
    const wide_vec signs = signs_of(velocity);
    return (wide_vec){
        signs.x != 0 && hmki_is_blocked(body, at, (wide_vec){signs.x, 0}) ? 0 : velocity.x,
        signs.y != 0 && hmki_is_blocked(body, at, (wide_vec){0, signs.y}) ? 0 : velocity.y};
}

/* Looks for a wall ahead, and then to each side. The sides matter because a wall at a shallow angle
 * blocks nothing ahead while the body is between two of its stairs. */
static glide_course course_from(const moving_body *body, wide_vec at, wide_vec velocity) {
    const wide_vec ahead = signs_of(longer_part(velocity));
    const wide_vec left = quarter_turned(ahead);
    const int64_t leaning = vec_dot(velocity, left) < 0 ? -1 : 1;
    const wide_vec sides[] = {ahead, vec_times(left, leaning), vec_times(left, -leaning)};
    bool is_stopped = false;
    for (int i = 0; i < 3; i++) {
        if (!hmki_is_blocked(body, at, sides[i])) {
            continue;
        }
        const wide_vec normal = hmki_blocking_normal(body, at, sides[i]);
        if (vec_dot(velocity, normal) >= 0) {
            continue;
        }
        const wide_vec link = next_link(body, at, normal, velocity);
        if (!vec_is_zero(link)) {
            return (glide_course){longer_part(along_wall(velocity, normal)), link, true};
        }
        is_stopped |= vec_dot(velocity, sides[i]) > 0;
    }
    const wide_vec unblocked = is_stopped ? (wide_vec){0, 0} : unblocked_part(body, at, velocity);
    return (glide_course){unblocked, {0, 0}, !vec_is_zero(vec_minus(unblocked, velocity))};
}

/* Whether a link gains ground along the velocity, at once or with the links after it. Free moves
 * always gain, so a body that takes only such links can never go round in a circle. */
static bool gains_ground(const moving_body *body, wide_vec at, wide_vec link, wide_vec velocity) {
    wide_vec travel = link;
    for (int links = 1; vec_dot(travel, velocity) <= 0; links++) {
        if (links == MOST_LINKS_TO_GAIN || vec_is_zero(link)) {
            return false;
        }
        link = course_from(body, vec_plus(at, travel), velocity).link;
        travel = vec_plus(travel, link);
    }
    return true;
}

bool hmki_would_glide(const moving_body *body, wide_vec at, wide_vec force) {
    const glide_course course = course_from(body, at, force);
    return vec_is_zero(course.link) ? !vec_is_zero(course.velocity)
                                    : gains_ground(body, at, course.link, force);
}

/* The nudge round a corner that blocks the velocity's longer part, or zero. It never goes against
 * the shorter part, which would pull the body back round a corner that it has just passed. */
static wide_vec way_round_corner(const moving_body *body, wide_vec at, wide_vec velocity,
                                 int64_t reach) {
    const wide_vec none = {0, 0};
    const wide_vec ahead = signs_of(longer_part(velocity));
    if (reach == 0 || !hmki_is_blocked(body, at, ahead)) {
        return none;
    }
    const wide_vec normal = hmki_blocking_normal(body, at, ahead);
    const wide_vec nudge = hmki_nudge(body, at, ahead, velocity, reach);
    /* Each stair of a slanting wall looks like a corner. Nudging round those would be faster than
     * gliding should be. */
    const bool is_slanting =
        vec_dot(normal, nudge) > 0 && hmki_is_blocked(body, vec_plus(at, vec_plus(nudge, ahead)),
                                                      vec_times(ahead, MOST_ROUGHNESS));
    return vec_is_zero(nudge) || is_slanting || vec_dot(nudge, velocity) < 0
               ? none
               : vec_plus(nudge, ahead);
}

static glide_course choose_course(const moving_body *body, wide_vec at, wide_vec velocity) {
    const glide_course course = course_from(body, at, velocity);
    if (!vec_is_zero(course.link) && !gains_ground(body, at, course.link, velocity)) {
        return (glide_course){.is_pressed = true};
    }
    return course;
}

/* A glide so far. */
typedef struct {
    traveller going;
    int64_t nudge; /* how much of it is left */
    bool was_pressed;
    bool may_shove;
} glide_state;

/* Goes on to the next pixel or link. Returns the unit move across the border, or zero if the time
 * ran out first. */
static wide_vec glide_on(const moving_body *body, glide_state *state, wide_vec velocity) {
    traveller *going = &state->going;
    const wide_vec round_corner = way_round_corner(body, going->at, velocity, state->nudge);
    glide_course course = {longer_part(velocity), round_corner, false};
    if (vec_is_zero(round_corner)) {
        course = choose_course(body, going->at, velocity);
    }
    state->was_pressed |= course.is_pressed;
    const wide_vec step = hmki_travel_to_border(going, course.velocity);
    cross_border(going, step);
    if (!vec_is_zero(step) && !vec_is_zero(course.link)) {
        going->at = vec_plus(going->at, vec_minus(course.link, step));
        state->nudge -= max64(path_length(round_corner) - 1, 0);
    }
    return step;
}

/* Glides as if only fixed things were there, and shoves the others away. If they will not go, they
 * are walls for the rest of the glide. Going back and forth between the two views could circle. */
static wide_vec shove_on(const moving_body *body, glide_state *state, wide_vec velocity) {
    const moving_body alone = among_fixed(body);
    glide_state ahead = *state;
    const wide_vec step = glide_on(&alone, &ahead, velocity);
    const wide_vec at = state->going.at;
    const wide_vec move = vec_minus(ahead.going.at, at);
    if (hmki_is_blocked(body, at, move) &&
        !body->shover->shove(body->shover->state, at, move, step, false)) {
        state->may_shove = false;
        return glide_on(body, state, velocity);
    }
    *state = ahead;
    return step;
}

bool hmki_glide(const moving_body *body, traveller *going, wide_vec velocity, int64_t nudge) {
    glide_state state = {*going, nudge, false, true};
    for (wide_vec step = velocity; !vec_is_zero(step);) {
        step = body->shover && state.may_shove ? shove_on(body, &state, velocity)
                                               : glide_on(body, &state, velocity);
    }
    *going = state.going;
    return state.was_pressed;
}
