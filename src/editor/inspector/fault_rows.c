#include "editor/inspector/fault_rows.h"

#include "assets/image/input_file.h"
#include "assets/lint/advice.h"
#include "editor/document/batch.h"
#include "scene/folders/following.h"
#include "scene/folders/relink.h"

static Advice advice_for(const Sprite *sprite, const SpriteLook *look) {
    Advice advice = asset_advice(look->asset, look->frame);
    LintKind kind = lint_kind_of(advice.kind);
    bool is_meant = (sprite->accepted >> kind & 1) ||
                    (kind == LINT_SOLID && sprite->collider != COLLIDER_PIXELS);
    return look->problem || is_meant ? (Advice){.kind = ADVICE_NONE} : advice;
}

static void apply_fix(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)unused;
    Advice advice = advice_for(sprite, look);
    if (advice.fix_label[0]) {
        sprite->recipe = advice.fixed;
    }
}

static void offer_relink(Panels *panels, UiRect *area, const Sprite *sprite) {
    Document *document = panels->document;
    const char *likely = scene_likely_path(document->scene, sprite->id);
    const char *relative = likely ? scene_path_in_folders(document->scene, likely) : NULL;
    UiLine label = ui_line("Relink to %s", relative ? relative : "");
    if (relative) {
        panel_action(panels, panel_row(area), "relink-by-name", (UiControl){.label = label.text});
    }
    panel_action(panels, panel_row(area), "relink", (UiControl){.label = "Choose its file…"});
}

static void remove_specks(Sprite *sprite, const SpriteLook *look, const void *unused) {
    (void)look;
    (void)unused;
    if (sprite->recipe.specks < DEFAULT_MAX_SPECK) {
        sprite->recipe.specks = DEFAULT_MAX_SPECK;
    }
}

/* A row with a fix, unless its label is empty, and a button that accepts the fault as it is.
 * Returns whether the fix was clicked. */
static bool offer_ways_out(Panels *panels, UiRect *area, LintKind kind, UiControl fix) {
    Ui *ui = &panels->ui;
    UiRect row = panel_row(area);
    UiLine name = ui_line("meant %s", lint_names[kind]);
    UiControl meant = {.name = name.text,
                       .label = "It is meant",
                       .tip = "Stop reporting this, here and in hitmask check"};
    if (ui_button(ui, panel_cut_for(ui, &row, meant.label, ALIGN_RIGHT), meant)) {
        Sprite sprite = *document_primary(panels->document);
        sprite.accepted |= 1U << kind;
        document_change(panels->document, &sprite);
    }
    ui_cut_right(&row, UI_GAP);
    fix.on = true;
    return *fix.label && ui_button(ui, row, fix);
}

static void show_advice(Panels *panels, UiRect *area) {
    Document *document = panels->document;
    const Sprite *sprite = document_primary(document);
    Advice advice = advice_for(sprite, document_primary_look(document));
    if (advice.kind == ADVICE_NONE) {
        return;
    }
    bool is_batch = document->selection.count > 1;
    UiLine text =
        is_batch ? ui_line("For %s, %s", sprite->name, advice.text) : ui_line("%s", advice.text);
    /* Tiles and walls are solid on purpose, so a solid mask that nothing would mend is no alarm. */
    bool is_plain = advice.kind == ADVICE_SOLID && !advice.fix_label[0];
    panel_note(&panels->ui, area, is_plain ? COLOR_MUTED : COLOR_WARNING, text.text);
    UiControl fix = {.name = "fix",
                     .label = is_batch && advice.fix_label[0] ? "Fix each that needs it"
                                                              : advice.fix_label};
    if (offer_ways_out(panels, area, lint_kind_of(advice.kind), fix)) {
        batch_change(document, apply_fix, NULL);
    }
}

/* Returns whether the review has found a fault of this kind, which the view then marks too. */
static bool show_finding(Panels *panels, UiRect *area, LintKind kind) {
    bool is_found = panels->stage->view.faults >> kind & 1;
    if (is_found) {
        SpriteId id = selection_primary(&panels->document->selection);
        panel_note(&panels->ui, area, COLOR_WARNING,
                   review_message(&panels->session->review, id, kind));
    }
    return is_found;
}

void inspect_faults(Panels *panels, UiRect *area) {
    const Sprite *sprite = document_primary(panels->document);
    const char *problem = scene_problem(panels->document->scene, sprite->id);
    if (problem) {
        ui_paragraph(&panels->ui, area, COLOR_WARNING, problem);
        ui_cut_top(area, UI_GAP);
        if (!input_exists(sprite->path)) {
            offer_relink(panels, area, sprite);
        }
        return;
    }
    show_advice(panels, area);
    if (show_finding(panels, area, LINT_SPECKS) &&
        offer_ways_out(panels, area, LINT_SPECKS,
                       (UiControl){.name = "fix specks", .label = "Remove the specks"})) {
        batch_change(panels->document, remove_specks, NULL);
    }
    if (show_finding(panels, area, LINT_FEET)) {
        panel_note(&panels->ui, area, COLOR_MUTED,
                   "If that is a slip, move the figure in the art.");
        offer_ways_out(panels, area, LINT_FEET, (UiControl){.label = ""});
    }
}
