/* How a mask is made from art. A plain value: copy it freely. */
#ifndef HITMASK_APP_RECIPE_H
#define HITMASK_APP_RECIPE_H

#include "assets/recipe/hitbox.h"
#include "support/failure.h"

#include <hitmask/hitmask.h>

#define DEFAULT_ALPHA 128
#define MAX_DEGREES 1000000
#define MAX_DURATION_MS 60000
#define UNKNOWN_DURATION_MS 100 /* for a frame without one, as in hmk_pack_frame_at */
#define MAX_CLASSES 32          /* in `classes`, and in `split` */
#define MIN_SCALE (1.0 / 1024)

/** Cells of one size, left to right from the top row. A width of 0 means no grid. */
typedef struct {
    int32_t width, height, margin, spacing;
} Grid;

typedef enum {
    KEY_NONE,
    KEY_COLOR,
    KEY_CORNER /* the colour of the image's top-left pixel */
} KeyMode;

typedef enum {
    COMBINE_NONE,        /* each frame has its own mask */
    COMBINE_UNION,       /* every frame has the pixels that are solid in any */
    COMBINE_INTERSECTION /* or in all */
} Combine;

typedef enum {
    ORIGIN_NONE, /* the bottom left, or with y down the top left; a mask file's own */
    ORIGIN_BOTTOM,
    ORIGIN_CENTER,
    ORIGIN_PIVOT, /* the sheet's or a slice's; failing that, the centre */
    ORIGIN_POINT
} OriginMode;

/** The words of all but the last, ended by NULL. */
extern const char *const origin_names[];

/** What of a map's tiles is solid. */
typedef enum {
    TILES_ART,    /* their pixels */
    TILES_SHAPES, /* their collision shapes */
    TILES_FULL    /* their whole cells */
} TileCollider;

/** Start from recipe_default. The steps apply in the order of the fields, and each field but
 *  `shift` has a row in recipe_fields. */
typedef struct {
    Grid grid;              /* for a plain image; a sheet has its own frames */
    const char *mask_image; /* read in the art's place, and cut like it if their sizes agree */
    const char *layers;     /* a list of names, as support/text.h has them; NULL for the visible */
    const char *classes;    /* such a list, of the only tiles and objects to take; or NULL */
    const char *split; /* and of the layers and classes that become hitboxes instead; or NULL */
    TileCollider tiles;
    KeyMode key_mode;
    uint32_t key;          /* 0xRRGGBB */
    int32_t alpha;         /* solid from this alpha up: 0 to 255 */
    int32_t specks;        /* parts of at most this many pixels go */
    int32_t holes;         /* holes of at most this many are filled; HMK_MAX_PIXELS fills all */
    const Stroke *strokes; /* the latest, or NULL */
    Hitboxes hitboxes;     /* which skip the steps above, and `grow` */
    OriginMode origin_mode;
    hmk_vec origin; /* for ORIGIN_POINT, from the frame's bottom left */
    bool flip_x, flip_y;
    double scale;
    double scale_y; /* 0 means the same as `scale`, which otherwise is for x alone */
    double degrees; /* counter-clockwise */
    bool has_pivot; /* if not, FrameInfo says what is used */
    hmk_vecf pivot; /* in the frame's own pixels */
    hmk_vec shift; /* keeps a mirrored player in its place. Only play sets it, and no file has it */
    bool keep_thin;
    int32_t grow; /* negative shrinks */
    Combine combine;
    OwnTags tags;        /* which replace any of their names in the file */
    int32_t duration_ms; /* of every frame; 0 leaves it to the file */
} Recipe;

/** What collides: the mask, or a shape that is fitted to it. */
typedef enum {
    COLLIDER_PIXELS,
    COLLIDER_RECTANGLE, /* its bounds */
    COLLIDER_CIRCLE,    /* its enclosing circle */
    COLLIDER_BOXES,     /* its exact cover */
    COLLIDER_COUNT
} Collider;

/** Their words in files and on the command line, ended by NULL. */
extern const char *const collider_names[];

/** What kind of value a field holds, and so which parts of a RecipeValue. */
typedef enum {
    FORM_SWITCH,   /* a bool: choice */
    FORM_WORD,     /* an enum: choice, as a place in `words` */
    FORM_FLIP,     /* the two flips, as a word is */
    FORM_WHOLE,    /* an int32_t: x */
    FORM_NUMBER,   /* a double: x */
    FORM_FACTORS,  /* the scale: x, and y if it differs */
    FORM_POINT,    /* an hmk_vecf that may be absent: x and y, if choice is 1 */
    FORM_GRID,     /* the size of a cell: x and y */
    FORM_COLOR,    /* the key: choice is a KeyMode, and x the colour */
    FORM_PATH,     /* a string or NULL: pointer */
    FORM_NAMES,    /* a list of names in a string, or NULL: pointer */
    FORM_ORIGIN,   /* choice is an OriginMode, and x and y the point */
    FORM_HITBOXES, /* pointer, and x of them */
    FORM_TAGS,     /* likewise */
    FORM_STROKES   /* pointer */
} RecipeForm;

/** The first thing that a field changes. Recipes share whatever comes before their differences. */
typedef enum {
    CHANGES_FRAMES,
    CHANGES_ART,
    CHANGES_MASK
} RecipeReach;

typedef struct {
    const char *key;        /* in a scene's JSON */
    const char *flag;       /* without its dashes; NULL if there is none */
    const char *value_name; /* what the help calls the flag's value; NULL for a switch */
    const char *help;
    RecipeForm form;
    RecipeReach reach;
    size_t at;        /* where it lies in a Recipe, for the forms that several fields may have */
    size_t is_set_at; /* and for a point, where the bool lies that says whether there is one */
    double min, max;  /* of x and y; both 0 if the form sets the bounds */
    double initial;   /* the default's x; the rest of it is zero */
    const char *const *words;
    const char *max_word; /* a word that the flag takes for `max` */
    bool is_in_grid;      /* its key lies within the grid's, and it means nothing without a grid */
    int version;          /* of the first scenes that have its key; 0 means 1 */
} RecipeField;

/** Any field's value. The parts that have no meaning are zero. */
typedef struct {
    int32_t choice;
    double x, y;
    const void *pointer;
} RecipeValue;

#define MAX_RECIPE_FIELDS 32

/** In the order in which they apply, and ended by one without a key. */
extern const RecipeField recipe_fields[];

RecipeValue recipe_get(const Recipe *recipe, const RecipeField *field);
void recipe_set(Recipe *recipe, const RecipeField *field, RecipeValue value);
bool recipe_has_default(const Recipe *recipe, const RecipeField *field);

Recipe recipe_default(void);

bool recipe_equal(const Recipe *a, const Recipe *b);

#define MAX_RECIPE_KEY_WORDS (4 * MAX_RECIPE_FIELDS + 1)

/** Writes a key for a hash table, of the fields up to this reach, and says how many words it has.
 *  Equal meanings give equal words, if equal strings and strokes are at one address. */
size_t recipe_key(const Recipe *recipe, RecipeReach reach, uint64_t *words);

/** Its scale along the art's own x and y. */
hmk_vecf recipe_factors(const Recipe *recipe);

/** The first version of scenes that can hold it. */
int recipe_version(const Recipe *recipe);

/** Whether it flips, scales, turns or shifts. An origin alone does none of those. */
bool recipe_moves_pixels(const Recipe *recipe);

/** Whether every value is in its range. `file` is for the message. */
bool recipe_check(const Recipe *recipe, const char *file, Failure *failure);

/** Reads "RRGGBB" or "#RRGGBB". */
bool color_parse(const char *text, uint32_t *out);

/** Sets the key from "RRGGBB", "#RRGGBB", "corner" or "none". */
bool recipe_parse_key(Recipe *recipe, const char *text);

#endif
