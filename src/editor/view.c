#include "editor/editor_state.h"

#include "editor/sprite_query.h"

#define DIMMED 0x70747CFFU
#define UNDER_MASK 0xB0B0B0FFU

ViewOptions view_defaults(void) {
    return (ViewOptions){
        .paint_mode = VIEW_BOTH,
        .shown = {[SHOW_CONTACT] = true, [SHOW_COUNTS] = true, [SHOW_GUIDES] = true}};
}

ViewMode view_mode(const Editor *editor) {
    return editor->canvas.tool == START_PAINT ? editor->view.paint_mode : editor->view.mode;
}

Color view_highlight(const Editor *editor) {
    static const Color colors[] = {0xFF2D55FFU, 0xFFE600FFU, 0x00F0FFFFU, 0xFFFFFFFFU};
    return colors[editor->view.highlight % (sizeof colors / sizeof colors[0])];
}

Color view_method_color(Collider method) {
    static const Color colors[] = {[COLLIDER_PIXELS] = COLOR_WHITE,
                                   [COLLIDER_RECTANGLE] = COLOR_WARNING,
                                   [COLLIDER_CIRCLE] = 0xC792FFFFU,
                                   [COLLIDER_BOXES] = 0x12B5C4FFU};
    return colors[method];
}

/* Cool colours, so that none is taken for an overlap. */
static Color mask_color(SpriteId id) {
    static const Color colors[] = {0x5AA9FFFFU, 0x58D6B0FFU, 0xA996FFFFU,
                                   0xB5D65CFFU, 0x62D0EAFFU, 0xD9B878FFU};
    return colors[id % (sizeof colors / sizeof colors[0])];
}

/* Art that was stopped, or found no memory, must not be tried again in every frame. */
static const Art *art_of(Editor *editor, const Sprite *sprite) {
    Failure failure;
    const Art *art =
        asset_art(scene_look(editor->scene, sprite->id)->asset, sprite->frame, &failure);
    if (!art && view_mode(editor) != VIEW_MASK) {
        editor->view.mode = editor->view.paint_mode = VIEW_MASK;
        editor_say(editor, "Showing the masks, without the art: %s", failure.text);
    }
    return art;
}

static void draw_sprite(Editor *editor, const Sprite *sprite, hmk_vec at) {
    const SpriteLook *look = scene_look(editor->scene, sprite->id);
    ViewMode mode = view_mode(editor);
    bool has_no_mask = mode == VIEW_MASK && hmk_mask_count(look->hitbox->mask) == 0;
    const Art *art = mode != VIEW_MASK || has_no_mask ? art_of(editor, sprite) : NULL;
    Color tint = editor->view.shown[SHOW_DIM] || has_no_mask ? DIMMED
                 : mode == VIEW_BOTH                         ? UNDER_MASK
                                                             : COLOR_WHITE;
    if (art && editor->canvas.tool == START_PLAY && sprite->recipe.strokes) {
        view_terrain(editor, art, look->hitbox, at, tint);
    } else if (art) {
        view_art(editor, art, at, tint);
    }
    if (mode != VIEW_ART || !art) {
        view_mask(editor, sprite_pixels(editor->scene, sprite), at,
                  art ? (MaskInk){110, 230} : (MaskInk){215, 215}, mask_color(sprite->id));
    }
    if (sprite->collider != COLLIDER_PIXELS) {
        view_shape(editor, look->shape, at,
                   draw_with_alpha(view_method_color(sprite->collider), 200));
    }
}

static void draw_sprites(Editor *editor) {
    const Scene *scene = editor->scene;
    for (size_t i = 0; i < scene_count(scene); i++) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        if (!sprite->hidden && view_is_in_sight(editor, sprite_extent(scene, sprite))) {
            draw_sprite(editor, sprite, sprite->at);
        }
    }
    const Swarm *swarm = swarm_of(editor);
    for (size_t i = 0; i < swarm->count; i++) {
        draw_sprite(editor, scene_sprite(scene, swarm->members[i].model), swarm->members[i].pixel);
    }
}

static void draw_map(Editor *editor) {
    UiRect world = collision_map_rect(editor);
    if (ui_rect_is_empty(world)) {
        return;
    }
    DrawList *list = editor->ui.list;
    draw_frame(list, view_rect_of(editor, world), view_hair(editor), 0xFFFFFF30U);
    draw_image(list, camera_rect(&editor->camera, world), collision_map_picture(&editor->map),
               COLOR_WHITE);
}

/* Where B is on the map. */
static void draw_map_ring(Editor *editor) {
    if (!editor->map.key) {
        return;
    }
    DrawList *list = editor->ui.list;
    hmk_vec at = scene_sprite(editor->scene, editor->pair.b)->at;
    UiRect handle = world_rect((hmk_rect){editor->map.handle.x, editor->map.handle.y, 1, 1}, at);
    UiPoint middle = camera_point(&editor->camera, ui_rect_middle(handle));
    double unit = editor->ui.scale;
    draw_round(list, ui_rect_around(middle, 15 * unit, 15 * unit), 8 * unit, 4 * unit, COLOR_EDGE);
    draw_round(list, ui_rect_around(middle, 13 * unit, 13 * unit), 7 * unit, 2 * unit, COLOR_WHITE);
}

/* Tells a script where the view is, and where the world's pixel 0,0 is in it. */
static void report_places(Editor *editor, UiRect view) {
    Ui *ui = &editor->ui;
    if (ui->observe) {
        ui->observe(ui->observer, "view", view);
        ui->observe(ui->observer, "origin", camera_rect(&editor->camera, (UiRect){0, 0, 1, 1}));
    }
}

void view_draw(Editor *editor) {
    Ui *ui = &editor->ui;
    UiRect view = editor_view_rect(editor);
    report_places(editor, view);
    ui_set_clip(ui, panels_layout(editor).view);
    view_checkerboard(editor, view);
    view_freed_place(editor);
    draw_sprites(editor);
    view_guides(editor);
    view_box_intersections(editor);
    draw_map(editor);
    view_methods(editor);
    view_selection(editor);
    view_bit_row(editor);
    view_contact(editor);
    view_counts(editor);
    view_highlights(editor);
    draw_map_ring(editor);
    view_pointer(editor);
    ui_set_clip(ui, ui->window);
}
