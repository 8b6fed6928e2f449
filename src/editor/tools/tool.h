/* What a tool is, and what it works on. The table of tools is in canvas.c. */
#ifndef TOOL_H
#define TOOL_H

#include "editor/document/transform.h"
#include "editor/probes/probes.h"
#include "editor/tools/handle_box.h"
#include "editor/tools/hitbox_pen.h"
#include "editor/tools/play_run.h"
#include "editor/viewport/painter.h"

typedef struct Tool Tool;

/** From a press to its release. */
typedef struct {
    const Tool *tool; /* NULL when there is none */
    InputButton button;
    UiPoint anchor;     /* in the world: where it began */
    hmk_vec last_pixel; /* where the pointer was before this move */
    Sprite held;        /* as it was at the press; its id is 0 unless one is dragged */
    bool has_moved;
    bool is_reversed; /* by the right button or Shift */
    bool is_stroke;
} Gesture;

typedef struct {
    int32_t radius;
    bool eraser, every_frame;
} Brush;

typedef struct {
    bool digs; /* "Dig with the mouse" is ticked */
    int32_t dig_radius, corner_nudge;
    uint64_t set_up_for;  /* the document's `opened`, once its level has been given gravity */
    Camera camera_before; /* if the start of the run moved it; else all zero */
    unsigned held;        /* a bit for each key */
    unsigned tapped;      /* those pressed since the last step, so that no quick press is lost */
    double next_step;
    PlayRun run;
} Play;

typedef struct {
    double degrees;
    hmk_vecf factors;
} HandleStart;

/** A drag of a handle. */
typedef struct {
    int held;
    HandleBox box; /* at the press, as is the camera */
    Camera camera;
    HandleStart by;      /* what is added to each angle, and what multiplies each factor */
    HandleStart *starts; /* by id; the canvas's owner frees it */
    size_t capacity;
} Handles;

typedef struct {
    Viewport *viewport;
    Document *document;
    Probes *probes;
    StartTool mode;
    const Tool *tool; /* the mode's own */
    Gesture gesture;
    bool space_held;
    bool nudging;      /* an arrow is held, and its repeats are one edit */
    bool picking_key;  /* the eyedropper is out */
    bool shows_origin; /* its fields are on show */
    bool wants_menu;   /* for the selection, at the pointer */
    unsigned modifiers;
    Brush brush;
    Handles handles;
    Play play;
    HitboxPen hitbox;
    Origin dragged_origin; /* for a batch, which can outlast the move that began it */
} Canvas;

typedef enum {
    PRESS_PASSED, /* to the next tool */
    PRESS_USED,
    PRESS_HELD /* the tool has the gesture */
} Press;

/** Only `press` is required. The flags, `enter`, `leave` and the ticks are for a mode's
 *  own tool. */
struct Tool {
    bool shows_masks; /* its work cannot be seen on the art alone */
    bool heeds_shift; /* its drag is repeated when Shift goes down or up */
    bool rehearses;   /* its changes are no edits, and leaving it takes them back */
    void (*enter)(Canvas *canvas, double now);
    void (*leave)(Canvas *canvas);
    Press (*press)(Canvas *canvas, const InputEvent *event);
    void (*drag)(Canvas *canvas); /* at the press, and then at each move */
    void (*release)(Canvas *canvas, const InputEvent *event);
    void (*cancel)(Canvas *canvas);                       /* Escape, which also cancels the edit */
    bool (*key)(Canvas *canvas, const InputEvent *event); /* down, up or blur; true takes it */
    bool (*tick)(Canvas *canvas, double now);             /* returns whether anything changed */
    double (*next_tick)(const Canvas *canvas);            /* INFINITY if none is needed */
    void (*draw)(const Canvas *canvas, const Painter *painter);
    const char *(*hint)(const Canvas *canvas); /* for the status line; NULL passes */
};

extern const Tool pan_tool, eyedropper_tool, hitbox_tool, origin_tool, map_drag_tool, travel_tool,
    handles_tool, move_tool, paint_tool, play_tool;

/** Whether a sprite is so small on the screen that marks and handles give way to it. */
bool tool_finds_small(const Canvas *canvas, const Sprite *sprite);

/** Whether the primary sprite is that small, and the pointer is on it or just beside it. */
bool tool_is_on_small_primary(const Canvas *canvas);

/** The sprite that a press would take hold of, or NULL. */
const Sprite *tool_pick(const Canvas *canvas);

/* Dragging the selection by one of its sprites: a press, a drag and a release. */

Press tool_grab(Canvas *canvas, const Sprite *sprite);
void tool_carry(Canvas *canvas);
void tool_drop(Canvas *canvas, const InputEvent *event);

/** The stroke since the last move, in the world. False if the pointer is still on that pixel. */
bool tool_stroke(const Canvas *canvas, int32_t radius, bool erase, Stroke *out);

/** Whether a brush's outline belongs at the pointer now. */
bool tool_shows_reach(const Canvas *canvas);

/** A ring round the pointer, of this radius in the world. */
void tool_draw_reach(const Canvas *canvas, const Painter *painter, double radius);

/** The primary sprite's origin, which is a mark and so can be hidden. */
void tool_draw_origin(const Canvas *canvas, const Painter *painter);

#endif
