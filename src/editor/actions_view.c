/* Actions on the tools, the view and the timeline. */
#include "editor/editor_state.h"

#include "editor/sprite_query.h"

static bool is_tool(const Editor *editor, int tool) {
    return (int)editor->canvas.tool == tool;
}

static void choose_tool(Editor *editor, int tool) {
    canvas_set_tool(editor,
                    tool == START_PLAY && is_tool(editor, tool) ? START_MOVE : (StartTool)tool);
}

static bool is_erasing(const Editor *editor, int unused) {
    (void)unused;
    return editor->canvas.tool == START_PAINT && editor->canvas.eraser;
}

static void switch_eraser(Editor *editor, int unused) {
    editor->canvas.eraser = !is_erasing(editor, unused);
    canvas_set_tool(editor, START_PAINT);
}

static bool is_picking(const Editor *editor, int unused) {
    (void)unused;
    return editor->canvas.picking_key;
}

static void switch_eyedropper(Editor *editor, int unused) {
    bool wanted = !is_picking(editor, unused);
    editor_come_to_rest(editor);
    editor->canvas.picking_key = wanted;
}

enum {
    SETTING_SOLID,
    SETTING_GRAVITY
};

static bool is_set(const Editor *editor, int setting) {
    const SceneSettings *settings = scene_settings(editor->scene);
    return setting == SETTING_SOLID ? settings->solid : settings->gravity;
}

static void switch_setting(Editor *editor, int setting) {
    SceneSettings settings = *scene_settings(editor->scene);
    settings.solid ^= setting == SETTING_SOLID;
    settings.gravity ^= setting == SETTING_GRAVITY;
    scene_set_settings(editor->scene, &settings);
}

static bool is_mode(const Editor *editor, int mode) {
    return (int)view_mode(editor) == mode;
}

static void choose_mode(Editor *editor, int mode) {
    *(editor->canvas.tool == START_PAINT ? &editor->view.paint_mode : &editor->view.mode) =
        (ViewMode)mode;
}

static bool is_shown(const Editor *editor, int layer) {
    return editor->view.shown[layer];
}

static void switch_layer(Editor *editor, int layer) {
    editor->view.shown[layer] = !editor->view.shown[layer];
    if (editor->fitted && (layer == SHOW_MAP || layer == SHOW_BITS)) {
        editor_fit(editor);
    }
}

static void next_highlight(Editor *editor, int unused) {
    (void)unused;
    editor->view.highlight++;
}

static void fit(Editor *editor, int unused) {
    (void)unused;
    editor_fit(editor);
}

/* The pointer, or else the primary sprite, or else the middle: whichever is in the view. */
static UiPoint zoom_center(const Editor *editor) {
    UiRect view = editor_view_rect(editor);
    const Sprite *sprite = editor_primary(editor);
    if (canvas_has_pointer(editor)) {
        return editor->canvas.pointer;
    }
    UiRect outline = sprite ? sprite_outline(editor->scene, sprite) : (UiRect){0};
    UiPoint middle = camera_point(&editor->camera, ui_rect_middle(outline));
    return sprite && ui_rect_has(view, middle) ? middle : ui_rect_middle(view);
}

/* By some steps, or with none to 100 %. */
static void zoom(Editor *editor, int steps) {
    UiPoint about = zoom_center(editor);
    if (steps) {
        camera_step_zoom(&editor->camera, steps, about);
    } else {
        camera_set_zoom(&editor->camera, 1, about);
    }
    editor->fitted = false;
}

static bool has_frames(Editor *editor) {
    return timeline_is_shown(editor);
}

static bool is_animating(const Editor *editor, int unused) {
    (void)unused;
    return editor->timeline.is_playing;
}

static void switch_animation(Editor *editor, int unused) {
    timeline_play(editor, !is_animating(editor, unused));
}

static void step_frame(Editor *editor, int by) {
    timeline_go_to(editor, (int64_t)timeline_step(editor) + by);
}

/* clang-format off */
static const Action tools[] = {
    {"move", "Move", "Drag and select sprites",
     {{'V', 0}}, 0, START_MOVE, choose_tool, NULL, is_tool},
    {"paint", "Paint", "Add to a mask or erase from it; the art stays as it is",
     {{'B', 0}}, 0, START_PAINT, choose_tool, NULL, is_tool},
    {"play", "Play", "Steer the selected sprite; leaving puts everything back",
     {{'P', 0}}, 0, START_PLAY, choose_tool, NULL, is_tool},
    {"eraser", "Eraser", "Swap between the brush and the eraser",
     {{'E', 0}}, 0, 0, switch_eraser, NULL, is_erasing},
    {"eyedropper", "Eyedropper", "Click a colour in the art to make it empty",
     {{'I', 0}}, 0, 0, switch_eyedropper, NULL, is_picking},
    {"solid", "Solid", "A dragged sprite stops at others and slides along them",
     {{'L', 0}}, 0, SETTING_SOLID, switch_setting, NULL, is_set},
    {"gravity", "Gravity", "In play, the sprite falls and can jump",
     {{'G', 0}}, 0, SETTING_GRAVITY, switch_setting, NULL, is_set},
};

static const Action views[] = {
    {"art", "Art", "Show the pictures",
     {{'1', 0}}, 0, VIEW_ART, choose_mode, NULL, is_mode},
    {"mask", "Mask", "Show the pixels that collide",
     {{'2', 0}}, 0, VIEW_MASK, choose_mode, NULL, is_mode},
    {"both", "Both", "Show the masks over the pictures",
     {{'3', 0}}, 0, VIEW_BOTH, choose_mode, NULL, is_mode},
    {"fit", "Fit", "Show the whole scene",
     {{'F', 0}}, ACTION_SECTION, 0, fit, NULL, NULL},
    {"actual-size", "100 %", "One pixel to a pixel",
     {{'0', 0}}, 0, 0, zoom, NULL, NULL},
    {"zoom-in", "Zoom in", "Or turn the wheel",
     {{'Z', 0}}, ACTION_REPEATS, 1, zoom, NULL, NULL},
    {"zoom-out", "Zoom out", "Or turn the wheel",
     {{'Z', WITH_SHIFT}}, ACTION_REPEATS, -1, zoom, NULL, NULL},
    {"map", "Collision map", "The intensity at every place that the selected sprite could take",
     {{'M', 0}}, ACTION_SECTION, SHOW_MAP, switch_layer, NULL, is_shown},
    {"bits", "Bit view", "The packed words of the row under the pointer, and their AND",
     {{'T', 0}}, 0, SHOW_BITS, switch_layer, NULL, is_shown},
    {"boxes", "Bounding boxes", "Every sprite's box, and where the boxes meet",
     {{'O', 0}}, ACTION_SECTION, SHOW_BOXES, switch_layer, NULL, is_shown},
    {"contact", "Normal and separation", "The centroid, the normal and the shortest way out",
     {{'N', 0}}, 0, SHOW_CONTACT, switch_layer, NULL, is_shown},
    {"counts", "Counts", "The number of shared pixels beside each overlap",
     {{'C', 0}}, 0, SHOW_COUNTS, switch_layer, NULL, is_shown},
    {"guides", "Axes and pixel grid", "The grid appears when you zoom far in",
     {{'U', 0}}, 0, SHOW_GUIDES, switch_layer, NULL, is_shown},
    {"dim", "Dim the art", "So that overlaps stand out on red art",
     {{'D', 0}}, ACTION_SECTION, SHOW_DIM, switch_layer, NULL, is_shown},
    {"highlight", "Next overlap colour", "Red, yellow, cyan or white",
     {{'D', WITH_SHIFT}}, 0, 0, next_highlight, NULL, NULL},
};

/* In the order in which they grow more exact. */
static const Action methods[] = {
    {"method-box", "Bounding box", "Draw the pair's bounding boxes",
     {{'4', 0}}, 0, SHOW_METHOD + COLLIDER_RECTANGLE, switch_layer, NULL, is_shown},
    {"method-circle", "Circle", "Draw the pair's enclosing circles",
     {{'5', 0}}, 0, SHOW_METHOD + COLLIDER_CIRCLE, switch_layer, NULL, is_shown},
    {"method-boxes", "Box set", "Draw the boxes that cover the pair's masks",
     {{'6', 0}}, 0, SHOW_METHOD + COLLIDER_BOXES, switch_layer, NULL, is_shown},
    {"method-pixels", "Pixels", "Draw the edges of the pair's masks",
     {{'7', 0}}, 0, SHOW_METHOD + COLLIDER_PIXELS, switch_layer, NULL, is_shown},
};

static const Action frames[] = {
    {"animate", "Play or pause", "Play the frames, or pause",
     {{KEY_ENTER, 0}}, 0, 0, switch_animation, has_frames, is_animating},
    {"previous-frame", "Previous frame", "The frame before",
     {{'J', 0}}, ACTION_REPEATS, -1, step_frame, has_frames, NULL},
    {"next-frame", "Next frame", "The frame after",
     {{'K', 0}}, ACTION_REPEATS, 1, step_frame, has_frames, NULL},
};
/* clang-format on */

const ActionGroup tool_actions = ACTION_GROUP("Tools", tools);
const ActionGroup view_actions = ACTION_GROUP("View", views);
const ActionGroup method_actions = ACTION_GROUP("Draw a method", methods);
const ActionGroup frame_actions = ACTION_GROUP("Frames", frames);
