#include "editor/tools/handle_box.h"

#include "editor/document/sprite_query.h"
#include "editor/document/transform.h"

#include <math.h>

/* In units. */
#define CLEARANCE 8.0
#define LEAST_SIDE 28.0

#define MAX_ROWS_READ 256

typedef struct {
    UiPoint low, high;
} Reach;

static void take_in(Reach *reach, const HandleBox *box, const Camera *camera, UiRect world) {
    for (int corner = 0; corner < 4; corner++) {
        UiPoint point = {world.x + (corner % 2 ? world.w : 0),
                         world.y + (corner > 1 ? world.h : 0)};
        point = handle_box_from_screen(box, camera_point(camera, point));
        reach->low = (UiPoint){ui_min(reach->low.x, point.x), ui_min(reach->low.y, point.y)};
        reach->high = (UiPoint){ui_max(reach->high.x, point.x), ui_max(reach->high.y, point.y)};
    }
}

/* From a row's first solid pixel to its last; empty if it has none. */
static hmk_rect solid_stretch(const hmk_mask *mask, hmk_rect bounds, int32_t y) {
    int32_t left = bounds.x;
    int32_t right = bounds.x + bounds.w;
    while (left < right && !hmk_mask_get_word(mask, (hmk_vec){left, y})) {
        left += 64;
    }
    while (left < right && !hmk_mask_get(mask, (hmk_vec){left, y})) {
        left++;
    }
    while (left < right && !hmk_mask_get_word(mask, (hmk_vec){right - 64, y})) {
        right -= 64;
    }
    while (left < right && !hmk_mask_get(mask, (hmk_vec){right - 1, y})) {
        right--;
    }
    return (hmk_rect){left, y, right - left, 1};
}

/* A turned sprite's upright bounds are far wider than it is, so its rows are measured. */
static UiRect tight_rect(const HandleBox *box, const Camera *camera, const Scene *scene,
                         const Sprite *sprite) {
    Reach reach = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    const hmk_mask *mask = sprite_body(scene, sprite)->mask;
    hmk_rect bounds = hmk_mask_bounds(mask);
    int32_t step = bounds.h / MAX_ROWS_READ + 1;
    for (int32_t row = 0; fmod(box->degrees, 90) != 0 && row < bounds.h; row += step) {
        hmk_rect stretch = solid_stretch(mask, bounds, bounds.y + row);
        if (stretch.w > 0) {
            take_in(&reach, box, camera, world_rect(stretch, sprite->at));
        }
    }
    if (isinf(reach.low.x)) {
        take_in(&reach, box, camera, sprite_outline(scene, sprite));
    }
    return ui_rect_between(reach.low, reach.high);
}

HandleBox handle_box_of(const Viewport *viewport, const Scene *scene, const Sprite *sprite) {
    UiPoint anchor = transform_anchor(sprite, scene_look(scene, sprite->id));
    HandleBox box = {.pivot = camera_point(&viewport->camera, anchor),
                     .degrees = sprite->recipe.degrees};
    box.tight = tight_rect(&box, &viewport->camera, scene, sprite);
    double clearance = 2 * CLEARANCE * viewport->scale;
    double least = LEAST_SIDE * viewport->scale;
    box.loose = ui_rect_around(ui_rect_middle(box.tight), ui_max(box.tight.w + clearance, least),
                               ui_max(box.tight.h + clearance, least));
    return box;
}

UiPoint handle_box_to_screen(const HandleBox *box, UiPoint point) {
    point = point_turned(point, box->degrees);
    return (UiPoint){box->pivot.x + point.x, box->pivot.y + point.y};
}

UiPoint handle_box_from_screen(const HandleBox *box, UiPoint screen) {
    return point_turned((UiPoint){screen.x - box->pivot.x, screen.y - box->pivot.y}, -box->degrees);
}

void handle_box_draw(const HandleBox *box, const Painter *painter, Color color) {
    UiRect rect = box->loose;
    UiPoint corners[] = {{rect.x, rect.y},
                         {rect.x + rect.w, rect.y},
                         {rect.x + rect.w, rect.y + rect.h},
                         {rect.x, rect.y + rect.h}};
    for (int i = 0; i < 4; i++) {
        corners[i] = handle_box_to_screen(box, corners[i]);
    }
    painter_polygon(painter, corners, 4, color);
}
