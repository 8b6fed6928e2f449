#include "stage.h"

void each_way_up(void (*scene)(stage *on)) {
    for (int32_t up = 1; up >= -1; up -= 2) {
        stage on = {.up = up, .options = {.mode = HMK_MOVE_SLIDE, .y_down = up < 0}};
        CHECK_OK(hmk_world_create(&(hmk_world_options){.allocator = counted_allocator(&on.heap)},
                                  &on.world));
        scene(&on);
        hmk_world_destroy(on.world);
        CHECK_EQUAL(on.heap.live, 0);
        while (on.pose_count > 0) {
            hmk_pose_destroy(on.poses[--on.pose_count]);
        }
        while (on.mask_count > 0) {
            hmk_mask_destroy(on.masks[--on.mask_count]);
        }
    }
}

hmk_shape staged_mask(stage *on, hmk_mask *upright) {
    CHECK(on->mask_count < sizeof on->masks / sizeof(hmk_mask *));
    hmk_mask **mask = &on->masks[on->mask_count++];
    CHECK_OK(hmk_mask_transform(upright, &(hmk_transform){.flip_y = on->up < 0}, mask));
    hmk_mask_destroy(upright);
    return hmk_mask_shape(*mask);
}

hmk_shape staged_rect(const stage *on, hmk_rect upright) {
    return hmk_rect_shape(upright.x, on->up > 0 ? upright.y : -upright.y - upright.h, upright.w,
                          upright.h);
}

hmk_body add_body(stage *on, hmk_shape shape, hmk_vec at, uint32_t layers, hmk_vec one_way) {
    const hmk_body_options options = {
        .shape = shape, .at = oriented(on, at), .layers = layers, .one_way = oriented(on, one_way)};
    hmk_body body;
    CHECK_OK(hmk_world_add(on->world, &options, &body));
    return body;
}

hmk_body add_solid(stage *on, hmk_rect area) {
    return add_body(on, staged_rect(on, rect(0, 0, area.w, area.h)), vec(area.x, area.y), SOLIDS,
                    ORIGIN);
}

hmk_body add_ledge(stage *on, hmk_rect area) {
    return add_body(on, staged_rect(on, rect(0, 0, area.w, area.h)), vec(area.x, area.y), SOLIDS,
                    vec(0, 1));
}

hmk_body add_actor(stage *on, int32_t x, int32_t y) {
    return add_body(on, staged_rect(on, rect(0, 0, 8, 12)), vec(x, y), ACTORS, ORIGIN);
}

turning_body add_turning(stage *on, hmk_shape upright, hmk_vec at, hmk_vec one_way) {
    CHECK(on->pose_count < sizeof on->poses / sizeof(hmk_pose *));
    hmk_pose **pose = &on->poses[on->pose_count++];
    const hmk_mask *mask = staged_mask(on, mask_of(upright)).as.mask;
    CHECK_OK(hmk_pose_create(mask, NULL, pose));
    return (turning_body){add_body(on, hmk_pose_shape(*pose), at, SOLIDS, one_way), *pose, mask};
}

hmk_vec place_of(const stage *on, hmk_body body) {
    hmk_body_options settings;
    CHECK_OK(hmk_world_get(on->world, body, &settings));
    return oriented(on, settings.at);
}

void put_at(stage *on, hmk_body body, int32_t x, int32_t y) {
    CHECK_OK(hmk_world_set_position(on->world, body, oriented(on, vec(x, y))));
}

hmk_mover move_body(stage *on, hmk_body body, double x, double y, int times) {
    hmk_mover mover = {0};
    for (int i = 0; i < times; i++) {
        CHECK_OK(
            hmk_world_move(on->world, body, &mover, (hmk_vecf){x, y * on->up}, 0, &on->options));
    }
    mover.at = oriented(on, mover.at);
    return mover;
}

hmk_push_result push_solid(stage *on, hmk_body solid, int32_t x, int32_t y) {
    hmk_push_result result;
    CHECK_OK(
        hmk_world_push(on->world, solid, oriented(on, vec(x, y)), ACTORS, &on->options, &result));
    return result;
}

hmk_push_result turn_solid(stage *on, turning_body solid, double degrees, hmk_vec by) {
    hmk_push_result result;
    CHECK_OK(hmk_world_turn(on->world, solid.body, solid.pose,
                            &(hmk_transform){.degrees = degrees * on->up}, oriented(on, by), ACTORS,
                            &on->options, &result));
    return result;
}

hmk_body floor_of(const stage *on, hmk_body body) {
    const hmk_world_hit hit = hmk_world_cast(on->world, body, oriented(on, vec(0, -1)), NULL);
    return hit.sweep.started_inside ? 0 : hit.body;
}

bool bodies_overlap(const stage *on, hmk_body a, hmk_body b) {
    hmk_body_options first;
    hmk_body_options second;
    CHECK_OK(hmk_world_get(on->world, a, &first));
    CHECK_OK(hmk_world_get(on->world, b, &second));
    return hmk_shape_overlaps(first.shape, first.at, second.shape, second.at);
}
