/* Hitboxes, the ghosts of neighbouring frames, the origin, and the grid while it is being set. */
#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/pictures.h"

#define MIN_CELL_ON_SCREEN 3.0
#define MOST_LABELS 16 /* for one sprite */

Color mark_hitbox_color(HitboxInfo info) {
    return info.color << 8 | 0xFF;
}

/* A dark line on each side of the coloured one shows on any art, even that of the same colour. */
static void draw_cased(const Painter *painter, const BakedMask *pixels, hmk_vec at, uint8_t inside,
                       Color color) {
    for (int side = -1; side <= 1; side += 2) {
        Camera beside = *painter->camera;
        camera_pan(&beside, (UiPoint){side * painter->hair, side * painter->hair});
        Painter casing = *painter;
        casing.camera = &beside;
        painter_mask(&casing, pixels, at, (MaskInk){0, 255}, COLOR_EDGE);
    }
    painter_mask(painter, pixels, at, (MaskInk){inside, 255}, color);
}

/* The labels of one sprite's hitboxes, in device pixels. */
typedef struct {
    UiRect places[MOST_LABELS];
    size_t count;
} Labels;

/* The bounds from the first pixel of the top row on. A level's ledges leave their corner empty. */
static hmk_rect bounds_from_top_pixel(const hmk_mask *mask) {
    const hmk_vec zero = {0, 0};
    hmk_rect bounds = hmk_mask_bounds(mask);
    hmk_shape top = hmk_rect_shape(bounds.x, bounds.y + bounds.h - 1, bounds.w, 1);
    int32_t x = hmk_shape_contact(hmk_mask_shape(mask), zero, top, zero).bounds.x;
    return (hmk_rect){x, bounds.y, bounds.x + bounds.w - x, bounds.h};
}

/* It stands on the top left corner, or as much higher as the earlier ones make it. */
static void draw_name(const Painter *painter, Labels *labels, UiRect world, HitboxInfo info) {
    if (labels->count == MOST_LABELS || viewport_finds_small(painter->viewport, world) ||
        !viewport_sees(painter->viewport, world)) {
        return;
    }
    UiRect seen = ui_rect_meet(painter_rect(painter, world), painter->viewport->rect);
    UiRect place = painter_nameplate_place(painter, (UiPoint){seen.x, seen.y + seen.h}, info.name);
    for (size_t pass = 0; pass < labels->count; pass++) {
        for (size_t i = 0; i < labels->count; i++) {
            UiRect other = labels->places[i];
            place.y = ui_rect_is_empty(ui_rect_meet(place, other))
                          ? place.y
                          : other.y + other.h + painter->hair;
        }
    }
    labels->places[labels->count++] = place;
    painter_nameplate(painter, place, info.name, mark_hitbox_color(info));
}

static void draw_hitboxes(const Stage *stage, const Painter *painter, const Sprite *sprite,
                          bool shows_all) {
    const SpriteLook *look = scene_look(stage->document.scene, sprite->id);
    const HitboxPen *pen = &stage->canvas.hitbox;
    const char *in_hand = sprite->id == pen->sprite ? pen->name : NULL;
    /* What is split off from a mask is on show whenever that is. */
    bool shows_masks = stage->view.mode != VIEW_ART;
    Labels labels = {0};
    for (size_t i = 0, count = asset_hitbox_count(look->asset); i < count; i++) {
        HitboxInfo info = asset_hitbox_info(look->asset, i);
        bool stands_out = text_equal(info.name, in_hand) || text_equal(info.name, sprite->hitbox);
        bool is_shown = stands_out || (shows_all && i < MAX_HITBOXES_SHOWN) ||
                        (shows_masks && asset_splits_off(look->asset, info.name)) ||
                        (stage->canvas.tool->rehearses && role_has_ledge(&sprite->role, info.name));
        const BakedMask *pixels =
            is_shown ? asset_mask(asset_for_hitbox(look->asset, info.name), look->frame, NULL)
                     : NULL;
        if (look->turn) {
            pixels = text_equal(info.name, sprite->hitbox) ? look->pixels : NULL;
        }
        if (pixels && hmk_mask_count(pixels->mask) > 0) {
            draw_cased(painter, pixels, sprite->at, stands_out ? 110 : 36, mark_hitbox_color(info));
            draw_name(painter, &labels, world_rect(bounds_from_top_pixel(pixels->mask), sprite->at),
                      info);
        }
    }
}

/* The hitbox in hand is drawn too, since it is its movement that is being judged. */
static void draw_ghost(const Stage *stage, const Painter *painter, int32_t frame, Color color) {
    const Sprite *sprite = document_primary(&stage->document);
    Asset *asset = document_primary_look(&stage->document)->asset;
    const char *in_hand = stage->canvas.hitbox.name;
    const BakedMask *body = asset_mask(asset, frame, NULL);
    const BakedMask *hitbox =
        in_hand ? asset_mask(asset_for_hitbox(asset, in_hand), frame, NULL) : NULL;
    if (body) {
        painter_mask(painter, body, sprite->at, (MaskInk){44, 110}, color);
    }
    if (hitbox) {
        painter_mask(painter, hitbox, sprite->at, (MaskInk){0, 150}, color);
    }
}

void mark_ghosts(const Stage *stage, const Painter *painter) {
    const Document *document = &stage->document;
    if (!stage_shows_ghosts(stage) || !document_animation_length(document) ||
        document_primary(document)->hidden || stage->playback.playing ||
        stage->canvas.tool->rehearses) {
        return;
    }
    Tag tag = playback_tag(document);
    int32_t step = playback_step(&stage->playback, document);
    if (step > 0) {
        draw_ghost(stage, painter, tag_frame(&tag, step - 1), COLOR_ACCENT);
    }
    if (step + 1 < tag.length) {
        draw_ghost(stage, painter, tag_frame(&tag, step + 1), COLOR_WARNING);
    }
}

void mark_hitboxes(const Stage *stage, const Painter *painter) {
    for (size_t i = 0; i < stage->sight.marked_count; i++) {
        const Sprite *sprite = stage->sight.sprites[stage->sight.marked[i]].sprite;
        bool shows_all = stage->view.shown[SHOW_SELECTION] && !stage->canvas.tool->rehearses &&
                         selection_has(&stage->document.selection, sprite->id);
        draw_hitboxes(stage, painter, sprite, shows_all);
    }
}

void mark_origin(const Stage *stage, const Painter *painter) {
    if (stage->view.shown[SHOW_SELECTION]) {
        tool_draw_origin(&stage->canvas, painter);
    }
}

static void draw_cells(const Painter *painter, UiRect image, Grid grid) {
    hmk_vec cells = grid_cells(grid, (int32_t)image.w, (int32_t)image.h);
    if (ui_min(grid.width, grid.height) * painter->camera->zoom < MIN_CELL_ON_SCREEN ||
        (int64_t)cells.x * cells.y > HMK_MAX_FRAMES) {
        return;
    }
    for (int32_t i = 0; i < cells.x * cells.y; i++) {
        hmk_vec corner = grid_corner(grid, cells.x, i);
        UiRect cell = {image.x + corner.x, image.y + image.h - corner.y - grid.height, grid.width,
                       grid.height};
        if (!viewport_sees(painter->viewport, cell)) {
            continue;
        }
        UiRect rect = painter_rect(painter, cell);
        draw_fill(painter->list, rect, draw_with_alpha(COLOR_ACCENT, 24));
        draw_frame(painter->list, rect, painter->hair, COLOR_ACCENT);
        if (ui_min(rect.w, rect.h) >= 28 * painter->unit) {
            draw_text(painter->list,
                      (UiPoint){rect.x + 4 * painter->unit, rect.y + rect.h - 9 * painter->unit},
                      FONT_SMALL, ui_line("%d", i).text, COLOR_WHITE);
        }
    }
}

/* The whole image lies round the frame on show, unless that would put much of it out of sight. */
void mark_slicing(const Stage *stage, const Painter *painter) {
    const Sprite *sprite = document_primary(&stage->document);
    const SpriteLook *look = document_primary_look(&stage->document);
    if (!stage->is_slicing || !sprite || !asset_is_image(look->asset)) {
        return;
    }
    Art art = asset_uncut_art(look->asset, look->frame);
    UiRect image = world_rect(art.extent, sprite->at);
    UiRect view = painter->viewport->rect;
    UiRect wanted = camera_rect(painter->camera, image);
    UiRect seen = ui_rect_meet(wanted, view);
    Viewport fitted = *painter->viewport;
    if (seen.w < wanted.w || seen.h < wanted.h) {
        viewport_fit(&fitted, image, 0);
    }
    Painter over = painter_make(&fitted, painter->ui);
    draw_fill(over.list, view, COLOR_SHADE);
    draw_fill(over.list, painter_rect(&over, image), COLOR_CONTROL);
    painter_art(&over, art_shown(&art, NULL), sprite->at, COLOR_WHITE);
    if (stage->slicing.width > 0 && stage->slicing.height > 0) {
        draw_cells(&over, image, stage->slicing);
    }
}
