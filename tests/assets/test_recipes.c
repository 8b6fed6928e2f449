#include "opened.h"

#include "assets/lint/advice.h"

#include <math.h>

static Recipe with_alpha(int32_t alpha, Recipe recipe) {
    recipe.alpha = alpha;
    return recipe;
}

static Recipe with_scale(double scale, Recipe recipe) {
    recipe.scale = scale;
    return recipe;
}

static Recipe with_stroke(Recipe recipe, hmk_vec from, hmk_vec to, int32_t radius, bool erase) {
    store_add_stroke(store, &recipe, (Stroke){NULL, from, to, radius, EVERY_FRAME, erase});
    return recipe;
}

static const hmk_mask *made(Recipe recipe) {
    return mask_of(open_with("a.png", recipe), 0);
}

TEST(the_threshold_and_the_key_decide_what_is_solid) {
    write_art("a.png", "m#76./mm1.#");
    assert_mask(made(RECIPE()), "###../##..#");
    assert_mask(made(with_alpha(120, RECIPE())), "####./##..#");
    assert_mask(made(with_alpha(0, RECIPE())), "#####/#####");
    assert_mask(made(RECIPE(.key_mode = KEY_CORNER)), ".##../....#");
    assert_mask(made(with_alpha(0, RECIPE(.key_mode = KEY_COLOR, .key = 0xFF00FF))), ".####/..###");
    write_art("b.png", ".#");
    assert_mask(mask_of(open_with("b.png", RECIPE(.key_mode = KEY_CORNER)), 0), ".#");
}

TEST(specks_go_and_holes_fill) {
    write_art("a.png", "###.#/#.#../###..");
    assert_mask(made(RECIPE(.specks = 1)), "###../#.#../###..");
    assert_mask(made(RECIPE(.holes = 1)), "###.#/###../###..");
}

TEST(flips_and_turns_keep_the_middle_and_scaling_keeps_the_origin) {
    write_art("a.png", "#.../####");
    assert_mask(made(RECIPE(.flip_x = true)), "...#/####");
    assert_rect(hmk_mask_extent(made(RECIPE(.flip_x = true, .flip_y = true))), 0, 0, 4, 2);
    assert_mask(made(RECIPE(.degrees = 90)), ".#/.#/.#/##");
    assert_rect(hmk_mask_extent(made(RECIPE(.degrees = 90))), 1, -1, 2, 4);
    assert_rect(hmk_mask_extent(made(with_scale(2, RECIPE()))), 0, 0, 8, 4);
    assert_rect(hmk_mask_extent(made(with_scale(2, RECIPE(.flip_x = true)))), 0, 0, 8, 4);
    assert_rect(hmk_mask_extent(made(with_scale(2, RECIPE(.degrees = 90)))), 2, -2, 4, 8);
    assert_rect(hmk_mask_extent(made(RECIPE(.degrees = 90, .has_pivot = true))), -2, 0, 2, 4);
    assert_mask(made(RECIPE(.flip_x = true, .degrees = 90)), "##/.#/.#/.#");
    assert_rect(hmk_mask_extent(made(with_scale(2, RECIPE(.grow = 1)))), -1, -1, 10, 6);
}

TEST(art_and_mask_agree_under_every_transform) {
    write_art("a.png", "m##.#/#.m#./###m#");
    for (int i = 0; i < 48; i++) {
        Recipe recipe = RECIPE(.key_mode = i % 5 ? KEY_CORNER : KEY_NONE, .degrees = 11.25 * i);
        recipe.scale = 1 + i % 4 * 0.75;
        recipe.flip_x = i % 3 == 1;
        Asset *asset = open_with("a.png", recipe);
        const Art *art = asset_art(asset, 0, NULL);
        hmk_rect area = hmk_mask_extent(mask_of(asset, 0));
        assert_rect(art->extent, area.x, area.y, area.w, area.h);
        for (int32_t at = 0; at < area.w * area.h; at++) {
            hmk_vec pixel = {area.x + at % area.w, area.y + area.h - 1 - at / area.w};
            bool solid = hmk_mask_get(mask_of(asset, 0), pixel);
            size_t offset = (size_t)(at / area.w) * art->pitch + (size_t)(at % area.w) * 4;
            assert_int_equal(art->rgba[offset + 3], solid ? 255 : 0);
            ArtPixel source = asset_pixel(asset, 0, pixel);
            assert_int_equal(solid,
                             source.alpha > 0 && !(recipe.key_mode && source.color == 0xFF00FF));
        }
    }
}

TEST(equal_things_are_shared) {
    write_art("a.png", "#.");
    Asset *plain = open_plain("a.png");
    assert_ptr_equal(open_with("a.png", RECIPE(.degrees = -0.0, .key = 7, .pivot = {1, 1})), plain);
    Asset *grown = open_with("a.png", with_alpha(3, RECIPE(.grow = 1)));
    assert_ptr_equal(asset_art(grown, 0, NULL), asset_art(plain, 9, NULL));
    assert_int_not_equal(asset_mask(grown, 0, NULL)->serial, asset_mask(plain, 0, NULL)->serial);
}

TEST(the_brush_draws_discs_along_a_line) {
    write_block("a.png", 7, 5, (hmk_rect){0});
    assert_mask(made(with_stroke(RECIPE(), (hmk_vec){0, 0}, (hmk_vec){6, 2}, 1, false)),
                "......./......./.....##/..###../##.....");
    assert_mask(made(with_stroke(RECIPE(), (hmk_vec){0, 4}, (hmk_vec){2, 0}, 1, false)),
                "#....../#....../.#...../.#...../..#....");
    Recipe wide = with_stroke(RECIPE(), (hmk_vec){-9, 2}, (hmk_vec){3, 2}, 2, false);
    assert_mask(made(wide), "......./#####../#####../#####../.......");
    assert_mask(made(with_stroke(wide, (hmk_vec){1, 2}, (hmk_vec){1, 2}, 0, true)),
                "......./#####../#.###../#####../.......");
    Recipe vast = with_stroke(RECIPE(), (hmk_vec){INT32_MIN, INT32_MIN},
                              (hmk_vec){INT32_MAX, INT32_MAX}, INT32_MAX, false);
    assert_int_equal(hmk_mask_count(made(vast)), 35);
    write_block("b.png", 41, 41, (hmk_rect){0});
    const hmk_mask *disc = mask_of(
        open_with("b.png", with_stroke(RECIPE(), (hmk_vec){20, 20}, (hmk_vec){20, 20}, 13, false)),
        0);
    for (int32_t at = 0; at < 41 * 41; at++) {
        hmk_vec pixel = {at % 41, at / 41};
        assert_int_equal(hmk_mask_get(disc, pixel),
                         pow(pixel.x - 20, 2) + pow(pixel.y - 20, 2) < 13 * 13);
    }
}

TEST(carrying_on_a_stroke_equals_painting_afresh) {
    write_block("a.png", 90, 40, (hmk_rect){0, 0, 90, 20});
    copy_file("a.png", "b.png");
    Recipe recipe = RECIPE(.grow = 1);
    for (int32_t i = 0; i < 300; i++) {
        recipe = with_stroke(recipe, (hmk_vec){i * 7 % 90, i * 11 % 40},
                             (hmk_vec){i * 13 % 90, i % 40}, 1 + i % 3, i % 2);
        made(recipe);
    }
    assert_true(hmk_mask_equal(made(recipe), mask_of(open_with("b.png", recipe), 0)));
}

TEST(a_stroke_can_belong_to_one_frame) {
    write_art("a.png", "####");
    Recipe recipe = RECIPE(.grid = {2, 1, 0, 0}, .flip_x = true);
    store_add_stroke(store, &recipe, (Stroke){.radius = 1, .frame = 1, .erase = true});
    assert_mask(mask_of(open_with("a.png", recipe), 0), "##");
    assert_mask(mask_of(open_with("a.png", recipe), 1), "#.");
}

TEST(a_mask_image_is_cut_like_the_art_or_serves_every_frame) {
    write_art("a.png", "####");
    write_art("same.png", "m##m");
    write_art("small.png", ".#");
    Asset *cut = open_with(
        "a.png", RECIPE(.grid = {2, 1, 0, 0}, .mask_image = "same.png", .key_mode = KEY_CORNER));
    assert_mask(mask_of(cut, 0), ".#");
    assert_mask(mask_of(cut, 1), "#.");
    assert_int_equal(asset_art(cut, 0, NULL)->rgba[3], 255);
    assert_mask(
        mask_of(open_with("a.png", RECIPE(.grid = {2, 1, 0, 0}, .mask_image = "small.png")), 1),
        ".#");
    assert_refused("a.png", RECIPE(.mask_image = "gone.png"), "a.png|mask image|gone.png");
}

TEST(frames_combine) {
    write_art("a.png", "##..#./.#..##");
    Asset *any = open_with("a.png", RECIPE(.grid = {3, 2, 0, 0}, .combine = COMBINE_UNION));
    assert_mask(mask_of(any, 1), "##./.##");
    assert_ptr_equal(mask_of(any, 0), mask_of(any, 1));
    assert_mask(made(RECIPE(.grid = {3, 2, 0, 0}, .combine = COMBINE_INTERSECTION)), ".#./.#.");
    assert_rect(
        hmk_mask_bounds(made(RECIPE(.grid = {3, 2, 0, 0}, .grow = 1, .combine = COMBINE_UNION))),
        -1, -1, 5, 4);
}

TEST(colliders_are_fitted_to_the_mask) {
    write_art("a.png", "..../.#../.##./....");
    Asset *asset = open_plain("a.png");
    hmk_shape shape;
    assert_true(asset_shape(asset, 0, COLLIDER_BOXES, &shape, NULL));
    assert_int_equal(shape.as.boxes.count, 2);
    assert_ptr_equal(asset_collider_pixels(asset, 0, COLLIDER_BOXES, NULL)->mask,
                     mask_of(asset, 0));
    assert_mask(asset_collider_pixels(asset, 0, COLLIDER_RECTANGLE, NULL)->mask, "##/##");
    assert_int_equal(hmk_overlap_count(asset_collider_pixels(asset, 0, COLLIDER_CIRCLE, NULL)->mask,
                                       (hmk_vec){0, 0}, mask_of(asset, 0), (hmk_vec){0, 0}),
                     3);
    write_block("long.png", 30000, 1, (hmk_rect){0, 0, 30000, 1});
    Failure failure = {0};
    assert_null(asset_collider_pixels(open_plain("long.png"), 0, COLLIDER_CIRCLE, &failure));
    assert_says(failure.text, "limit");
}

TEST(what_would_explode_is_refused) {
    write_art("a.png", "####/####");
    assert_refused("a.png", with_scale(20000, RECIPE()), "a.png|limit|32,767");
    assert_refused("a.png", RECIPE(.grow = 6000), "12004 x 12002|limit");
    assert_refused("a.png", with_scale(NAN, RECIPE()), "scale|limits");
    assert_refused("a.png", RECIPE(.degrees = INFINITY), "rotate|limits");
    assert_refused("a.png", RECIPE(.grid = {1, 1, 0, 0}, .grow = 4000, .combine = COMBINE_UNION),
                   "together|limit");
    Recipe vast = with_scale(20000, RECIPE());
    Asset *asset = open_with("a.png", vast);
    hmk_shape shape;
    assert_null(asset_art(asset, 0, NULL));
    Tag all = asset_tag(asset, NULL);
    assert_false(asset_check_frames(asset, &all, NULL));
    assert_false(asset_shape(asset, 0, COLLIDER_CIRCLE, &shape, NULL));
    assert_null(asset_collider_pixels(asset, 0, COLLIDER_CIRCLE, NULL));
}

static void assert_advice_mends(const char *art, Recipe recipe, const char *words) {
    static int serial;
    char path[16];
    snprintf(path, sizeof path, "%d.png", serial++);
    write_art(path, art);
    Advice advice = asset_advice(open_with(path, recipe), 0);
    char line[ADVICE_LINE_SIZE];
    advice_to_line(&advice, line, sizeof line);
    assert_says(line, words);
    assert_string_equal(asset_advice(open_with(path, recipe), 0).text, advice.text);
    assert_int_equal(asset_advice(open_with(path, advice.fixed), 0).kind,
                     *advice.fix_label ? ADVICE_NONE : advice.kind);
}

TEST(advice_names_the_cause_and_its_fix_works) {
    assert_advice_mends(".24", RECIPE(), "empty|highest alpha is 80|--alpha 40");
    assert_advice_mends("...", RECIPE(), "empty|transparent");
    assert_advice_mends(".##", RECIPE(.grow = -1), "empty|--grow 0");
    assert_advice_mends(".##", RECIPE(.specks = 2), "empty|--specks 0");
    assert_advice_mends("m.m", RECIPE(.key_mode = KEY_CORNER), "empty|--key none");
    assert_advice_mends("#...#.", RECIPE(.grid = {3, 1, 0, 0}, .combine = COMBINE_INTERSECTION),
                        "--combine union");
    assert_advice_mends("#......./......../......../........", with_scale(0.25, RECIPE()),
                        "--keep-thin");
    assert_advice_mends("#..", with_stroke(RECIPE(), (hmk_vec){0, 0}, (hmk_vec){0, 0}, 1, true),
                        "erased");
    assert_advice_mends(".....#/......",
                        RECIPE(.grid = {3, 2, 0, 0}, .combine = COMBINE_UNION, .grow = -1),
                        "--grow 0");
    assert_advice_mends("....", RECIPE(.grid = {2, 1, 0, 0}, .combine = COMBINE_UNION), "empty");
    assert_advice_mends("m##", RECIPE(), "fully solid|--key corner");
    assert_advice_mends("7##", RECIPE(), "fully solid|lowest alpha is 140");
    assert_advice_mends("###", RECIPE(.key_mode = KEY_COLOR), "no pixel has the key");
    assert_advice_mends("###/#.#/###", RECIPE(.holes = 1), "fully solid");
}

static bool cancel(const char *label, int64_t done, int64_t total, void *user) {
    (void)user;
    assert_true(*label && done <= total);
    return false;
}

TEST(cancelled_work_can_be_done_later) {
    write_block("a.png", 4, 200, (hmk_rect){0, 0, 1, 200});
    host.progress = (Progress){cancel, NULL};
    assert_refused("a.png", RECIPE(), "cancelled");
    host.progress = (Progress){NULL, NULL};
    Asset *turned = open_with("a.png", RECIPE(.flip_x = true));
    host.progress = (Progress){cancel, NULL};
    Failure failure = {0};
    assert_null(asset_art(turned, 0, &failure));
    assert_true(failure.cancelled);
    assert_refused("a.png", with_alpha(0, RECIPE()), "cancelled");
    assert_refused("a.png", RECIPE(.grid = {4, 4, 0, 0}, .combine = COMBINE_UNION), "cancelled");
    host.progress = (Progress){NULL, NULL};
    assert_non_null(asset_art(turned, 0, NULL));
}

TEST(each_axis_can_have_its_own_scale) {
    write_art("a.png", "#./##");
    Asset *tall = open_with("a.png", RECIPE(.scale_y = 2));
    assert_mask(mask_of(tall, 0), "#./#./##/##");
    assert_int_equal(asset_frame_info(tall, 0).art_height, 4);
    /* The factors are along the art's own axes, and its middle lands where they alone put it. */
    Asset *turned = open_with("a.png", RECIPE(.scale_y = 2, .degrees = 90));
    assert_mask(mask_of(turned, 0), "..##/####");
    assert_rect(hmk_mask_extent(mask_of(turned, 0)), -1, 1, 4, 2);
    const Art *art = asset_art(turned, 0, NULL);
    assert_rect(art->extent, -1, 1, 4, 2);
    for (size_t i = 0; i < 8; i++) {
        assert_int_equal(art->rgba[i * 4 + 3], i < 2 ? 0 : 255);
    }
    assert_ptr_equal(open_with("a.png", with_scale(3, RECIPE(.scale_y = 3))),
                     open_with("a.png", with_scale(3, RECIPE())));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(the_threshold_and_the_key_decide_what_is_solid),
        WITH_STORE(specks_go_and_holes_fill),
        WITH_STORE(flips_and_turns_keep_the_middle_and_scaling_keeps_the_origin),
        WITH_STORE(art_and_mask_agree_under_every_transform),
        WITH_STORE(equal_things_are_shared),
        WITH_STORE(the_brush_draws_discs_along_a_line),
        WITH_STORE(carrying_on_a_stroke_equals_painting_afresh),
        WITH_STORE(a_stroke_can_belong_to_one_frame),
        WITH_STORE(a_mask_image_is_cut_like_the_art_or_serves_every_frame),
        WITH_STORE(frames_combine),
        WITH_STORE(colliders_are_fitted_to_the_mask),
        WITH_STORE(what_would_explode_is_refused),
        WITH_STORE(advice_names_the_cause_and_its_fix_works),
        WITH_STORE(cancelled_work_can_be_done_later),
        WITH_STORE(each_axis_can_have_its_own_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
