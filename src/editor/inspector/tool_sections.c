/* The inspector's sections for painting and the swarm, and the choice of the tool's own. */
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

void inspect_tool(Panels *panels, UiRect *area) {
    const Sprite *primary = document_primary(panels->document);
    const char *name = primary ? primary->name : "";
    if (panels->stage->canvas.mode == START_PAINT) {
        panel_heading(&panels->ui, area, "Paint", name);
        inspect_paint(panels, area);
    } else if (panels->stage->canvas.mode == START_PLAY) {
        panel_heading(&panels->ui, area, "Play", name);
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
    if (settings.swarm <= 0 || !panel_section(panels, area, SECTION_SWARM, "Swarm", "")) {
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
    panel_value(ui, area, "Threads", COLOR_TEXT, "%d",
                swarm->threads.parallel_for ? swarm->threads.count : 1);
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
