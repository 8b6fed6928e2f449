/* The inspector's section that records what must hold between the pair, as each is being tested:
 * by its mask or by a hitbox. */
#include "editor/inspector/sections.h"

#include "editor/controls/controls.h"
#include "scene/expectation.h"
#include "support/allocate.h"

#include <stdlib.h>

/* Past this many pairs of frames, an expectation is tested only on request. */
#define MAX_FRAME_PAIRS 4096

static double step_count(const Scene *scene, SpriteId id, ExpectSide side) {
    return side.frame_count > 0
               ? (double)side.frame_count
               : asset_tag(scene_look(scene, id)->asset, scene_sprite(scene, id)->tag).length;
}

static void show_verdict(Panels *panels, UiRect *area, Expectation expectation) {
    Ui *ui = &panels->ui;
    Scene *scene = panels->document->scene;
    Verdict *verdict = &panels->verdict;
    uint64_t stamp = hash_mix(panels->probes->pair.stamp, expectation.kind);
    if (verdict->stamp != stamp) {
        double pairs = step_count(scene, expectation.a, expectation.a_side) *
                       step_count(scene, expectation.b, expectation.b_side);
        if (pairs > MAX_FRAME_PAIRS &&
            !ui_button(ui, panel_row(area), (UiControl){.name = "Test every frame"})) {
            return;
        }
        verdict->stamp = stamp;
        verdict->holds = expectation_holds(scene, expectation, &verdict->why);
    }
    ui_paragraph(ui, area, verdict->holds ? COLOR_GOOD : COLOR_WARNING,
                 verdict->holds ? "This holds." : verdict->why.text);
}

/* The frames of the primary sprite's tag that hit in every frame of the other's. */
static void guard_hits(Document *document, Expectation expectation) {
    Tag tag = playback_tag(document);
    int32_t *frames = allocate((size_t)tag.length, sizeof *frames);
    bool *is_listed = allocate((size_t)document_animation_length(document), sizeof *is_listed);
    size_t count = 0;
    Failure why = {0};
    expectation.kind = EXPECT_ALWAYS;
    for (int32_t step = 0; step < tag.length && !why.cancelled; step++) {
        frames[count] = tag_frame(&tag, step);
        expectation.a_side.frames = &frames[count];
        expectation.a_side.frame_count = 1;
        if (!is_listed[frames[count]] && expectation_holds(document->scene, expectation, &why)) {
            is_listed[frames[count++]] = true;
        }
    }
    expectation.a_side.frames = frames;
    expectation.a_side.frame_count = count;
    if (count > 0 && !why.cancelled) {
        scene_put_expectation(document->scene, expectation);
    } else if (!why.cancelled) {
        document_complain(
            document, "None of its frames overlaps the other sprite in all of that one's frames");
    }
    free(is_listed);
    free(frames);
}

/* Returns whether it changed the expectation. */
static bool edit_frames(Panels *panels, UiRect *area, Expectation expectation) {
    Ui *ui = &panels->ui;
    Document *document = panels->document;
    UiRect row = panel_labelled(ui, area, "On frames");
    UiRect button = panel_cut_for(ui, &row, "Its hits", ALIGN_RIGHT);
    ui_cut_right(&row, 2);
    char text[UI_TEXT_MAX];
    frames_to_text(expectation.a_side, text, sizeof text);
    if (ui_field(
            ui, row, "expected frames", text, sizeof text,
            "Frames of the selected sprite, such as 2, 3 or 4-7; all takes those of its tag")) {
        Failure failure;
        int32_t *frames = frames_from_text(text, document_animation_length(document),
                                           &expectation.a_side.frame_count, &failure);
        expectation.a_side.frames = frames;
        expectation.kind = expectation.kind == EXPECT_NOTHING ? EXPECT_ALWAYS : expectation.kind;
        if (frames) {
            scene_put_expectation(document->scene, expectation);
        } else {
            document_complain(document, failure.text);
        }
        free(frames);
        return true;
    }
    if (ui_button(ui, button,
                  (UiControl){.name = "Its hits",
                              .tip = "Expect an overlap on the frames that have one now"})) {
        guard_hits(document, expectation);
        return true;
    }
    return false;
}

/* Those about the same two sprites, but other hitboxes or frames. */
static void list_others(Panels *panels, UiRect *area, Expectation shown) {
    Scene *scene = panels->document->scene;
    size_t count = 0;
    const Expectation *all = scene_expectations(scene, &count);
    for (size_t i = 0; i < count; i++) {
        Expectation other = expectation_from(all[i], shown.a);
        if (other.a != shown.a || other.b != shown.b || other.id == shown.id) {
            continue;
        }
        char frames[64];
        frames_to_text(other.a_side, frames, sizeof frames);
        UiRect row = panel_row(area);
        bool removes = control_clear(&panels->ui, &row, ui_line("remove expectation %zu", i).text,
                                     "Stop expecting this");
        ui_text(&panels->ui, row, FONT_BODY, ALIGN_LEFT, COLOR_MUTED,
                ui_line("%s · %s: %s%s%s", other.a_side.hitbox ? other.a_side.hitbox : "mask",
                        other.b_side.hitbox ? other.b_side.hitbox : "mask",
                        expect_names[other.kind], other.a_side.frame_count ? " on " : "",
                        other.a_side.frame_count ? frames : "")
                    .text);
        if (removes) {
            other.kind = EXPECT_NOTHING;
            scene_put_expectation(scene, other);
            return;
        }
    }
}

void inspect_expectation(Panels *panels, UiRect *area) {
    static const char *const labels[] = {"Any", "Never", "Always", "Sometimes"};
    const Pair *pair = &panels->probes->pair;
    Document *document = panels->document;
    if (!pair->a || !panel_subsection(panels, area, SECTION_EXPECT, "Expected overlap", "")) {
        return;
    }
    ui_text(&panels->ui, ui_cut_top(area, UI_LINE + 3), FONT_BODY, ALIGN_LEFT, COLOR_TEXT,
            pair_title(pair, document->scene).text);
    Expectation expectation = scene_expectation_of(document->scene, pair->b, pair->a);
    int kind = (int)expectation.kind;
    bool changed =
        ui_choice(&panels->ui, panel_row(area), labels, 4, &kind,
                  "In which of their frames these two should overlap. It is saved with the scene, "
                  "and hitmask check tests it.");
    if (changed) {
        expectation.kind = (ExpectKind)kind;
        scene_put_expectation(document->scene, expectation);
    }
    if (pair->b == selection_primary(&document->selection) && document_animation_length(document)) {
        changed |= edit_frames(panels, area, expectation);
    }
    if (!changed && expectation.kind != EXPECT_NOTHING) {
        show_verdict(panels, area, expectation);
    }
    list_others(panels, area, expectation);
}
