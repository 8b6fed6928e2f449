/* A list of frames with its animations, from whatever kind of file. */
#ifndef HITMASK_APP_SHEET_H
#define HITMASK_APP_SHEET_H

#include "assets/recipe/recipe.h"
#include "assets/sheet/objects.h"
#include "assets/sheet/sheet_hitboxes.h"
#include "support/path.h"
#include "support/table.h"

/** An animation. It has `length` steps, each a frame that tag_frame gives. */
typedef struct {
    const char *name;
    int32_t length;
    const int32_t *list; /* the frame at each place; or NULL, and a place is a frame */
    int32_t first, last; /* it runs from one place to the other, and back again if it is longer */
} Tag;

/** The frame at a step, from 0; steps past the end go round again. */
int32_t tag_frame(const Tag *tag, int64_t step);

#define MAX_REMARKS 3

/** Start from zero. It owns its names and lists, but not the pictures and masks. */
typedef struct {
    Frame *frames;
    size_t frame_count, frame_capacity;
    int64_t pixels; /* in all the frames together */
    Tag *tags;
    size_t tag_count, tag_capacity;
    Table tags_by_name; /* filled by sheet_name_tags */
    int32_t **lists;    /* which its tags share */
    size_t list_count, list_capacity;
    SheetHitboxes hitboxes;
    ObjectList objects;
    PathList pages; /* its images, as the file refers to them; NULL where it does not say */
    char *note;
    const char *note_formats[MAX_REMARKS];
} Sheet;

/** A frame as sheet files give it: from the top left, with y down. */
typedef struct {
    const char *name; /* NULL means its number */
    hmk_rect region;  /* in the latest page, with the size that it has before any rotation */
    bool rotated;
    bool flip_x, flip_y; /* the original is shown mirrored */
    hmk_vec offset;      /* of the region within the original */
    hmk_vec size;        /* of the original; 0 means that it ends where the region does */
    int32_t duration_ms;
    bool has_pivot;
    hmk_vecf pivot; /* as fractions of the original */
} AtlasEntry;

/** The columns and rows that a grid finds in an image; and a cell's corner, from the top left. */
hmk_vec grid_cells(Grid grid, int32_t width, int32_t height);
hmk_vec grid_corner(Grid grid, int32_t columns, int32_t cell);

/** Their failures name no file. */
bool sheet_from_grid(const Picture *picture, Grid grid, Sheet *out, Failure *failure);
bool sheet_add_entry(Sheet *sheet, const AtlasEntry *entry, Failure *failure);
bool sheet_check_size(size_t frames, int64_t pixels, Failure *failure);

/** Adds a frame that is known to be within the limits. A NULL name means its number. */
void sheet_add_frame(Sheet *sheet, Frame frame, const char *name);

/** Adds to a frame's hitbox of this name. Past the limit it says so in the note, and is false. */
bool sheet_add_hitbox(Sheet *sheet, size_t frame, const char *name, uint32_t color,
                      HitboxArea area);

/** Where one of Aseprite's slices lies, from a frame until the frame of its next key. */
typedef struct {
    uint32_t frame;
    size_t place;    /* in the file, so that of two keys for one frame the later holds */
    hmk_rect bounds; /* from the top left; the slice is hidden while they are empty */
    bool has_pivot;
    hmk_vec pivot; /* from the slice's own top left */
} SliceKey;

typedef struct {
    const char *name;
    uint32_t color;
    SliceKey *keys;
    size_t key_count;
} Slice;

/** A slice's keys count the frames of the sprite, which need not be those of its sheet. */
typedef struct {
    int64_t source; /* the frame of the sprite */
    size_t frame;   /* and of the sheet */
} SourceFrame;

/** Sorts a slice's keys, and makes it a hitbox on each frame that they show it on. `frames` has all
 *  the sheet's, in the order of the sprite's. A pivot becomes an object, and a frame's first can be
 *  its origin. False once the sheet has no more room. */
bool sheet_add_slice(Sheet *sheet, const SourceFrame *frames, Slice slice);

/** Room for a list of frames, which lasts as long as the sheet. */
int32_t *sheet_add_list(Sheet *sheet, size_t count);

/** Copies the tag's name. */
void sheet_add_tag(Sheet *sheet, Tag tag);

/** Once it has all its tags: renames those that repeat a name, so that each can be found. */
void sheet_name_tags(Sheet *sheet);

/** NULL if there is none of this name. */
const Tag *sheet_find_tag(const Sheet *sheet, const char *name);

/** Adds a remark to the note, unless one of this format is there already, or the note is full. */
void sheet_note(Sheet *sheet, const char *format, ...) PRINTF_LIKE(2);

/** The length of a frame's name without an extension such as ".png". */
size_t frame_name_length(const char *name);

void sheet_free(Sheet *sheet);

#endif
