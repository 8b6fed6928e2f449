#include "level.h"

hmk_vec random_level_place(void) {
    const int32_t x = random_between(0, 2 * ROOM_WIDTH - 20);
    return vec(x, random_between(0, ROOM_HEIGHT - 30));
}

static hmk_mask *random_hills(int32_t width, int32_t thickness) {
    hmk_mask *hills = NULL;
    CHECK_OK(hmk_mask_create(width, 80, NULL, &hills));
    for (int32_t x = 0, quarters = 80, slope = 0; x < width; x++) {
        slope = x % 12 == 0 ? random_between(-10, 10) : slope;
        quarters += quarters + slope > 4 && quarters + slope < 240 ? slope : 0;
        hmk_mask_draw(hills, ORIGIN, hmk_rect_shape(x, quarters / 4 - thickness, 1, thickness),
                      ORIGIN);
    }
    return hills;
}

static hmk_shape random_block(stage *on) {
    const int32_t width = random_between(1, 50);
    const int32_t kind = random_between(0, 3);
    if (kind == 0) {
        return hmk_circle_shape(0, 0, width / 3 + 1);
    }
    return kind == 1 ? staged_mask(on, random_hills(width, 4))
                     : staged_rect(on, rect(0, 0, width, random_between(1, 24)));
}

static hmk_shape random_frame(stage *on) {
    const hmk_move_options *options = &on->options;
    const int32_t most =
        options->step_up < options->ground_snap ? options->step_up : options->ground_snap;
    const int32_t height = random_between(9, 15);
    hmk_mask *frame = mask_of(hmk_rect_shape(0, 0, ACTOR_WIDTH, height));
    for (int32_t x = 0; x < ACTOR_WIDTH; x += 2) {
        hmk_mask_erase(frame, ORIGIN, hmk_rect_shape(x, 0, 2, random_between(0, most)), ORIGIN);
    }
    return staged_mask(on, frame);
}

static machine random_lift(stage *on, int index) {
    const hmk_shape shape = random_block(on);
    machine made = {.is_one_way = index % 3 == 0};
    made.solid.body = add_body(on, shape, random_level_place(), SOLIDS, vec(0, made.is_one_way));
    made.pace = random_vec(index == 1 ? 12 : 2);
    made.pace = index == 2 ? vec(0, -2) : made.pace;
    made.period = random_between(10, index == 1 ? 12 : 60);
    return made;
}

/* A blade or a wheel, or else a one-way seesaw. */
static machine random_turner(stage *on, bool is_one_way) {
    const int32_t length = random_between(10, 40);
    const int32_t thickness = random_between(1, 6);
    const bool is_wheel = !is_one_way && random_between(0, 2) == 0;
    const hmk_shape shape = is_wheel ? hmk_circle_shape(0, 0, length / 2)
                                     : hmk_rect_shape(-length, 0, 2 * length, thickness);
    machine made = {.is_one_way = is_one_way};
    made.solid = add_turning(on, shape, random_level_place(), vec(0, is_one_way));
    made.pace = random_vec(1);
    made.spin = random_between(-32, 32) / (is_one_way ? 8 : 1);
    made.period = random_between(10, 40);
    return made;
}

level_plan build_level(stage *on) {
    level_plan plan = {0};
    on->options.step_up = random_between(0, 4);
    on->options.ground_snap = random_between(0, 4);
    on->options.corner_nudge = random_between(0, 3);
    for (int32_t i = 0; i < 3; i++) {
        plan.solids[plan.solid_count++] =
            add_solid(on, rect(i * ROOM_WIDTH - 1, -1, 1, ROOM_HEIGHT + 2));
    }
    plan.solids[plan.solid_count++] = add_solid(on, rect(0, -1, 2 * ROOM_WIDTH, 1));
    plan.solids[plan.solid_count++] = add_solid(on, rect(0, ROOM_HEIGHT, 2 * ROOM_WIDTH, 1));
    plan.solids[plan.solid_count++] =
        add_body(on, staged_mask(on, random_hills(ROOM_WIDTH + 60, 80)), ORIGIN, SOLIDS, ORIGIN);
    for (int i = 0; i < LEDGE_COUNT; i++) {
        const hmk_shape shape = random_block(on);
        add_body(on, shape, random_level_place(), SOLIDS, vec(0, 1));
    }
    for (int i = 0; i < MACHINE_COUNT; i++) {
        const machine made =
            i < MACHINE_COUNT - TURNING_COUNT ? random_lift(on, i) : random_turner(on, i % 2);
        plan.machines[i] = made;
        if (!made.is_one_way) {
            plan.solids[plan.solid_count++] = made.solid.body;
        }
    }
    for (int i = 0; i < FRAME_COUNT; i++) {
        plan.frames[i] = random_frame(on);
    }
    return plan;
}
