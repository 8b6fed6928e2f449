/* The inspector's sections for painting, playing and the swarm. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "editor/document/edits.h"

#include <math.h>

static void inspect_paint(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Brush", "Eraser"};
    Ui *ui = &panels->ui;
    Brush *brush = &panels->stage->canvas.brush;
    int eraser = brush->eraser;
    ui_choice(ui, panel_row(area), labels, 2, &eraser, "E swaps them; so does the right button");
    brush->eraser = eraser != 0;
    control_brush_radius(panels, area, "radius");
    UiRect row = panel_row(area);
    UiControl clear = {.name = "Clear strokes",
                       .tip = "Remove all brushwork from the selected sprites",
                       .disabled = !batch_any_has_field(panels->document, "strokes")};
    if (ui_button(ui, panel_cut_for(ui, &row, clear.name, ALIGN_RIGHT), clear)) {
        batch_copy_field(panels->document, "strokes", &(Recipe){0});
    }
    brush->every_frame ^=
        ui_checkbox(ui, row,
                    (UiControl){.name = "On every frame",
                                .tip = "Or else only on the frame on show",
                                .on = brush->every_frame,
                                .disabled = !document_animation_length(panels->document)});
}

static void show_touch(Panels *panels, UiRect *area, const char *label, const Touch *touch) {
    const Sprite *sprite = scene_sprite(panels->document->scene, touch->sprite);
    if (sprite) {
        double slope = atan2(fabs(touch->normal.x), fabs(touch->normal.y)) * 180 / acos(-1);
        panel_value(&panels->ui, area, label, COLOR_GOOD, "%s, at %.0f°", sprite->name, slope);
    } else {
        panel_value(&panels->ui, area, label, touch->is_touching ? COLOR_GOOD : COLOR_DISABLED,
                    "%s", touch->is_touching ? "the world's edge" : "–");
    }
}

static void choose_mode(Panels *panels, UiRect *area) {
    static const char *const modes[] = {"Snap", "Cancel", "Slide", "Glide"};
    SceneSettings settings = *scene_settings(panels->document->scene);
    int mode = (int)settings.move_mode;
    if (ui_choice(&panels->ui, panel_row(area), modes, 4, &mode,
                  "When it is blocked: snap ends flush, cancel undoes that axis, slide walks up "
                  "slopes, and glide follows walls seen from above")) {
        settings.move_mode = (hmk_move_mode)mode;
        settings.gravity &= settings.move_mode != HMK_MOVE_GLIDE;
        scene_set_settings(panels->document->scene, &settings);
    }
}

static void inspect_play(Panels *panels, UiRect *area) {
    static const char *const sides[SIDE_COUNT] = {"Floor", "Wall", "Ceiling"};
    static const UiRange speed = {
        .name = "speed",
        .tip = "Pixels a step, at " TEXT_OF(PLAY_STEPS_A_SECOND) " steps a second",
        .low = 0.25,
        .high = 12,
        .step = 0.25};
    static const UiRange nudge = {
        .name = "nudge", .tip = "It slips round a corner that clips it by this much", .high = 16};
    static const UiRange dig = {
        .name = "dig", .tip = "The radius that a drag digs or fills", .low = 2, .high = 96};
    Ui *ui = &panels->ui;
    Play *play = &panels->stage->canvas.play;
    choose_mode(panels, area);
    panel_action_checkbox(panels, panel_labelled(ui, area, ""), action_named("gravity"));
    ui_slider(ui, panel_labelled(ui, area, "Speed"), speed, &play->speed);
    hmk_move_mode mode = play_move_mode(scene_settings(panels->document->scene));
    if (mode == HMK_MOVE_SLIDE || mode == HMK_MOVE_GLIDE) {
        panel_integer_slider(ui, area, "Nudge", nudge, &play->corner_nudge);
    }
    if (brush_can_dig(panels->document)) {
        panel_integer_slider(ui, area, "Dig", dig, &play->dig_radius);
    }
    const Sprite *steered = document_primary(panels->document);
    if (steered) {
        bool stuck = play->run.mover.stuck;
        panel_value(ui, area, "Position", stuck ? COLOR_WARNING : COLOR_TEXT, "%d, %d%s",
                    steered->at.x, steered->at.y, stuck ? ", stuck" : "");
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (mode != HMK_MOVE_GLIDE || side == SIDE_WALL) {
                show_touch(panels, area, sides[side], &play->run.touches[side]);
            }
        }
    }
}

void inspect_tool(Panels *panels, UiRect *area) {
    const Sprite *primary = document_primary(panels->document);
    const char *name = primary ? primary->name : "";
    if (panels->stage->canvas.mode == START_PAINT) {
        panel_heading(&panels->ui, area, "PAINT", name);
        inspect_paint(panels, area);
    } else if (panels->stage->canvas.mode == START_PLAY) {
        panel_heading(&panels->ui, area, "PLAY", name);
        inspect_play(panels, area);
    }
}

void inspect_swarm(Panels *panels, UiRect *area) {
    static const UiRange count = {.name = "count",
                                  .tip = "How many sprites move",
                                  .low = 100,
                                  .high = MAX_SWARM,
                                  .least = 1,
                                  .most = MAX_SWARM,
                                  .logarithmic = true};
    Ui *ui = &panels->ui;
    SceneSettings settings = *scene_settings(panels->document->scene);
    if (settings.swarm <= 0 || !panel_section(panels, area, SECTION_SWARM, "SWARM", "")) {
        return;
    }
    if (panel_integer_slider(ui, area, "Sprites", count, &settings.swarm)) {
        scene_set_settings(panels->document->scene, &settings);
        stage_refit(panels->stage);
    }
    Swarm *swarm = &panels->probes->swarm;
    panel_value(ui, area, "Pairs", COLOR_TEXT, "%s, sharing %s px",
                number_grouped((int64_t)swarm->found.pair_count).text,
                number_grouped(swarm->total).text);
    panel_value(ui, area, "Collision", COLOR_GOOD, "%.2f ms (%s)", swarm->collision_seconds * 1000,
                hmk_kernel());
    panel_value(ui, area, "Drawing", COLOR_TEXT, "%.2f ms", swarm->draw_seconds * 1000);
    panel_value(ui, area, "Frame", COLOR_TEXT, "%.2f ms",
                (swarm->collision_seconds + swarm->draw_seconds) * 1000);
    UiRect row = panel_labelled(ui, area, "");
    swarm->spins ^= ui_checkbox(ui, ui_column(row, 0, 2, 0),
                                (UiControl){.name = "Spin",
                                            .tip = "Turn every sprite, through a pose",
                                            .on = swarm->spins});
    swarm->is_paused ^= ui_checkbox(
        ui, ui_column(row, 1, 2, 0),
        (UiControl){.name = "Paused", .tip = "Hold the swarm still", .on = swarm->is_paused});
}
