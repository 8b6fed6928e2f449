#include "check.h"
#include "model.h"

static counted_heap heap;
static hmk_mask_options counted;

typedef enum {
    CALL_CREATE,
    CALL_IMAGE,
    CALL_ROWS,
    CALL_SHAPE,
    CALL_COPY,
    CALL_GROW,
    CALL_TRANSFORM,
    CALL_OVERLAP,
    CALL_MAP,
    CALL_COUNTS,
    CALL_SPECKS,
    CALL_HOLES,
    CALL_BOXES,
    CALL_OUTLINES,
    CALL_EXACT_POLYGONS,
    CALL_POLYGONS,
    CALL_PARTS,
    CALL_PACK,
    CALL_KINDS
} call_kind;

static hmk_status make_mask(call_kind kind, const hmk_mask *mask, hmk_mask **out) {
    const uint32_t word = 5;
    switch (kind) {
    case CALL_CREATE:
        return hmk_mask_create(3, 3, &counted, out);
    case CALL_IMAGE:
        return hmk_mask_from_image(&(hmk_image){(const uint8_t *)&word, 1, 1, 0, 0}, &counted, out);
    case CALL_ROWS:
        return hmk_mask_from_rows(&word, 3, 1, &counted, out);
    case CALL_SHAPE:
        return hmk_mask_from_shape(hmk_circle_shape(0, 0, 4), &counted, out);
    case CALL_COPY:
        return hmk_mask_copy(mask, out);
    case CALL_GROW:
        return hmk_mask_grow(mask, 2, out);
    case CALL_TRANSFORM:
        return hmk_mask_transform(mask, &(hmk_transform){.degrees = 30}, out);
    case CALL_OVERLAP:
        return hmk_overlap_mask(mask, ORIGIN, mask, vec(1, 1), out);
    default:
        return hmk_collision_map(mask, mask, out);
    }
}

static hmk_status encode_and_read(const hmk_mask *mask) {
    const hmk_frame frames[] = {{"a", mask, 0, 0}, {"b", mask, 0, 0}};
    uint8_t *bytes = NULL;
    size_t size = 0;
    hmk_pack *pack = NULL;
    hmk_status status = hmk_pack_encode(frames, 2, &counted, &bytes, &size);
    status = status ? status : hmk_pack_from_memory(bytes, size, &counted, &pack);
    CHECK_EQUAL(pack != NULL, status == HMK_OK);
    hmk_pack_destroy(pack);
    hmk_free(bytes);
    return status;
}

static hmk_status list_geometry(call_kind kind, const hmk_mask *mask) {
    hmk_rect *boxes = NULL;
    hmk_outline *outlines = NULL;
    hmk_polygon *polygons = NULL;
    hmk_mask **parts = NULL;
    size_t count = 7;
    const hmk_status status =
        kind == CALL_BOXES   ? hmk_mask_boxes(mask, &boxes, &count)
        : kind == CALL_PARTS ? hmk_mask_parts(mask, &parts, &count)
        : kind == CALL_OUTLINES
            ? hmk_mask_outlines(mask, 1, &outlines, &count)
            : hmk_mask_polygons(mask, kind == CALL_POLYGONS, 8, &polygons, &count);
    CHECK_EQUAL(boxes || outlines || polygons || parts || count, status == HMK_OK);
    for (size_t i = 0; parts && i < count; i++) {
        hmk_mask_destroy(parts[i]);
    }
    hmk_free(boxes);
    hmk_free(outlines);
    hmk_free(polygons);
    hmk_free(parts);
    return status;
}

/* Makes one call, and releases whatever it gave. */
static hmk_status make_call(call_kind kind, hmk_mask *mask) {
    if (kind <= CALL_MAP) {
        hmk_mask *out = mask;
        const hmk_status status = make_mask(kind, mask, &out);
        CHECK_EQUAL(out != NULL, status == HMK_OK);
        hmk_mask_destroy(out);
        return status;
    }
    int32_t counts[4];
    switch (kind) {
    case CALL_COUNTS:
        return hmk_collision_counts(mask, mask, rect(0, 0, 2, 2), counts);
    case CALL_SPECKS:
        return hmk_mask_remove_specks(mask, 2);
    case CALL_HOLES:
        return hmk_mask_fill_holes(mask, 2);
    case CALL_PACK:
        return encode_and_read(mask);
    default:
        return list_geometry(kind, mask);
    }
}

static hmk_mask *counted_mask(void) {
    heap = (counted_heap){0};
    counted = (hmk_mask_options){.allocator = counted_allocator(&heap)};
    hmk_mask *mask = NULL;
    CHECK_OK(hmk_mask_from_shape(hmk_circle_shape(0, 0, 20), &counted, &mask));
    for (int32_t i = -20; i < 20; i += 2) {
        hmk_mask_set(mask, vec(i, i), !hmk_mask_get(mask, vec(i, i)));
    }
    return mask;
}

static void each_allocation_of_each_mask_call_can_fail(void) {
    for (call_kind kind = 0; kind < CALL_KINDS; kind++) {
        hmk_mask *mask = counted_mask();
        hmk_mask *before = mask_of(hmk_mask_shape(mask));
        hmk_status status = HMK_ERROR_MEMORY;
        for (int64_t nth = 1; status != HMK_OK; nth++) {
            CHECK(hmk_mask_equal(mask, before));
            heap.calls = 0;
            heap.failing_call = nth;
            status = make_call(kind, mask);
            CHECK(heap.calls > 0);
            CHECK_EQUAL(status, heap.calls >= nth ? HMK_ERROR_MEMORY : HMK_OK);
            CHECK_EQUAL(heap.live, 1);
        }
        check_summaries(mask);
        hmk_mask_destroy(mask);
        hmk_mask_destroy(before);
        CHECK_EQUAL(heap.live, 0);
    }
}

/* Only one allocation fails, so a call that fails must work when it is made again. */
#define CHECK_RETRIED(call) CHECK((call) == HMK_OK || (++failures == 1 && (call) == HMK_OK))

static void each_allocation_of_a_world_can_fail(void) {
    for (int64_t nth = 1, failures = 1; failures == 1; nth++) {
        heap = (counted_heap){.failing_call = nth};
        failures = 0;
        hmk_world *world = NULL;
        hmk_body body = 0;
        hmk_step_result step;
        CHECK_RETRIED(
            hmk_world_create(&(hmk_world_options){.allocator = counted_allocator(&heap)}, &world));
        for (int32_t i = 0; i < 200; i++) {
            const hmk_body_options options = {.shape = hmk_rect_shape(i * 10, 0, 12, 12)};
            CHECK_RETRIED(hmk_world_add(world, &options, &body));
        }
        CHECK_RETRIED(hmk_world_step(world, &step));
        CHECK(step.pair_count == 199 && step.began_count == 199);
        for (int i = 0; i < 5; i++) {
            const hmk_body_options options = {.shape = hmk_rect_shape(0, i, 3000, 1)};
            CHECK_RETRIED(hmk_world_add(world, &options, &body));
        }
        CHECK_RETRIED(hmk_world_step(world, &step));
        CHECK(step.pair_count == 1199 && step.began_count == 1000 && step.ended_count == 0);
        hmk_world_destroy(world);
        CHECK_EQUAL(heap.live, 0);
        CHECK_EQUAL(failures, heap.calls >= nth);
    }
}

static void queries_edits_and_steady_steps_allocate_nothing(void) {
    hmk_mask *mask = counted_mask();
    const hmk_shape shape = hmk_mask_shape(mask);
    hmk_world *world = NULL;
    hmk_body bodies[300];
    CHECK_OK(hmk_world_create(
        &(hmk_world_options){.count_pixels = true, .allocator = counted.allocator}, &world));
    for (int i = 0; i < 300; i++) {
        CHECK_OK(hmk_world_add(world, &(hmk_body_options){.shape = shape}, &bodies[i]));
    }
    int64_t calls_when_warm = 0;
    for (int32_t frame = 0; frame < 20; frame++) {
        hmk_step_result step;
        for (int32_t i = 0; i < 300; i += frame % 3 == 2 ? 50 : 1) {
            const hmk_vec at = plus(vec(i % 20 * 35, i / 20 * 35), random_vec(5));
            CHECK_OK(hmk_world_set_position(world, bodies[i], at));
        }
        CHECK_OK(hmk_world_step(world, &step));
        calls_when_warm = frame < 2 ? heap.calls : calls_when_warm;
    }
    CHECK(hmk_contact(mask, ORIGIN, mask, ORIGIN).hit);
    CHECK(hmk_world_sweep(world, shape, vec(-99, 9), vec(99, 9), NULL).sweep.hit);
    CHECK_OK(hmk_world_move(world, bodies[0], &(hmk_mover){0}, (hmk_vecf){5, 5}, 0, NULL));
    CHECK(hmk_mask_erase(mask, ORIGIN, hmk_circle_shape(0, 0, 5), ORIGIN).count > 0);
    CHECK_EQUAL(heap.calls, calls_when_warm);
    hmk_world_destroy(world);
    hmk_mask_destroy(mask);
}

static void large_masks_take_at_most_two_bits_a_pixel(void) {
    FOR_PIXELS(size, rect(256, 256, 130, 2)) {
        heap = (counted_heap){0};
        hmk_mask *mask = NULL;
        CHECK_OK(hmk_mask_create(
            size.x, size.y, &(hmk_mask_options){.allocator = counted_allocator(&heap)}, &mask));
        CHECK(heap.bytes * 8 <= (size_t)size.x * (size_t)size.y * 2);
        hmk_mask_destroy(mask);
    }
}

const check_case memory_checks[] = {CHECK_CASE(each_allocation_of_each_mask_call_can_fail),
                                    CHECK_CASE(each_allocation_of_a_world_can_fail),
                                    CHECK_CASE(queries_edits_and_steady_steps_allocate_nothing),
                                    CHECK_CASE(large_masks_take_at_most_two_bits_a_pixel),
                                    {0}};
