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
    bool ghosts[2];   /* of the neighbouring frames: as a rule, and while a hitbox is drawn */
    bool shows_pivot; /* while its fields do */
    unsigned faults;  /* a bit for each kind of fault to mark on the primary sprite */
    unsigned highlight;
} ViewOptions;

/** A move of the camera, which waits until the panels have made room for what changed. */
typedef struct {
    bool fit;
    double zoom; /* after the fit; 0 keeps the fit's */
    bool has_center;
    UiPoint center;     /* of the view, after the fit */
    UiRect unless_seen; /* there is no fit if all of this part of the world is in sight */
    UiRect enlarge;     /* is shown large, in the middle, if it would be tiny */
    SpriteId find;      /* is put in the middle if it is out of sight */
} Framing;

/** A sprite that is in sight. */
typedef struct {
    const Sprite *sprite;
    const SpriteLook *look;
    const Art *art; /* NULL while only masks are shown */
    UiRect extent;
} Seen;

/** What one frame draws, from the back. It spares each layer of the view a pass over the scene. */
typedef struct {
    Seen *sprites;
    size_t count, capacity;
    size_t *marked; /* the places of those whose hitboxes or objects may be on show */
    size_t marked_count, marked_capacity;
} Sight;

typedef struct {
    Viewport viewport;
    Document document;
    Probes probes;
    Canvas canvas;
    Playback playback;
    ViewOptions view;
    Framing framing;
    Sight sight;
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

/** Adds images, sheets and mask files. Dropped ones land at the pointer. Several take the place
 *  of a demo that has none of the user's own. */
void stage_add_files(Stage *stage, const char *const *paths, size_t count, bool dropped);

/** Ends whatever is under way and records it, so that the scene is the document and no more. */
void stage_rest(Stage *stage);

void stage_set_mode(Stage *stage, StartTool mode);
ViewMode stage_view_mode(const Stage *stage);
bool stage_shows_ghosts(const Stage *stage);

/** Shows the selection's masks for a moment, in whichever view, since they have just changed. */
void stage_reveal_masks(Stage *stage);

/** Ends that if its time is up, and says whether it did. */
bool stage_end_reveal(Stage *stage);

/** Asks to show the whole scene: always, or unless the user has moved the camera. */
void stage_fit(Stage *stage);
void stage_refit(Stage *stage);

/** Brings playback, the probes and the camera up to date. Returns whether playback moved on. */
bool stage_follow(Stage *stage);

/** Call it before each frame. It lists what is in sight and makes its art, which can take long. */
void stage_survey(Stage *stage);

#endif
