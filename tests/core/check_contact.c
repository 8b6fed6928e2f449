#include "check.h"
#include "model.h"

#include <math.h>

static void contacts_match_the_model(void) {
    for (int round = 0; round < 1500; round++) {
        owned_shape a;
        owned_shape b;
        random_shape(&a, round % 10 ? 20 : 100);
        random_shape(&b, round % 20 ? 20 : 100);
        const hmk_vec a_at = random_vec(500);
        const hmk_vec b_at = plus(a_at, random_vec(8));
        const hmk_contact_result contact = hmk_shape_contact(a.shape, a_at, b.shape, b_at);
        const model_overlap model = model_shared(a.shape, a_at, b.shape, b_at);
        CHECK_EQUAL(contact.hit, hmk_shape_overlaps(a.shape, a_at, b.shape, b_at));
        CHECK_EQUAL(contact.count, model.count);
        CHECK_NEAR(hypot(contact.normal.x, contact.normal.y), contact.hit, 1e-12);
        if (model.count > 0) {
            const double smaller = fmin((double)model_shared(a.shape, a_at, a.shape, a_at).count,
                                        (double)model_shared(b.shape, a_at, b.shape, a_at).count);
            CHECK_RECT(contact.bounds, model.bounds);
            CHECK_NEAR(contact.centroid.x, model.centroid.x, 1e-6);
            CHECK_NEAR(contact.centroid.y, model.centroid.y, 1e-6);
            CHECK_NEAR(contact.coverage, (double)model.count / smaller, 1e-12);
        }
        hmk_mask_destroy(a.mask);
        hmk_mask_destroy(b.mask);
    }
}

static hmk_separation_result model_separation(hmk_shape a, hmk_shape b, hmk_vec at, int32_t reach) {
    hmk_separation_result best = {ORIGIN, true};
    int32_t best_square = reach * reach;
    FOR_PIXELS(move, widened(rect(0, 0, 1, 1), reach)) {
        const int32_t square = move.x * move.x + move.y * move.y;
        if (square <= best_square && !hmk_shape_overlaps(a, ORIGIN, b, plus(at, move))) {
            best = (hmk_separation_result){move, false};
            best_square = square;
        }
    }
    return best;
}

static void separations_match_a_full_search(void) {
    for (int round = 0; round < 700; round++) {
        const bool is_large = round % 20 == 0;
        owned_shape a;
        owned_shape b;
        random_shape(&a, is_large ? 200 : 30);
        random_shape(&b, is_large ? 120 : 20);
        const hmk_vec at = random_vec(6);
        const int32_t reach = random_between(1, is_large ? 100 : 30);
        const hmk_separation_result got = hmk_shape_separation(a.shape, ORIGIN, b.shape, at, reach);
        const hmk_separation_result model = model_separation(a.shape, b.shape, at, reach);
        CHECK_EQUAL(got.stuck, model.stuck);
        CHECK_VEC(got.move, model.move);
        hmk_mask_destroy(a.mask);
        hmk_mask_destroy(b.mask);
    }
}

/* The normal and the centroid, from counts and pixels alone. */
static void check_contact_sums(hmk_shape a, hmk_shape b, hmk_vec at) {
    static const int probes[][3] = {{1, 0, 2}, {0, 1, 2}, {1, 1, 1},  {1, -1, 1},
                                    {2, 1, 1}, {1, 2, 1}, {2, -1, 1}, {1, -2, 1}};
    const model_overlap model = model_shared(a, ORIGIN, b, at);
    const hmk_contact_result contact = hmk_shape_contact(a, ORIGIN, b, at);
    CHECK_EQUAL(contact.count, model.count);
    if (model.count == 0) {
        return;
    }
    CHECK_RECT(contact.bounds, model.bounds);
    CHECK_NEAR(contact.centroid.x, model.centroid.x, 1e-6);
    CHECK_NEAR(contact.centroid.y, model.centroid.y, 1e-6);
    hmk_vecf fall = {0, 0};
    for (int i = 0; i < 8; i++) {
        const hmk_vec by = {probes[i][0], probes[i][1]};
        const int64_t drop = hmk_shape_overlap_count(a, ORIGIN, b, minus(at, by)) -
                             hmk_shape_overlap_count(a, ORIGIN, b, plus(at, by));
        fall.x += (double)(drop * probes[i][2] * by.x);
        fall.y += (double)(drop * probes[i][2] * by.y);
    }
    const double length = hypot(fall.x, fall.y);
    CHECK_NEAR(contact.normal.x * length, fall.x, 1e-6);
    CHECK_NEAR(contact.normal.y * length, fall.y, 1e-6);
}

static void the_normal_is_the_fall_of_the_count(void) {
    for (int round = 0; round < 300; round++) {
        owned_shape other;
        random_shape(&other, round % 6 ? 30 : 280);
        hmk_mask *mask =
            round % 50 ? random_mask(round % 3 ? 40 : 280) : random_mask_sized(3200, 50);
        check_contact_sums(hmk_mask_shape(mask), other.shape, random_vec(20));
        check_contact_sums(other.shape, hmk_mask_shape(mask), random_vec(20));
        check_contact_sums(hmk_mask_shape(mask), hmk_mask_shape(mask), random_vec(20));
        check_contact_sums(hmk_rect_shape(0, 0, 9, 14), hmk_rect_shape(0, 0, 1 + round % 20, 5),
                           random_vec(9));
        hmk_mask_destroy(mask);
        hmk_mask_destroy(other.mask);
    }
}

/* Their solid middles are summed without a look at the bits. */
static void wide_overlaps_with_holes_are_summed_exactly(void) {
    for (int round = 0; round < 12; round++) {
        hmk_mask *masks[2];
        for (int i = 0; i < 2; i++) {
            const int32_t width = random_between(200, 330);
            masks[i] = mask_of((round >> i) % 2 ? hmk_circle_shape(0, 0, width / 2)
                                                : hmk_rect_shape(-width / 2, -50, width, 100));
            const hmk_shape hole = hmk_circle_shape(0, 0, random_between(0, 12));
            hmk_mask_erase(masks[i], ORIGIN, hole, random_vec(60));
        }
        check_contact_sums(hmk_mask_shape(masks[0]), hmk_mask_shape(masks[1]),
                           random_vec(round % 3 ? 40 : 3));
        hmk_mask_destroy(masks[0]);
        hmk_mask_destroy(masks[1]);
    }
}

static void a_disc_finds_the_normal_of_a_slope(void) {
    hmk_mask *disc = mask_of(hmk_circle_shape(0, 0, 8));
    double total = 0;
    int samples = 0;
    for (int degrees = 0; degrees <= 60; degrees++) {
        hmk_mask *ground = slope_mask(100, 230, 30, degrees);
        for (int32_t x = 40; x < 60; x += 3) {
            const hmk_vec rest = hmk_sweep(ground, ORIGIN, disc, vec(x, 220), vec(x, 0)).position;
            for (int32_t depth = 1; depth <= 8; depth++, samples++) {
                const hmk_vecf normal =
                    hmk_contact(ground, ORIGIN, disc, vec(x, rest.y - depth)).normal;
                const double error = fabs(atan2(-normal.x, normal.y) / DEGREE - degrees);
                CHECK(error <= 8);
                total += error;
                CHECK(degrees != 45 ||
                      (fabs(normal.x + 0.71) < 0.01 && fabs(normal.y - 0.71) < 0.01));
            }
        }
        hmk_mask_destroy(ground);
    }
    CHECK(total / samples <= 2);
    hmk_mask_destroy(disc);
}

static void buried_and_astride_sprites_are_led_out(void) {
    hmk_mask *ground = mask_of(hmk_rect_shape(0, 0, 2000, 300));
    hmk_mask *wall = mask_of(hmk_rect_shape(0, -100, 1, 200));
    hmk_mask *box = mask_of(hmk_rect_shape(0, 0, 20, 20));
    hmk_vecf normal = hmk_contact(ground, ORIGIN, box, vec(900, 200)).normal;
    CHECK(normal.x == 0 && normal.y == 1);
    normal = hmk_contact(box, vec(900, 200), ground, ORIGIN).normal;
    CHECK(normal.x == 0 && normal.y == -1);
    normal = hmk_contact(wall, ORIGIN, box, vec(-13, 0)).normal;
    CHECK(normal.x == -1 && normal.y == 0);
    CHECK_VEC(hmk_separation(ground, ORIGIN, box, vec(900, 200), 100).move, vec(0, 100));
    CHECK(hmk_separation(ground, ORIGIN, box, vec(900, 200), 99).stuck);
    hmk_mask_destroy(ground);
    hmk_mask_destroy(wall);
    hmk_mask_destroy(box);
}

const check_case contact_checks[] = {CHECK_CASE(contacts_match_the_model),
                                     CHECK_CASE(separations_match_a_full_search),
                                     CHECK_CASE(the_normal_is_the_fall_of_the_count),
                                     CHECK_CASE(wide_overlaps_with_holes_are_summed_exactly),
                                     CHECK_CASE(a_disc_finds_the_normal_of_a_slope),
                                     CHECK_CASE(buried_and_astride_sprites_are_led_out),
                                     {0}};
