/* Each overlap's count, on whichever side of it covers least. */
#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"

#include <math.h>

#define LABEL_HEIGHT 20.0
#define LABEL_GAP 10.0

enum {
    MAX_LABELS = 32, /* with more overlaps in sight, only the selected sprites' have labels */
    MAX_PLACES = 128
};

/* In units. */
typedef struct {
    UiRect taken[MAX_PLACES + MAX_LABELS + 1]; /* the overlaps first */
    int64_t counts[MAX_PLACES];
    size_t count;
} Places;

static UiRect in_units(const Painter *painter, UiRect world) {
    UiRect rect = painter_rect(painter, world);
    double scale = painter->unit;
    return ui_rect_meet((UiRect){rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale},
                        painter->ui->clip);
}

/* Adds the overlaps in sight that have a selected sprite in them, or those that have none. */
static void gather(const Stage *stage, const Painter *painter, bool selected, Places *places) {
    const Scene *scene = stage->document.scene;
    Overlaps overlaps = stage->probes.overlaps;
    for (size_t i = 0; i < overlaps.count && places->count < MAX_PLACES; i++) {
        Overlap pair = overlaps.pairs[i];
        if (selected != (selection_has(&stage->document.selection, pair.a) ||
                         selection_has(&stage->document.selection, pair.b)) ||
            !viewport_sees(painter->viewport, sprites_meet(scene, pair.a, pair.b))) {
            continue;
        }
        const Sprite *a = scene_sprite(scene, pair.a);
        const Sprite *b = scene_sprite(scene, pair.b);
        hmk_rect bounds = hmk_overlap_bounds(sprite_pixels(scene, a)->mask, a->at,
                                             sprite_pixels(scene, b)->mask, b->at);
        UiRect world =
            bounds.w ? world_rect(bounds, (hmk_vec){0, 0}) : sprites_meet(scene, pair.a, pair.b);
        if (viewport_sees(painter->viewport, world)) {
            places->counts[places->count] = pair.count;
            places->taken[places->count++] = in_units(painter, world);
        }
    }
}

/* About where the normal's arrow sticks out of the pair's overlap. */
static UiRect arrow_place(const Stage *stage, const Painter *painter) {
    const hmk_contact_result *contact = &stage->probes.pair.contact;
    UiRect rect = in_units(painter, world_rect(contact->bounds, (hmk_vec){0, 0}));
    UiPoint middle = ui_rect_middle(rect);
    middle.x += contact->normal.x * (rect.w / 2 + 20);
    middle.y += contact->normal.y * (rect.h / 2 + 20);
    return contact->hit ? ui_rect_around(middle, 24, 24) : (UiRect){0};
}

static double area_covered(const Places *places, UiRect label) {
    double area = 0;
    for (size_t i = 0; i < places->count; i++) {
        UiRect shared = ui_rect_meet(places->taken[i], label);
        area += ui_rect_is_empty(shared) ? 0 : shared.w * shared.h;
    }
    return area;
}

static UiRect best_side(const Places *places, UiRect overlap, double width, UiRect room) {
    static const UiPoint sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    UiRect best = {0};
    double least = INFINITY;
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        UiPoint middle = ui_rect_middle(overlap);
        middle.x += sides[i].x * ((overlap.w + width) / 2 + LABEL_GAP);
        middle.y += sides[i].y * ((overlap.h + LABEL_HEIGHT) / 2 + LABEL_GAP);
        UiRect label = ui_rect_around(middle, width, LABEL_HEIGHT);
        label.x = round(ui_clamp(label.x, room.x, room.x + room.w - label.w));
        label.y = round(ui_clamp(label.y, room.y, room.y + room.h - label.h));
        double area = area_covered(places, label);
        if (area < least) {
            least = area;
            best = label;
        }
    }
    return best;
}

void mark_counts(const Stage *stage, const Painter *painter) {
    if (!stage->view.shown[SHOW_COUNTS]) {
        return;
    }
    Ui *ui = painter->ui;
    Places places = {0};
    gather(stage, painter, true, &places);
    size_t labelled = places.count;
    gather(stage, painter, false, &places);
    labelled = places.count <= MAX_LABELS ? places.count : labelled;
    places.taken[places.count++] = arrow_place(stage, painter);
    for (size_t i = 0; i < labelled && i < MAX_LABELS; i++) {
        UiLine count = ui_line("%s px", number_grouped(places.counts[i]).text);
        UiRect label =
            best_side(&places, places.taken[i], ceil(ui_text_width(ui, FONT_BOLD, count.text)) + 14,
                      ui_inset(ui->clip, 4, 4));
        places.taken[places.count++] = label;
        ui_round(ui, label, LABEL_HEIGHT / 2, draw_with_alpha(COLOR_EDGE, 225));
        ui_text(ui, label, FONT_BOLD, ALIGN_CENTER, COLOR_TEXT, count.text);
    }
}
