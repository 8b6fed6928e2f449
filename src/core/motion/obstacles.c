#include "core/motion/obstacles.h"

static void visit_list(const void *owner, wide_box region, obstacle_visitor visitor, void *state) {
    const obstacle_list *list = owner;
    for (size_t i = 0; i < list->count; i++) {
        const obstacle found = {
            place_shape(list->items[i].shape, widen(list->items[i].at)), i + 1, {0, 0}};
        if (boxes_meet(found.shape.bounds, region) && !visitor(state, &found)) {
            return;
        }
    }
}

obstacle_source hmki_list_source(const obstacle_list *list) {
    return (obstacle_source){visit_list, list};
}

static void visit_nearby(const void *owner, wide_box region, obstacle_visitor visitor,
                         void *state) {
    const nearby_obstacles *nearby = owner;
    if (!box_holds(nearby->region, region)) {
        visit_obstacles(nearby->all, region, visitor, state);
        return;
    }
    for (size_t i = 0; i < nearby->count; i++) {
        if (boxes_meet(nearby->items[i].shape.bounds, region) &&
            !visitor(state, &nearby->items[i])) {
            return;
        }
    }
}

/* A whole level may be one set, and each test would go through all its boxes. */
static void keep_near_boxes(nearby_obstacles *nearby, placed_shape *set) {
    const hmk_boxes boxes = set->shape.as.boxes;
    const wide_box local = box_counted_from(nearby->region, set->at);
    size_t end = nearby->box_count;
    FOR_BOXES_IN (i, boxes, local) {
        if (end == MOST_NEARBY_BOXES) {
            return;
        }
        nearby->boxes[end++] = boxes.rects[i];
    }
    set->shape.as.boxes = (hmk_boxes){nearby->boxes + nearby->box_count, end - nearby->box_count};
    nearby->box_count = end;
}

static bool keep_nearby(void *state, const obstacle *found) {
    nearby_obstacles *nearby = state;
    if (nearby->count == MOST_NEARBY) {
        nearby->region = (wide_box){0, 0, 0, 0};
        return false;
    }
    obstacle *kept = &nearby->items[nearby->count++];
    *kept = *found;
    if (has_many_boxes(&found->shape) && !is_one_way(found)) {
        keep_near_boxes(nearby, &kept->shape);
    }
    return true;
}

obstacle_source hmki_gather(nearby_obstacles *nearby, obstacle_source all, wide_box region) {
    nearby->all = all;
    nearby->region = region;
    nearby->count = 0;
    nearby->box_count = 0;
    visit_obstacles(all, region, keep_nearby, nearby);
    return box_is_empty(nearby->region) ? all : (obstacle_source){visit_nearby, nearby};
}

void hmki_draw_slow_shapes(scratch_space *scratch, placed_shape *body, nearby_obstacles *nearby) {
    if (is_pose(body)) {
        hmki_stand_in_for(scratch, body, body->bounds);
    }
    for (size_t i = 0; !box_is_empty(nearby->region) && i < nearby->count; i++) {
        placed_shape *solid = &nearby->items[i].shape;
        if (!is_one_way(&nearby->items[i]) && wants_stand_in(solid, body)) {
            hmki_stand_in_for(scratch, solid, box_shared(solid->bounds, nearby->region));
        }
    }
}
