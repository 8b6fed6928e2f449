/* The inspector's sections for painting, playing and the swarm. */
#include "editor/panels/parts.h"

#include "editor/actions/action_table.h"
#include "editor/document/edits.h"

static void inspect_paint(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Brush", "Eraser"};
    static const UiRange radius = {.name = "radius",
                                   .tip = "In the art's pixels; 1 is a pencil",
                                   .low = 1,
                                   .high = 64,
                                   .least = 1,
                                   .most = MAX_BRUSH_RADIUS,
                                   .logarithmic = true};
    Ui *ui = &panels->ui;
    Brush *brush = &panels->stage->canvas.brush;
    int eraser = brush->eraser;
    ui_choice(ui, panel_row(area), labels, 2, &eraser, "E swaps them; so does the right button");
    brush->eraser = eraser != 0;
    panel_integer_slider(ui, area, "Radius", radius, &brush->radius);
    const Sprite *primary = document_primary(panels->document);
    UiRect row = panel_row(area);
    UiControl clear = {.name = "Clear strokes",
                       .tip = "Remove all of this sprite's brushwork",
                       .disabled = !primary || !primary->recipe.strokes};
    if (ui_button(ui, panel_cut_for(ui, &row, clear.name, ALIGN_RIGHT), clear) && primary) {
        Sprite sprite = *primary;
        sprite.recipe.strokes = NULL;
        document_change(panels->document, &sprite);
    }
    brush->every_frame ^=
        ui_checkbox(ui, row,
                    (UiControl){.name = "On every frame",
                                .tip = "Or else only on the frame on show",
                                .on = brush->every_frame,
                                .disabled = !document_animation_length(panels->document)});
}

static void show_flags(Ui *ui, UiRect row, const hmk_mover *mover) {
    static const char *const labels[] = {"floor", "wall", "ceiling", "stuck"};
    bool flags[] = {mover->on_floor, mover->on_wall, mover->on_ceiling, mover->stuck};
    for (int i = 0; i < 4; i++) {
        UiRect cell = ui_column(row, i, 4, UI_GAP);
        ui_outline(ui, cell, cell.h / 2, flags[i] ? COLOR_GOOD : COLOR_CONTROL);
        ui_text(ui, cell, FONT_BODY, ALIGN_CENTER, flags[i] ? COLOR_GOOD : COLOR_DISABLED,
                labels[i]);
    }
}

static void inspect_play(Panels *panels, UiRect *area) {
    static const char *const modes[] = {"Snap", "Cancel", "Slide"};
    static const UiRange speed = {
        .name = "speed",
        .tip = "Pixels a step, at " TEXT_OF(PLAY_STEPS_A_SECOND) " steps a second",
        .low = 0.25,
        .high = 12,
        .step = 0.25};
    static const UiRange spade = {.name = "spade", .tip = "Its radius", .low = 2, .high = 96};
    Ui *ui = &panels->ui;
    Play *play = &panels->stage->canvas.play;
    SceneSettings settings = *scene_settings(panels->document->scene);
    int mode = (int)settings.move_mode;
    if (ui_choice(ui, panel_labelled(ui, area, "Blocked"), modes, 3, &mode,
                  "Snap ends flush with the obstacle, cancel undoes the blocked axis, and slide "
                  "walks up and down slopes")) {
        settings.move_mode = (hmk_move_mode)mode;
        scene_set_settings(panels->document->scene, &settings);
    }
    ui_slider(ui, panel_labelled(ui, area, "Speed"), speed, &play->speed);
    if (brush_can_dig(panels->document)) {
        panel_integer_slider(ui, area, "Spade", spade, &play->dig_radius);
    }
    panel_action_checkbox(panels, panel_labelled(ui, area, ""), action_named("gravity"));
    const Sprite *steered = document_primary(panels->document);
    if (steered) {
        panel_value(ui, area, "Position", COLOR_TEXT, "%d, %d", steered->at.x, steered->at.y);
        ui_cut_top(area, UI_GAP);
        show_flags(ui, panel_row(area), &play->mover);
    }
}

void inspect_tool(Panels *panels, UiRect *area) {
    static const struct {
        const char *title;
        void (*describe)(Panels *panels, UiRect *area);
    } sections[] = {
        [START_PAINT] = {"PAINT", inspect_paint}, [START_PLAY] = {"PLAY", inspect_play}};
    const Sprite *primary = document_primary(panels->document);
    StartTool mode = panels->stage->canvas.mode;
    if (sections[mode].title && panel_section(panels, area, SECTION_TOOL, sections[mode].title,
                                              primary ? primary->name : "")) {
        sections[mode].describe(panels, area);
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
    const Swarm *swarm = &panels->probes->swarm;
    panel_value(ui, area, "Pairs", COLOR_TEXT, "%s, sharing %s px",
                number_grouped((int64_t)swarm->found.pair_count).text,
                number_grouped(swarm->total).text);
    panel_value(ui, area, "Collision", COLOR_GOOD, "%.2f ms (%s)", swarm->collision_seconds * 1000,
                hmk_kernel());
    panel_value(ui, area, "Drawing", COLOR_TEXT, "%.2f ms", swarm->draw_seconds * 1000);
    panels->probes->swarm.is_paused ^= ui_checkbox(
        ui, panel_labelled(ui, area, ""),
        (UiControl){.name = "Paused", .tip = "Hold the swarm still", .on = swarm->is_paused});
}
