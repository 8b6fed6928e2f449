/* A range is a run of steps that have some of a hitbox's shapes or brushwork. What a hitbox has
 * from its file is shown as a thin line, since that is retimed where the art is drawn. */
#include "editor/panels/timeline_rows.h"

#include "editor/document/batch.h"
#include "editor/document/hitbox_edits.h"
#include "editor/stage/marks.h"
#include "support/allocate.h"
#include "support/text.h"

#include <stdlib.h>

#define END_WIDTH 8.0 /* of the part of a range that drags its end */

/* Which steps of the primary sprite's tag have drawn work. Free it. */
static bool *drawn_steps(const Document *document, const char *name) {
    Hitbox hitbox = hitbox_of_primary(document, name);
    int32_t frame_count = document_animation_length(document);
    /* Its first place is for EVERY_FRAME, and its last for the frames that the art has lost. */
    bool *is_drawn = allocate((size_t)frame_count + 2, sizeof *is_drawn);
    bool *on_frame = is_drawn - EVERY_FRAME;
    for (size_t i = 0; i < hitbox.shape_count; i++) {
        on_frame[(int32_t)ui_min(hitbox.shapes[i].frame, frame_count)] = true;
    }
    for (const Stroke *stroke = hitbox.strokes; stroke; stroke = stroke->previous) {
        on_frame[(int32_t)ui_min(stroke->frame, frame_count)] |= !stroke->erase;
    }
    Tag tag = playback_tag(document);
    bool *steps = allocate((size_t)tag.length, sizeof *steps);
    for (int32_t step = 0; step < tag.length; step++) {
        steps[step] = on_frame[EVERY_FRAME] || on_frame[tag_frame(&tag, step)];
    }
    free(is_drawn);
    return steps;
}

/* The range that a drawn step is in. */
static Steps range_round(const bool *is_drawn, int32_t length, int32_t step) {
    Steps range = {step, step};
    while (range.first > 0 && is_drawn[range.first - 1]) {
        range.first--;
    }
    while (range.last + 1 < length && is_drawn[range.last + 1]) {
        range.last++;
    }
    return range;
}

static UiRect rect_of(const Columns *columns, UiRect row, Steps range) {
    return ui_rect_join(column_of(columns, row, range.first), column_of(columns, row, range.last));
}

static RangeGrip grip_at(UiRect range, double x) {
    return x < range.x + END_WIDTH              ? GRIP_FIRST
           : x >= range.x + range.w - END_WIDTH ? GRIP_LAST
                                                : GRIP_WHOLE;
}

/* With Shift it takes this step and all later ones, as after frames were inserted here. */
static void take_hold(Panels *panels, const Columns *columns, UiRect row, const bool *is_drawn) {
    Timeline *timeline = &panels->timeline;
    int32_t step = pointed_step(columns, &panels->ui);
    timeline->pressed_step = step;
    timeline->awaits_first_move = true;
    timeline->grip = GRIP_NOTHING;
    if (is_drawn[step] && (panels->ui.event.modifiers & WITH_SHIFT)) {
        timeline->grip = GRIP_WHOLE;
        timeline->held = (Steps){step, columns->length - 1};
        while (!is_drawn[timeline->held.last]) {
            timeline->held.last--;
        }
    } else if (is_drawn[step]) {
        timeline->held = range_round(is_drawn, columns->length, step);
        timeline->grip = grip_at(rect_of(columns, row, timeline->held), panels->ui.pointer.x);
    }
}

static Retiming retiming_to(const Timeline *timeline, int32_t step, int32_t length) {
    Steps held = timeline->held;
    Retiming retiming = {held, held, 0};
    if (timeline->grip == GRIP_FIRST) {
        retiming.to.first = step < held.last ? step : held.last;
    } else if (timeline->grip == GRIP_LAST) {
        retiming.to.last = step > held.first ? step : held.first;
    } else {
        retiming.shift =
            (int32_t)ui_clamp(step - timeline->pressed_step, -held.first, length - 1 - held.last);
        retiming.to = (Steps){held.first + retiming.shift, held.last + retiming.shift};
    }
    return retiming;
}

/* Each move starts again from the scene as it was at the press, so passing over a range does not
 * destroy it. The frame under the pointer is shown, which is what the hitbox is being fitted to. */
static void drag(Panels *panels, const Columns *columns, const char *name) {
    Document *document = panels->document;
    Timeline *timeline = &panels->timeline;
    int32_t step = pointed_step(columns, &panels->ui);
    if (timeline->awaits_first_move) {
        /* The press may have ended typing in a field, and that edit must not be taken back. */
        history_record(&document->history, document->scene);
        timeline->awaits_first_move = false;
    }
    batch_cancel(document);
    document->message.text[0] = '\0';
    int32_t length = playback_tag(document).length;
    if (timeline->grip != GRIP_NOTHING && timeline->held.last < length && step < length) {
        retime_hitbox(document, name, retiming_to(timeline, step, length));
        panels->stage->canvas.hitbox.chosen = NO_SHAPE;
    }
    playback_go_to(&panels->stage->playback, document, step);
}

static void draw_range(Ui *ui, UiRect rect, Color color, bool is_lit) {
    RangeGrip grip = grip_at(rect, ui->pointer.x);
    UiRect bar = ui_inset(rect, 1, 3);
    ui_round(ui, bar, 3, draw_with_alpha(color, is_lit ? 255 : 210));
    for (int end = GRIP_FIRST; end <= GRIP_LAST; end++) {
        UiRect notch = {end == GRIP_FIRST ? bar.x + 3 : bar.x + bar.w - 5, bar.y + 3, 2, bar.h - 6};
        ui_fill(ui, notch,
                is_lit && (int)grip == end ? COLOR_WHITE : draw_with_alpha(COLOR_EDGE, 150));
    }
}

static void draw_ranges(Panels *panels, const Columns *columns, UiRect row, const char *name,
                        Color color, const bool *is_drawn) {
    Ui *ui = &panels->ui;
    Tag tag = playback_tag(panels->document);
    Asset *view = asset_for_hitbox(document_primary_look(panels->document)->asset, name);
    UiRect outer_clip = ui->clip;
    ui_set_clip(ui, ui_rect_meet(outer_clip, columns_within(columns, row)));
    for (int32_t step = columns->first; step < columns->first + columns->count; step++) {
        if (is_drawn[step]) {
            Steps range = range_round(is_drawn, columns->length, step);
            UiRect rect = rect_of(columns, row, range);
            draw_range(ui, rect, color, ui_is_over(ui, rect));
            step = range.last;
        } else if (hitbox_extent(view, tag_frame(&tag, step), &(hmk_rect){0})) {
            UiRect cell = column_of(columns, row, step);
            ui_fill(ui, ui_inset(cell, 0, cell.h / 2 - 2), color);
            ui_tooltip(ui, cell, "This comes from the file, so it is retimed there");
        }
    }
    ui_set_clip(ui, outer_clip);
}

static void name_button(Panels *panels, UiRect rect, const char *name, Color color) {
    Ui *ui = &panels->ui;
    HitboxPen *pen = &panels->stage->canvas.hitbox;
    bool is_in_hand = text_equal(pen->name, name);
    if (ui_button(
            ui, rect,
            (UiControl){.name = ui_line("row %s", name).text,
                        .label = "",
                        .tip = is_in_hand ? "Finish drawing it  (Esc)" : "Draw it, or change it",
                        .on = is_in_hand,
                        .flat = true})) {
        stage_rest(panels->stage);
        panels->is_open[SECTION_HITBOXES] = true;
        pen_take_up(pen, panels->document, is_in_hand ? NULL : name);
    }
    ui_text(ui, ui_inset(rect, 4, 0), FONT_BODY, ALIGN_LEFT, is_in_hand ? COLOR_WHITE : color,
            name);
}

void hitbox_row(Panels *panels, const Columns *columns, UiRect row, size_t index) {
    Ui *ui = &panels->ui;
    Document *document = panels->document;
    HitboxInfo info = asset_hitbox_info(document_primary_look(document)->asset, index);
    /* An edit can replace the asset, and with it the name. */
    const char *name = store_text(scene_store(document->scene), info.name);
    name_button(panels, (UiRect){row.x, row.y, TIMELINE_NAME_WIDTH - UI_GAP, row.h}, name,
                mark_hitbox_color(info));
    /* The tip covers the pictures, so it goes once a range has been dragged. */
    const char *tip = panels->timeline.grip != GRIP_NOTHING
                          ? NULL
                          : "Drag a range, or one of its ends. With Shift, later frames move too.";
    UiTouch touch =
        ui_sense(ui, ui_line("ranges %s", name).text, columns_within(columns, row), tip);
    if (panels->stage->canvas.tool->rehearses) {
        touch = (UiTouch){0}; /* leaving play would take the edit back */
    }
    if (touch.pressed || ui->list) {
        bool *is_drawn = drawn_steps(document, name);
        if (touch.pressed) {
            take_hold(panels, columns, row, is_drawn);
        } else {
            draw_ranges(panels, columns, row, name, mark_hitbox_color(info), is_drawn);
        }
        free(is_drawn);
    }
    if ((touch.clicked && panels->timeline.awaits_first_move) ||
        (touch.held && ui->event.kind == INPUT_MOVE)) {
        drag(panels, columns, name);
    }
}
