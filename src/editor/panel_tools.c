/* The inspector's sections for painting, playing and the swarm. */
#include "editor/editor_state.h"

static void inspect_paint(Editor *editor, UiRect *area) {
    static const char *const labels[] = {"Brush", "Eraser"};
    static const UiRange radius = {.name = "radius",
                                   .tip = "In the art's pixels; 1 is a pencil",
                                   .low = 1,
                                   .high = 64,
                                   .least = 1,
                                   .most = MAX_BRUSH_RADIUS,
                                   .logarithmic = true};
    Ui *ui = &editor->ui;
    Canvas *canvas = &editor->canvas;
    int eraser = canvas->eraser;
    ui_choice(ui, panel_row(area), labels, 2, &eraser, "E swaps them; so does the right button");
    canvas->eraser = eraser != 0;
    panel_integer_slider(ui, area, "Radius", radius, &canvas->brush_radius);
    const Sprite *primary = editor_primary(editor);
    UiRect row = panel_row(area);
    UiControl clear = {.name = "Clear strokes",
                       .tip = "Remove all of this sprite's brushwork",
                       .disabled = !primary || !primary->recipe.strokes};
    if (ui_button(ui, panel_cut_for(ui, &row, clear.name, ALIGN_RIGHT), clear) && primary) {
        Sprite sprite = *primary;
        sprite.recipe.strokes = NULL;
        editor_change(editor, &sprite);
    }
    canvas->every_frame ^= ui_checkbox(ui, row,
                                       (UiControl){.name = "On every frame",
                                                   .tip = "Or else only on the frame on show",
                                                   .on = canvas->every_frame,
                                                   .disabled = !timeline_is_shown(editor)});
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

static void inspect_play(Editor *editor, UiRect *area) {
    static const char *const modes[] = {"Snap", "Cancel", "Slide"};
    static const UiRange speed = {.name = "speed",
                                  .tip = "Pixels a step, at 60 steps a second",
                                  .low = 0.25,
                                  .high = 12,
                                  .step = 0.25};
    static const UiRange spade = {.name = "spade", .tip = "Its radius", .low = 2, .high = 96};
    Ui *ui = &editor->ui;
    SceneSettings settings = *scene_settings(editor->scene);
    int mode = (int)settings.move_mode;
    if (ui_choice(ui, panel_labelled(ui, area, "Blocked"), modes, 3, &mode,
                  "Snap ends flush with the obstacle, cancel undoes the blocked axis, and slide "
                  "walks up and down slopes")) {
        settings.move_mode = (hmk_move_mode)mode;
        scene_set_settings(editor->scene, &settings);
    }
    ui_slider(ui, panel_labelled(ui, area, "Speed"), speed, &editor->play.speed);
    if (brush_can_dig(editor)) {
        panel_integer_slider(ui, area, "Spade", spade, &editor->canvas.dig_radius);
    }
    panel_action_checkbox(editor, panel_labelled(ui, area, ""), action_named("gravity"));
    const Sprite *steered = editor_primary(editor);
    if (steered) {
        panel_value(ui, area, "Position", COLOR_TEXT, "%d, %d", steered->at.x, steered->at.y);
        ui_cut_top(area, UI_GAP);
        show_flags(ui, panel_row(area), &editor->play.mover);
    }
}

void inspect_tool(Editor *editor, UiRect *area) {
    const Sprite *primary = editor_primary(editor);
    bool painting = editor->canvas.tool == START_PAINT;
    if (editor->canvas.tool != START_MOVE &&
        panel_section(editor, area, SECTION_TOOL, painting ? "PAINT" : "PLAY",
                      primary ? primary->name : "")) {
        (painting ? inspect_paint : inspect_play)(editor, area);
    }
}

void inspect_swarm(Editor *editor, UiRect *area) {
    static const UiRange count = {.name = "count",
                                  .tip = "How many sprites move",
                                  .low = 100,
                                  .high = MAX_SWARM,
                                  .least = 1,
                                  .most = MAX_SWARM,
                                  .logarithmic = true};
    Ui *ui = &editor->ui;
    SceneSettings settings = *scene_settings(editor->scene);
    if (settings.swarm <= 0 || !panel_section(editor, area, SECTION_SWARM, "SWARM", "")) {
        return;
    }
    if (panel_integer_slider(ui, area, "Sprites", count, &settings.swarm)) {
        scene_set_settings(editor->scene, &settings);
        if (editor->fitted) {
            editor_fit(editor);
        }
    }
    const Swarm *swarm = swarm_of(editor);
    panel_value(ui, area, "Pairs", COLOR_TEXT, "%s, sharing %s px",
                number_grouped((int64_t)swarm->found.pair_count).text,
                number_grouped(swarm->total).text);
    panel_value(ui, area, "Collision", COLOR_GOOD, "%.2f ms (%s)", swarm->collision_seconds * 1000,
                hmk_kernel());
    panel_value(ui, area, "Drawing", COLOR_TEXT, "%.2f ms", swarm->draw_seconds * 1000);
    editor->swarm.is_paused ^= ui_checkbox(
        ui, panel_labelled(ui, area, ""),
        (UiControl){.name = "Paused", .tip = "Hold the swarm still", .on = swarm->is_paused});
}
