/* All that the view shows and the user handles: the document, its probes and the tools. */
#ifndef STAGE_H
#define STAGE_H

#include "editor/stage/playback.h"
#include "editor/tools/tool.h"

typedef enum {
    VIEW_ART,
    VIEW_MASK,
    VIEW_BOTH
} ViewMode;

typedef enum {
    SHOW_SELECTION,
    SHOW_BOXES,
    SHOW_CONTACT,
    SHOW_COUNTS,
    SHOW_GUIDES,
    SHOW_DIM,
    SHOW_LIGHT,
    SHOW_MAP,
    SHOW_BITS,
    SHOW_METHODS, /* the first of as many marks as there are colliders */
    SHOW_COUNT = SHOW_METHODS + (int)COLLIDER_COUNT
} Mark;

/** The mark that draws the pair as this kind of collider. */
#define SHOW_METHOD(collider) (SHOW_METHODS + (int)(collider))

typedef struct {
    ViewMode mode;
    ViewMode paint_mode; /* for a tool that shows masks */
    bool shown[SHOW_COUNT];
    bool shows_pivot; /* while its fields do */
    unsigned highlight;
} ViewOptions;

/** A move of the camera, which waits until the panels have made room for what changed. */
typedef struct {
    bool fit;
    double zoom; /* after the fit; 0 keeps the fit's */
    bool has_center;
    UiPoint center;     /* of the view, after the fit */
    UiRect unless_seen; /* there is no fit if all of this part of the world is in sight */
    SpriteId find;      /* is put in the middle if it is out of sight */
} Framing;

typedef struct {
    Viewport viewport;
    Document document;
    Probes probes;
    Canvas canvas;
    Playback playback;
    ViewOptions view;
    Framing framing;
    double reveal_until; /* the selection's masks show over their art; 0 if they do not */
    bool is_slicing;     /* the grid of the primary sprite is being set, */
    Grid slicing;        /* and this is what has been typed so far */
    double now;
} Stage;

/** It starts with an empty scene, and must stay at this address. */
void stage_init(Stage *stage);
void stage_free(Stage *stage);

/** document_load, with the tool and the view that the scene asks for. */
void stage_load(Stage *stage, Scene *scene, const char *path);

/** Adds images, sheets and mask files. Dropped ones land at the pointer. */
void stage_add_files(Stage *stage, const char *const *paths, size_t count, bool dropped);

/** Ends whatever is under way and records it, so that the scene is the document and no more. */
void stage_rest(Stage *stage);

void stage_set_mode(Stage *stage, StartTool mode);
ViewMode stage_view_mode(const Stage *stage);

/** Shows the selection's masks for a moment, in whichever view, since they have just changed. */
void stage_reveal_masks(Stage *stage);

/** Ends that if its time is up, and says whether it did. */
bool stage_end_reveal(Stage *stage);

/** Asks to show the whole scene: always, or unless the user has moved the camera. */
void stage_fit(Stage *stage);
void stage_refit(Stage *stage);

/** Brings playback, the probes and the camera up to date. Returns whether playback moved on. */
bool stage_follow(Stage *stage);

/** Makes the art that is in sight, which can take long, so that drawing need not. */
void stage_fetch_art(Stage *stage);

#endif
