/* Actions on the tools, the view, the list and the timeline. */
#include "editor/actions/action.h"
#include "editor/document/sprite_query.h"

#define HANDLES_ROOM 28.0

static bool is_tool(const Session *session, int tool) {
    return (int)session->stage.canvas.mode == tool;
}

static void choose_tool(Session *session, int tool) {
    stage_set_mode(&session->stage,
                   tool == START_PLAY && is_tool(session, tool) ? START_MOVE : (StartTool)tool);
}

static bool is_erasing(const Session *session, int unused) {
    (void)unused;
    return session->stage.canvas.mode == START_PAINT && session->stage.canvas.brush.eraser;
}

static void switch_eraser(Session *session) {
    session->stage.canvas.brush.eraser = !is_erasing(session, 0);
    stage_set_mode(&session->stage, START_PAINT);
}

static bool is_picking(const Session *session, int unused) {
    (void)unused;
    return session->stage.canvas.picking_key;
}

static void switch_eyedropper(Session *session) {
    bool wanted = !is_picking(session, 0);
    stage_rest(&session->stage);
    session->stage.canvas.picking_key = wanted;
}

enum {
    SETTING_SOLID,
    SETTING_GRAVITY
};

static bool is_set(const Session *session, int setting) {
    const SceneSettings *settings = scene_settings(session->stage.document.scene);
    return setting == SETTING_SOLID ? settings->solid : settings->gravity;
}

static void switch_setting(Session *session, int setting) {
    Document *document = &session->stage.document;
    SceneSettings settings = *scene_settings(document->scene);
    settings.solid ^= setting == SETTING_SOLID;
    if (setting == SETTING_GRAVITY) {
        /* What falls should walk up slopes, and what does not should glide along walls. */
        settings.gravity = !settings.gravity;
        settings.move_mode = settings.gravity ? HMK_MOVE_SLIDE : HMK_MOVE_GLIDE;
    }
    scene_set_settings(document->scene, &settings);
}

static bool is_mode(const Session *session, int mode) {
    return (int)stage_view_mode(&session->stage) == mode;
}

static void choose_mode(Session *session, int mode) {
    if (session->stage.canvas.tool->shows_masks) {
        session->stage.view.paint_mode = (ViewMode)mode;
    } else {
        session->stage.view.mode = (ViewMode)mode;
    }
}

static bool is_shown(const Session *session, int mark) {
    return session->stage.view.shown[mark];
}

static void switch_mark(Session *session, int mark) {
    session->stage.view.shown[mark] = !session->stage.view.shown[mark];
    if (mark == SHOW_MAP || mark == SHOW_BITS) {
        stage_refit(&session->stage);
    }
}

static void next_highlight(Session *session) {
    session->stage.view.highlight++;
}

static void fit(Session *session) {
    stage_fit(&session->stage);
}

static void fit_selection(Session *session) {
    const Document *document = &session->stage.document;
    Viewport *viewport = &session->stage.viewport;
    UiRect all = {0};
    for (size_t i = 0; i < document->selection.count; i++) {
        const Sprite *sprite = scene_sprite(document->scene, document->selection.ids[i]);
        all = ui_rect_join(all, sprite_extent(document->scene, sprite));
    }
    double margin =
        ui_min(HANDLES_ROOM * viewport->scale, ui_min(viewport->rect.w, viewport->rect.h) / 4);
    viewport_fit(viewport, all, margin);
    viewport->fitted = false;
}

/* The pointer, or else the primary sprite, or else the middle: whichever is in the view. */
static UiPoint zoom_center(const Viewport *viewport, const Document *document) {
    const Sprite *sprite = document_primary(document);
    if (viewport_has_pointer(viewport)) {
        return viewport->pointer;
    }
    UiRect outline = sprite ? sprite_outline(document->scene, sprite) : (UiRect){0};
    UiPoint middle = camera_point(&viewport->camera, ui_rect_middle(outline));
    return sprite && ui_rect_has(viewport->rect, middle) ? middle : ui_rect_middle(viewport->rect);
}

/* By some steps, or with none to 100 %. */
static void zoom(Session *session, int steps) {
    Viewport *viewport = &session->stage.viewport;
    UiPoint about = zoom_center(viewport, &session->stage.document);
    if (steps) {
        camera_step_zoom(&viewport->camera, steps, about);
    } else {
        camera_set_zoom(&viewport->camera, 1, about);
    }
    viewport->fitted = false;
}

static bool has_frames(const Session *session) {
    return document_animation_length(&session->stage.document) > 0;
}

static bool is_animating(const Session *session, int unused) {
    (void)unused;
    return session->stage.playback.playing != 0;
}

static void step_frame(Session *session, int by) {
    Stage *stage = &session->stage;
    int64_t step = playback_step(&stage->playback, &stage->document);
    playback_go_to(&stage->playback, &stage->document, step + by);
}

static void switch_animation(Session *session) {
    if (session->stage.playback.playing) {
        step_frame(session, 0);
    } else {
        playback_start(&session->stage.playback, &session->stage.document, session->stage.now);
    }
}

static bool shows_ghosts(const Session *session, int unused) {
    (void)unused;
    return stage_shows_ghosts(&session->stage);
}

static void switch_ghosts(Session *session) {
    session->stage.view.ghosts[session->stage.canvas.hitbox.name != NULL] ^= true;
}

static void search(Session *session) {
    session->wants_search = true;
}

static void switch_faults(Session *session) {
    session->listing.shows_faults = !session->listing.shows_faults;
}

static bool shows_faults(const Session *session, int unused) {
    (void)unused;
    return session->listing.shows_faults;
}

#define TOOL(mode) .run_with = choose_tool, .argument = (mode), .is_on = is_tool
#define MARK(mark) .run_with = switch_mark, .argument = (mark), .is_on = is_shown

/* clang-format off */
static const Action tools[] = {
    {.name = "move", .label = "Move", .keys = {{'V', 0}}, .tip = "Drag and select sprites",
     TOOL(START_MOVE)},
    {.name = "paint", .label = "Paint", .keys = {{'B', 0}},
     .tip = "Add to a mask or erase from it; the art stays as it is", TOOL(START_PAINT)},
    {.name = "play", .label = "Play", .keys = {{'P', 0}},
     .tip = "Steer the selected sprite; leaving puts everything back", TOOL(START_PLAY)},
    {.name = "eraser", .label = "Eraser", .keys = {{'E', 0}},
     .tip = "Swap between the brush and the eraser", .run = switch_eraser, .is_on = is_erasing},
    {.name = "eyedropper", .label = "Eyedropper", .keys = {{'I', 0}},
     .tip = "Click a colour in the art to make it empty", .run = switch_eyedropper,
     .is_on = is_picking},
    {.name = "gravity", .label = "Fall and jump", .keys = {{'G', 0}},
     .tip = "In play, the sprite falls and can jump", .run_with = switch_setting,
     .argument = SETTING_GRAVITY, .is_on = is_set},
};

static const Action drags[] = {
    {.name = "solid", .label = "Stop at other sprites", .keys = {{'L', 0}},
     .tip = "A dragged sprite stops at others and slides along them", .run_with = switch_setting,
     .argument = SETTING_SOLID, .is_on = is_set},
};

static const Action views[] = {
    {.name = "art", .label = "Art", .keys = {{'1', 0}}, .tip = "Show the pictures",
     .run_with = choose_mode, .argument = VIEW_ART, .is_on = is_mode},
    {.name = "mask", .label = "Mask", .keys = {{'2', 0}}, .tip = "Show the pixels that collide",
     .run_with = choose_mode, .argument = VIEW_MASK, .is_on = is_mode},
    {.name = "both", .label = "Both", .keys = {{'3', 0}}, .tip = "Show the masks over the pictures",
     .run_with = choose_mode, .argument = VIEW_BOTH, .is_on = is_mode},
    {.name = "fit", .label = "Fit", .keys = {{'F', 0}}, .flags = ACTION_SECTION,
     .tip = "Show the whole scene", .run = fit},
    {.name = "fit-selection", .label = "Fit the selection", .keys = {{'F', WITH_SHIFT}},
     .tip = "Show the selected sprites as large as they fit", .run = fit_selection,
     .can_run = has_selection},
    {.name = "actual-size", .label = "100 %", .keys = {{'0', 0}}, .tip = "One pixel to a pixel",
     .run_with = zoom},
    {.name = "zoom-in", .label = "Zoom in", .keys = {{'Z', 0}}, .flags = ACTION_REPEATS,
     .tip = "Or turn the wheel", .run_with = zoom, .argument = 1},
    {.name = "zoom-out", .label = "Zoom out", .keys = {{'Z', WITH_SHIFT}}, .flags = ACTION_REPEATS,
     .tip = "Or turn the wheel", .run_with = zoom, .argument = -1},
    {.name = "map", .label = "Collision map", .keys = {{'M', 0}}, .flags = ACTION_SECTION,
     .tip = "The intensity at every place that the selected sprite could take", MARK(SHOW_MAP)},
    {.name = "bits", .label = "Bits of the overlap", .keys = {{'T', 0}},
     .tip = "The packed words of the row under the pointer, and their AND", MARK(SHOW_BITS)},
    {.name = "boxes", .label = "Bounding boxes", .keys = {{'O', 0}}, .flags = ACTION_SECTION,
     .tip = "Every sprite's box, and where the boxes meet", MARK(SHOW_BOXES)},
    {.name = "contact", .label = "Contact marks", .keys = {{'N', 0}},
     .tip = "The centroid, the normal and the separation", MARK(SHOW_CONTACT)},
    {.name = "counts", .label = "Counts", .keys = {{'C', 0}},
     .tip = "The number of shared pixels beside each overlap", MARK(SHOW_COUNTS)},
    {.name = "guides", .label = "Axes and pixel grid", .keys = {{'U', 0}},
     .tip = "The grid appears when you zoom far in", MARK(SHOW_GUIDES)},
    {.name = "ghosts", .label = "Ghosts of nearby frames", .keys = {{'G', WITH_SHIFT}},
     .tip = "Show the frame before in blue and the one after in amber", .run = switch_ghosts,
     .can_run = has_frames, .is_on = shows_ghosts},
    {.name = "dim", .label = "Dim the art", .keys = {{'D', 0}}, .flags = ACTION_SECTION,
     .tip = "So that overlaps stand out on red art", MARK(SHOW_DIM)},
    {.name = "light", .label = "Light background", .keys = {{'B', WITH_SHIFT}},
     .tip = "A light background, for dark sprites", MARK(SHOW_LIGHT)},
    {.name = "highlight", .label = "Next overlap colour", .keys = {{'D', WITH_SHIFT}},
     .tip = "Red, yellow, cyan or white", .run = next_highlight},
};

static const Action list_views[] = {
    {.name = "find", .label = "Search sprites", .keys = {{'F', WITH_CTRL}},
     .tip = "Narrow the list by name; Enter selects all that match", .run = search},
    {.name = "faults", .label = "Only faulty sprites", .keys = {{'F', WITH_CTRL | WITH_SHIFT}},
     .tip = "List what check finds, to mend or accept", .run = switch_faults,
     .is_on = shows_faults},
};

/* In the order in which they grow more exact. */
static const Action methods[] = {
    {.name = "method-box", .label = "Rectangle", .keys = {{'4', 0}},
     .tip = "Draw the pair's bounding boxes", MARK(SHOW_METHOD(COLLIDER_RECTANGLE))},
    {.name = "method-circle", .label = "Circle", .keys = {{'5', 0}},
     .tip = "Draw the pair's enclosing circles", MARK(SHOW_METHOD(COLLIDER_CIRCLE))},
    {.name = "method-boxes", .label = "Boxes", .keys = {{'6', 0}},
     .tip = "Draw the boxes that cover the pair's masks", MARK(SHOW_METHOD(COLLIDER_BOXES))},
    {.name = "method-pixels", .label = "Pixels", .keys = {{'7', 0}},
     .tip = "Draw the edges of the pair's masks", MARK(SHOW_METHOD(COLLIDER_PIXELS))},
};

static const Action frames[] = {
    {.name = "animate", .label = "Play or pause", .keys = {{KEY_ENTER, 0}},
     .tip = "Play the frames, or pause", .run = switch_animation, .can_run = has_frames,
     .is_on = is_animating},
    {.name = "previous-frame", .label = "Previous frame", .keys = {{'J', 0}},
     .flags = ACTION_REPEATS, .tip = "The frame before", .run_with = step_frame, .argument = -1,
     .can_run = has_frames},
    {.name = "next-frame", .label = "Next frame", .keys = {{'K', 0}}, .flags = ACTION_REPEATS,
     .tip = "The frame after", .run_with = step_frame, .argument = 1, .can_run = has_frames},
};
/* clang-format on */

const ActionGroup tool_actions = ACTION_GROUP("Tools", tools);
const ActionGroup drag_actions = ACTION_GROUP("Dragging", drags);
const ActionGroup view_actions = ACTION_GROUP("View", views);
const ActionGroup list_view_actions = ACTION_GROUP("List", list_views);
const ActionGroup method_actions = ACTION_GROUP("Draw a method", methods);
const ActionGroup frame_actions = ACTION_GROUP("Frames", frames);
