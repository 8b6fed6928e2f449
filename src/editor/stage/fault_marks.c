/* What is wrong with the primary sprite, marked where it is. */
#include "editor/stage/marks.h"

#include "assets/bake/bake.h"
#include "assets/lint/advice.h"
#include "assets/lint/lint.h"
#include "editor/document/sprite_query.h"

#include <math.h>
#include <stdlib.h>

#define RING_CLEARANCE 8.0 /* in units */
#define LINE_OVERHANG 14.0

static void draw_words(const Painter *painter, UiPoint corner, const char *text) {
    painter_nameplate(painter, painter_nameplate_place(painter, corner, text), text, COLOR_WARNING);
}

static void ring_specks(const Painter *painter, const Specks *specks, hmk_vec at) {
    for (size_t i = 0; i < specks->count; i++) {
        UiRect rect = painter_rect(painter, world_rect(specks->bounds[i], at));
        UiPoint middle = ui_rect_middle(rect);
        double radius = hypot(rect.w, rect.h) / 2 + RING_CLEARANCE * painter->unit;
        double casing = radius + painter->unit;
        draw_round(painter->list, ui_rect_around(middle, 2 * casing, 2 * casing), casing,
                   4 * painter->unit, COLOR_EDGE);
        draw_round(painter->list, ui_rect_around(middle, 2 * radius, 2 * radius), radius,
                   2 * painter->unit, COLOR_WARNING);
        if (i == 0 && ui_rect_has(painter->viewport->rect, middle)) {
            draw_words(painter, (UiPoint){middle.x - radius, middle.y + radius},
                       specks->count > 1 ? "specks" : "speck");
        }
    }
}

/* The frame that leads to this one in its animation, as the check has it; or -1. */
static int32_t frame_before(const Asset *asset, int32_t frame) {
    size_t count = 0;
    const Tag *tags = asset_tags(asset, &count);
    for (size_t i = 0; i < count; i++) {
        for (int32_t step = 1; step < tags[i].length; step++) {
            if (tag_frame(&tags[i], step) == frame) {
                return tag_frame(&tags[i], step - 1);
            }
        }
    }
    return count == 0 ? frame - 1 : -1;
}

/* A line under the feet, and a fainter one where they were a frame ago. */
static void draw_jump(const Painter *painter, const SpriteLook *look, hmk_vec at) {
    int32_t earlier = frame_before(look->asset, look->frame);
    const BakedMask *before = earlier >= 0 ? asset_mask(look->asset, earlier, NULL) : NULL;
    hmk_rect now = hmk_mask_bounds(look->body->mask);
    hmk_rect then = before ? hmk_mask_bounds(before->mask) : now;
    if (now.w == 0 || then.w == 0 || abs(now.y - then.y) <= DEFAULT_MAX_JUMP) {
        return;
    }
    UiRect body =
        ui_inset(painter_rect(painter, world_rect(now, at)), -LINE_OVERHANG * painter->unit, 0);
    double level = painter_rect(painter, world_rect(then, at)).y;
    double width = 2 * painter->hair;
    draw_fill(painter->list, (UiRect){body.x, level - width, body.w, width},
              draw_with_alpha(COLOR_WARNING, 110));
    draw_fill(painter->list, (UiRect){body.x, body.y - width, body.w, width}, COLOR_WARNING);
    draw_words(painter, (UiPoint){body.x + body.w, ui_min(level, body.y)},
               ui_line("feet jump %d px", abs(now.y - then.y)).text);
}

/* A mask that is empty or fully solid is wrong all over. */
static void frame_coverage(const Painter *painter, const SpriteLook *look, hmk_vec at,
                           unsigned faults) {
    AdviceKind kind = asset_advice(look->asset, look->frame).kind;
    UiRect world = world_rect(look->extent, at);
    if (kind != ADVICE_NONE && (faults >> lint_kind_of(kind) & 1) &&
        viewport_sees(painter->viewport, world)) {
        double width = 2 * painter->hair;
        UiRect rect = ui_inset(painter_rect(painter, world), -width, -width);
        draw_frame(painter->list, rect, width, COLOR_WARNING);
        draw_words(painter, (UiPoint){rect.x, rect.y + rect.h},
                   kind == ADVICE_EMPTY ? "nothing here is solid" : "all of this is solid");
    }
}

void mark_faults(const Stage *stage, const Painter *painter) {
    const Sprite *sprite = document_primary(&stage->document);
    unsigned faults = stage->view.faults;
    if (!sprite || !faults || sprite->hidden || !stage->view.shown[SHOW_SELECTION] ||
        stage->canvas.tool->rehearses) {
        return;
    }
    const SpriteLook *look = document_primary_look(&stage->document);
    frame_coverage(painter, look, sprite->at, faults);
    ring_specks(painter, &stage->probes.specks, sprite->at);
    if (faults >> LINT_FEET & 1) {
        draw_jump(painter, look, sprite->at);
    }
}
