/* Hitboxes, the origin, and the grid while it is being set. */
#include "editor/stage/marks.h"

#include "editor/document/sprite_query.h"
#include "editor/viewport/pictures.h"

#define MIN_CELL_ON_SCREEN 3.0

Color mark_hitbox_color(HitboxInfo info) {
    return info.color << 8 | 0xFF;
}

static void draw_hitboxes(const Stage *stage, const Painter *painter, const Sprite *sprite,
                          bool shows_all) {
    const SpriteLook *look = scene_look(stage->document.scene, sprite->id);
    const HitboxPen *pen = &stage->canvas.hitbox;
    const char *in_hand = sprite->id == pen->sprite ? pen->name : NULL;
    /* What is split off from a mask is on show whenever that is. */
    bool shows_masks = stage->view.mode != VIEW_ART;
    for (size_t i = 0, count = asset_hitbox_count(look->asset); i < count; i++) {
        HitboxInfo info = asset_hitbox_info(look->asset, i);
        bool stands_out = text_equal(info.name, in_hand) || text_equal(info.name, sprite->hitbox);
        bool is_shown = stands_out || (shows_all && i < MAX_HITBOXES_SHOWN) ||
                        (shows_masks && asset_splits_off(look->asset, info.name));
        const BakedMask *pixels =
            is_shown ? asset_mask(asset_for_hitbox(look->asset, info.name), look->frame, NULL)
                     : NULL;
        if (look->turn) {
            pixels = text_equal(info.name, sprite->hitbox) ? look->pixels : NULL;
        }
        if (pixels && hmk_mask_count(pixels->mask) > 0) {
            painter_mask(painter, pixels, sprite->at,
                         stands_out ? (MaskInk){110, 255} : (MaskInk){36, 190},
                         mark_hitbox_color(info));
        }
    }
}

void mark_hitboxes(const Stage *stage, const Painter *painter) {
    const Document *document = &stage->document;
    for (size_t i = 0; i < scene_count(document->scene); i++) {
        const Sprite *sprite = scene_sprite_at(document->scene, i);
        bool shows_all = stage->view.shown[SHOW_SELECTION] && !stage->canvas.tool->rehearses &&
                         selection_has(&document->selection, sprite->id);
        if (!sprite->hidden && (shows_all || sprite->hitbox || sprite->recipe.split) &&
            (sprite->id == selection_primary(&document->selection) ||
             viewport_sees(painter->viewport, sprite_extent(document->scene, sprite)))) {
            draw_hitboxes(stage, painter, sprite, shows_all);
        }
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
        camera_fit(&fitted.camera, image, view);
    }
    Painter over = painter_make(&fitted, painter->ui);
    draw_fill(over.list, view, COLOR_SHADE);
    draw_fill(over.list, painter_rect(&over, image), COLOR_CONTROL);
    painter_art(&over, art_shown(&art, NULL), sprite->at, COLOR_WHITE);
    if (stage->slicing.width > 0 && stage->slicing.height > 0) {
        draw_cells(&over, image, stage->slicing);
    }
}
