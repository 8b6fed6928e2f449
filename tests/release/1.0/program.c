/* A game's use of the library, written against 1.0.0. */
#include "heart.h.in"

#include <hitmask/hitmask.h>
#include <stdio.h>
#include <stdlib.h>

static const hmk_vec origin = {0, 0};

static void must(hmk_status status) {
    if (status != HMK_OK) {
        printf("%s\n", hmk_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static void print_mask(const char *name, const hmk_mask *mask) {
    const hmk_rect extent = hmk_mask_extent(mask);
    uint32_t words[1024];
    uint32_t hash = 0;
    const size_t count = hmk_mask_to_rows(mask, words, 1024);
    must(count <= 1024 ? HMK_OK : HMK_ERROR_TOO_LARGE);
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ words[i]) * 16777619;
    }
    printf("%s: %dx%d at %d,%d, %d solid, %08x\n", name, extent.w, extent.h, extent.x, extent.y,
           (int)hmk_mask_count(mask), (unsigned)hash);
}

static void print_new_mask(const char *name, hmk_status status, hmk_mask **mask) {
    must(status);
    print_mask(name, *mask);
    hmk_mask_destroy(*mask);
}

static void read_pack(const char *path, bool y_down) {
    hmk_pack *pack = NULL;
    must(hmk_pack_from_file(path, &(hmk_mask_options){.y_down = y_down}, &pack));
    for (size_t i = 0; i < hmk_pack_count(pack); i++) {
        const hmk_frame *frame = hmk_pack_frame(pack, i);
        printf("%d ms, %d high, ", frame->duration_ms, frame->art_height);
        print_mask(frame->name, hmk_pack_find(pack, frame->name)->mask);
    }
    hmk_pack_destroy(pack);
}

static void write_pack(const hmk_mask *heart) {
    const hmk_frame frame = {"heart", heart, 12, 80};
    uint8_t *bytes = NULL;
    size_t size = 0;
    must(hmk_pack_encode(&frame, 1, NULL, &bytes, &size));
    printf("encoded: version %d, %d bytes, ending in %d\n", bytes[8], (int)size, bytes[size - 1]);
    hmk_free(bytes);
}

static void make_masks(const hmk_mask *heart) {
    const hmk_transform turn = {.flip_y = true,
                                .keep_thin = true,
                                .scale = 1.5,
                                .degrees = 33,
                                .pivot = {4, 2.5},
                                .shift = {1, -1}};
    hmk_mask *made = NULL;
    print_new_mask("turned", hmk_mask_transform(heart, &turn, &made), &made);
    print_new_mask("grown", hmk_mask_grow(heart, 3, &made), &made);
    print_new_mask("cropped", hmk_mask_crop(heart, (hmk_rect){2, 2, 6, 20}, &made), &made);
    print_new_mask("shared", hmk_overlap_mask(heart, origin, heart, (hmk_vec){3, 2}, &made), &made);
    print_new_mask("map", hmk_collision_map(heart, heart, &made), &made);
    must(hmk_mask_from_shape(hmk_circle_shape(0, 0, 12), NULL, &made));
    const hmk_change change =
        hmk_mask_erase(made, origin, hmk_mask_shape(heart), (hmk_vec){-6, -6});
    hmk_outline *outlines = NULL;
    hmk_rect *boxes = NULL;
    size_t outline_count = 0;
    size_t box_count = 0;
    must(hmk_mask_outlines(made, 0, &outlines, &outline_count));
    must(hmk_mask_boxes(made, &boxes, &box_count));
    printf("dug %d: %d outlines, the first of %d points, %d boxes, radius %d\n", (int)change.count,
           (int)outline_count, (int)outlines[0].count, (int)box_count,
           hmk_mask_circle(made).radius);
    hmk_free(outlines);
    hmk_free(boxes);
    print_new_mask("filled", hmk_mask_fill_holes(made, INT64_MAX), &made);
}

static void ask_about_a_pair(const hmk_mask *heart) {
    const hmk_vec at = {5, -3};
    const hmk_contact_result contact = hmk_contact(heart, origin, heart, at);
    const hmk_vec out = hmk_separation(heart, origin, heart, at, 0).move;
    printf("contact: %d, %d, %.3f, at %.2f,%.2f, towards %.3f,%.3f, out by %d,%d\n",
           hmk_overlaps(heart, origin, heart, at), (int)contact.count, contact.coverage,
           contact.centroid.x, contact.centroid.y, contact.normal.x, contact.normal.y, out.x,
           out.y);
    const hmk_sweep_result shot =
        hmk_sweep(heart, origin, heart, (hmk_vec){-60, 25}, (hmk_vec){40, -15});
    printf("sweep: %d, to %d,%d, on %d,%d\n", shot.hit, shot.position.x, shot.position.y,
           shot.pixel.x, shot.pixel.y);
}

static void play(const hmk_mask *heart, hmk_move_mode mode) {
    enum {
        GROUND = 1,
        HERO = 2,
        PRIZE = 4
    };
    const hmk_rect level[] = {{-50, -10, 300, 10}, {30, 0, 20, 3}, {120, 0, 10, 60}};
    const hmk_move_options walking = {.mode = mode, .step_up = 4, .ground_snap = 4};
    hmk_world *world = NULL;
    hmk_body hero = 0;
    must(hmk_world_create(&(hmk_world_options){.count_pixels = true}, &world));
    must(hmk_world_add(
        world, &(hmk_body_options){.shape = hmk_boxes_shape(level, 3), .layers = GROUND}, NULL));
    must(hmk_world_add(
        world, &(hmk_body_options){.shape = hmk_mask_shape(heart), .at = {12, 2}, .layers = PRIZE},
        NULL));
    must(hmk_world_add(
        world,
        &(hmk_body_options){.shape = hmk_rect_shape(0, 0, 8, 12), .at = {-20, -2}, .layers = HERO},
        &hero));
    hmk_mover mover = {0};
    for (int frame = 0; frame < 80; frame++) {
        hmk_step_result step;
        must(hmk_world_move(world, hero, &mover, (hmk_vecf){2.5, -1.5}, PRIZE, &walking));
        must(hmk_world_step(world, &step));
        if (step.began_count + step.ended_count > 0) {
            printf("frame %d: %d pixels\n", frame, step.pair_count ? (int)step.pairs[0].count : 0);
        }
    }
    const hmk_query_options filter = {.ignores = PRIZE, .except = hero};
    const hmk_world_hit hit = hmk_world_raycast(world, (hmk_vec){0, 8}, (hmk_vec){200, 8}, &filter);
    printf("mode %d: at %d,%d, floor %d, wall %d; a ray stops at %d, facing %.1f\n", (int)mode,
           mover.at.x, mover.at.y, mover.on_floor, mover.on_wall, hit.sweep.position.x,
           hit.sweep.normal.x);
    hmk_world_destroy(world);
}

int main(void) {
    read_pack("masks.hmk", false);
    read_pack("turned.hmk", true);
    hmk_pack *pack = NULL;
    must(heart_load(NULL, &pack));
    const hmk_mask *heart = hmk_pack_frame(pack, HEART_FRAME_COUNT - 1)->mask;
    write_pack(heart);
    make_masks(heart);
    ask_about_a_pair(heart);
    play(heart, HMK_MOVE_SNAP);
    play(heart, HMK_MOVE_CANCEL);
    play(heart, HMK_MOVE_SLIDE);
    hmk_pack_destroy(pack);
    return EXIT_SUCCESS;
}
