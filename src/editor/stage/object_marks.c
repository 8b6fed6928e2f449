/* The objects of levels, and those of the selected sprites. */
#include "editor/stage/marks.h"

#include "assets/sheet/objects.h"
#include "editor/document/sprite_query.h"

#define COLOR_OBJECT 0x7FE7FFFF

/* Past these in one sprite's view, more would only hide the art. */
#define MOST_OBJECTS_SHOWN 4096
#define MOST_LABELS_SHOWN 128

static void draw_cross(const Painter *painter, UiPoint at, double width, Color color) {
    double length = 10 * painter->unit + width;
    draw_fill(painter->list, ui_rect_around(at, length, width), color);
    draw_fill(painter->list, ui_rect_around(at, width, length), color);
}

/* Gives the point of the screen that its label stands on. */
static UiPoint draw_object(const Painter *painter, UiRect world) {
    if (world.w == 0 && world.h == 0) {
        UiPoint at = camera_point(painter->camera, (UiPoint){world.x, world.y});
        draw_cross(painter, at, 3 * painter->hair, COLOR_EDGE);
        draw_cross(painter, at, painter->hair, COLOR_OBJECT);
        return (UiPoint){at.x + 3 * painter->unit, at.y + 3 * painter->unit};
    }
    UiRect rect = painter_rect(painter, world);
    draw_frame(painter->list, rect, 2 * painter->hair, COLOR_EDGE);
    draw_frame(painter->list, rect, painter->hair, COLOR_OBJECT);
    return (UiPoint){rect.x, rect.y + rect.h};
}

static void draw_objects(const Painter *painter, const SpriteLook *look, hmk_vec at) {
    size_t count = 0;
    const hmk_object *objects = asset_objects(look->asset, look->frame, &count);
    for (size_t i = 0, shown = 0, labels = 0; i < count && shown < MOST_OBJECTS_SHOWN; i++) {
        UiRect world = world_rect(asset_object_bounds(look->asset, &objects[i]), at);
        if (!viewport_sees(painter->viewport, ui_inset(world, -1, -1))) {
            continue;
        }
        shown++;
        UiPoint corner = draw_object(painter, world);
        const char *label = object_label(&objects[i]);
        if (*label && labels++ < MOST_LABELS_SHOWN) {
            painter_nameplate(painter, painter_nameplate_place(painter, corner, label), label,
                              COLOR_OBJECT);
        }
    }
}

void mark_objects(const Stage *stage, const Painter *painter) {
    for (size_t i = 0; i < stage->sight.marked_count && !stage->canvas.tool->rehearses; i++) {
        const Seen *seen = &stage->sight.sprites[stage->sight.marked[i]];
        bool is_picked = stage->view.shown[SHOW_SELECTION] &&
                         selection_has(&stage->document.selection, seen->sprite->id);
        if (!seen->look->turn && (is_picked || seen->look->is_map)) {
            draw_objects(painter, seen->look, seen->sprite->at);
        }
    }
}
