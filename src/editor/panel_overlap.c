/* The inspector's sections about the pair. Their height never changes with what they report, so
 * a slider below them stays under the pointer. */
#include "editor/editor_state.h"

#include "scene/expectation.h"
#include "scene/scene_overlaps.h"

#include <math.h>
#include <stdio.h>

#define NOTHING "–"

/* Past this many pairs of frames, an expectation is tested only on request. */
#define MAX_FRAME_PAIRS 4096

static void pair_title(Editor *editor, char *out, size_t size) {
    const Pair *pair = pair_of(editor);
    out[0] = '\0';
    if (pair->a) {
        snprintf(out, size, "%s · %s", scene_sprite(editor->scene, pair->b)->name,
                 scene_sprite(editor->scene, pair->a)->name);
    }
}

static void show_intensity(Editor *editor, UiRect *area, const hmk_contact_result *contact) {
    Ui *ui = &editor->ui;
    char text[64];
    UiRect row = ui_cut_top(area, 34);
    ui_tooltip(ui, row, "The cardinal: how many solid pixels the two share");
    ui_text(ui, ui_cut_left(&row, 60), FONT_BODY, ALIGN_LEFT, COLOR_MUTED, "Intensity");
    snprintf(text, sizeof text, "%s px", number_grouped(contact->count).text);
    ui_text(ui, row, ui_text_width(ui, FONT_LARGE, text) <= row.w ? FONT_LARGE : FONT_BOLD,
            ALIGN_RIGHT, contact->hit ? COLOR_WHITE : COLOR_MUTED, text);

    row = panel_labelled(ui, area, "Coverage");
    ui_tooltip(ui, row, "The shared part of the smaller mask");
    double percent = contact->coverage * 100;
    snprintf(text, sizeof text, percent > 0 && percent < 10 ? "%.1f %%" : "%.0f %%",
             percent > 0 && percent < 100 ? ui_clamp(percent, 0.1, 99) : percent);
    ui_text(ui, ui_cut_right(&row, 48), FONT_BODY, ALIGN_RIGHT, COLOR_TEXT, text);
    ui_gauge(ui, ui_inset(row, 0, 5), contact->coverage, COLOR_ACCENT);
}

/* Without a minus sign on what rounds to nothing. */
static double hundredths(double value) {
    return round(value * 100) / 100 + 0.0;
}

static void show_contact(Editor *editor, UiRect *area, const Pair *pair) {
    Ui *ui = &editor->ui;
    const hmk_contact_result *contact = &pair->contact;
    if (!contact->hit) {
        panel_value(ui, area, "Normal", COLOR_DISABLED, NOTHING);
        panel_value(ui, area, "Centroid", COLOR_DISABLED, NOTHING);
    } else {
        panel_value(ui, area, "Normal", COLOR_NORMAL, "%.2f, %.2f", hundredths(contact->normal.x),
                    hundredths(contact->normal.y));
        panel_value(ui, area, "Centroid", COLOR_TEXT, "%.1f, %.1f", contact->centroid.x,
                    contact->centroid.y);
    }
    UiRect row = ui_cut_top(area, UI_LINE + 3);
    panel_action(editor, panel_cut_for(ui, &row, "Separate", ALIGN_RIGHT), "separate",
                 (UiControl){0});
    if (!contact->hit) {
        panel_value(ui, &row, "Separation", COLOR_DISABLED, NOTHING);
    } else if (pair->separation.stuck) {
        panel_value(ui, &row, "Separation", COLOR_WARNING, "over %d px", SEPARATION_REACH);
    } else {
        panel_value(ui, &row, "Separation", COLOR_SEPARATION, "%d, %d", pair->separation.move.x,
                    pair->separation.move.y);
    }
}

static void show_map_key(Editor *editor, UiRect *area) {
    Ui *ui = &editor->ui;
    const CollisionMap *map = &editor->map;
    UiRect row = panel_labelled(ui, area, "Map");
    char text[64];
    snprintf(text, sizeof text, "%s px", number_grouped(map->peak).text);
    if (collision_map_is_unfinished(map)) {
        snprintf(text, sizeof text, "%.0f %% done",
                 floor(100.0 * (double)map->done / map->columns / map->rows));
    }
    ui_text(ui, ui_cut_right(&row, ui_text_width(ui, FONT_BODY, text) + 8), FONT_BODY, ALIGN_RIGHT,
            COLOR_TEXT, text);
    for (int i = 0; i < 32; i++) {
        ui_fill(ui, ui_column(ui_inset(row, 0, 7), i, 32, 0), collision_map_heat(i / 31.0));
    }
    if (map->step > 1) {
        panel_value(ui, area, "", COLOR_MUTED, "sampled every %d px", map->step);
    }
}

static void show_methods(Editor *editor, UiRect *area, const Pair *pair) {
    Ui *ui = &editor->ui;
    for (size_t i = 0; i < method_actions.count; i++) {
        const Action *action = &method_actions.actions[i];
        Collider method = (Collider)(action->argument - SHOW_METHOD);
        bool hit = pair->hits[method];
        bool is_false = hit && !pair->hits[COLLIDER_PIXELS];
        UiRect row = ui_cut_top(area, UI_LINE + 4);
        UiRect verdict = ui_cut_right(&row, 70);
        ui_text(ui, verdict, is_false ? FONT_BOLD : FONT_BODY, ALIGN_RIGHT,
                is_false ? COLOR_WARNING
                : hit    ? COLOR_TEXT
                         : COLOR_MUTED,
                !pair->a   ? NOTHING
                : is_false ? "false hit"
                : hit      ? "hit"
                           : "miss");
        UiRect swatch = ui_rect_around(ui_rect_middle(ui_cut_right(&row, 30)), 16, 3);
        ui_round(ui, swatch, 1.5, action_is_on(editor, action) ? view_method_color(method) : 0);
        panel_action_checkbox(editor, row, action);
    }
}

void inspect_overlap(Editor *editor, UiRect *area) {
    const Pair *pair = pair_of(editor);
    char title[UI_TEXT_MAX];
    pair_title(editor, title, sizeof title);
    if (scene_count(editor->scene) < 2 || (!pair->a && swarm_of(editor)->count)) {
        return;
    }
    if (panel_section(editor, area, SECTION_OVERLAP, "OVERLAP", title)) {
        Overlaps all = scene_overlaps(editor->scene);
        show_intensity(editor, area, &pair->contact);
        show_contact(editor, area, pair);
        if (all.failed) {
            panel_value(&editor->ui, area, "Scene", COLOR_WARNING, "too many pairs to hold");
        } else {
            panel_value(&editor->ui, area, "Scene", COLOR_TEXT, "%s px in %s pair%s",
                        number_grouped(all.total).text, number_grouped((int64_t)all.count).text,
                        all.count == 1 ? "" : "s");
        }
        if (editor->map.key) {
            show_map_key(editor, area);
        }
    }
    if (panel_section(editor, area, SECTION_METHODS, "METHODS", "")) {
        show_methods(editor, area, pair);
    }
}

static double tag_length(const Scene *scene, SpriteId id) {
    return asset_tag(scene_look(scene, id)->asset, scene_sprite(scene, id)->tag).length;
}

static void show_verdict(Editor *editor, UiRect *area, Expectation expectation) {
    Ui *ui = &editor->ui;
    Scene *scene = editor->scene;
    Verdict *verdict = &editor->panels.verdict;
    uint64_t stamp = hash_mix(editor->pair.stamp, expectation.kind);
    if (verdict->stamp != stamp) {
        if (tag_length(scene, expectation.a) * tag_length(scene, expectation.b) > MAX_FRAME_PAIRS &&
            !ui_button(ui, panel_row(area), (UiControl){.name = "Test every frame"})) {
            return;
        }
        verdict->stamp = stamp;
        verdict->holds = expectation_holds(scene, expectation, &verdict->why);
    }
    ui_paragraph(ui, area, verdict->holds ? COLOR_GOOD : COLOR_WARNING,
                 verdict->holds ? "This holds." : verdict->why.text);
}

void inspect_expectation(Editor *editor, UiRect *area) {
    static const char *const labels[] = {"Any", "Never", "Always", "Sometimes"};
    const Pair *pair = pair_of(editor);
    char title[UI_TEXT_MAX];
    pair_title(editor, title, sizeof title);
    if (!pair->a || !panel_section(editor, area, SECTION_EXPECT, "EXPECT", title)) {
        return;
    }
    Expectation expectation = {pair->a, pair->b, scene_expected(editor->scene, pair->a, pair->b)};
    int kind = (int)expectation.kind;
    if (ui_choice(&editor->ui, panel_row(area), labels, 4, &kind,
                  "In which of their frames these two should overlap. It is saved with the scene, "
                  "and hitmask check tests it.")) {
        scene_expect(editor->scene, expectation.a, expectation.b, (ExpectKind)kind);
    } else if (expectation.kind != EXPECT_NOTHING) {
        show_verdict(editor, area, expectation);
    }
}
