/* The inside of a scene, for the files that make it up. */
#ifndef HITMASK_APP_SCENE_STATE_H
#define HITMASK_APP_SCENE_STATE_H

#include "assets/inventory/search.h"
#include "scene/scene_values.h"
#include "support/table.h"

/** What a followed folder gave a sprite. It is all zero for one that came in any other way. */
typedef struct {
    const char *name, *path;
    hmk_vec at;
    Recipe recipe;
    bool is_saved; /* the scene's file lists it */
} Arrival;

/** Where a sprite's file went, the last time that the sprite followed it. Undo leaves
 *  that alone. */
typedef struct {
    const char *path, *name;
} Move;

/** Everything about one id. It stays when its sprite is removed, for undo to bring it back. */
typedef struct Slot {
    Sprite sprite;
    bool exists;
    size_t index;       /* its place in the order */
    size_t taken_index; /* and what that was when the last edit was taken */
    bool is_remembered; /* the open edit has its earlier state */
    SpriteLook look;
    double degrees_shown; /* as scene_show_turn has them; each look that it is given is so turned */
    hmk_body body;
    Arrival arrival;
    Move move;
    const char *likely_path; /* where its lost file may be now; or NULL */
} Slot;

typedef struct {
    Expectation *items;
    size_t count, capacity;
} ExpectationList;

/** What a scene knows of the folders that it follows. */
typedef struct {
    Inventory inventory; /* as they were when last searched */
    Exclusions exclusions;
    const char *problem; /* why that search failed; or NULL */
    Table removed;       /* the files whose sprites were removed; each value is the path */
    Notes news;          /* of sprites that have followed their files */
    const char *focus, *focus_excludes; /* as scene_focus has them; or NULL */
    uint64_t polls, searches;
    bool is_search_due;
    bool has_unsaved_moves;
} Following;

struct Scene {
    Store *store;
    Slot **slots; /* by id, from 1 */
    size_t slot_count, slot_capacity;
    Slot **order;
    size_t count, order_capacity;
    Table names;       /* of the sprites that exist, to their slots */
    Table name_counts; /* the number last put after a name that was taken */
    ExpectationList expectations;
    uint32_t last_expectation; /* the id last given to one */
    SceneSettings settings;
    int file_version;       /* of the file that it was read from; else 0 */
    Checksum file_checksum; /* of that file */
    uint64_t revision, roster_revision;
    struct json_t *unknown_keys; /* that its file had outside its sprites; or NULL */
    struct json_t *sprites_keys; /* a list that owns the sprites' */
    struct json_t *recipe_keys;  /* those of the recipe for new art; or NULL */

    Following following;
    bool is_ordered_by_hand; /* a sprite has been raised or lowered */

    struct SceneEdit *edit; /* the changes that have not been taken; or NULL */
    bool was_cancelled;     /* a load was, so the next poll tries the placeholders again */

    hmk_world *world;
    bool world_failed; /* memory ran out, and it lacks a body */
    Overlap *pairs;
    Overlaps overlaps;
    uint64_t overlaps_revision;
};

/** NULL unless the sprite exists. */
Slot *scene_slot(const Scene *scene, SpriteId id);
Slot *scene_slot_named(const Scene *scene, const char *name);

/** Whether it is still where a followed folder put it. */
bool slot_is_where_it_arrived(const Slot *slot);

/** Whether it is just as a followed folder gave it, and has never been saved. */
bool slot_is_as_it_arrived(const Scene *scene, const Slot *slot);

/** Lists a slot's file as removed if the slot has ceased to exist and the file has not, so that a
 *  followed folder does not bring it back. If the slot exists, takes the file off that list. */
void slot_update_removed(Scene *scene, const Slot *slot);

/** Takes the slots that no longer exist out of the order. None lies before `first`. */
void scene_close_gaps(Scene *scene, size_t first);

/** Gives each sprite its place in the order. */
void scene_renumber(Scene *scene);

/** Enters or drops a slot's name in the scene's table. */
void slot_claim_name(Scene *scene, Slot *slot);
void slot_drop_name(Scene *scene, const Slot *slot);

/** The name itself if it is free, or else that name with a number. */
const char *scene_unused_name(Scene *scene, const char *wanted);

void expectations_append(ExpectationList *list, Expectation expectation);

/** On failure `out` says why. It is a placeholder or, if the recipe only names layers that have
 *  gone, the file as it is now, from which others can be chosen. */
bool look_make(Scene *scene, const Sprite *sprite, SpriteLook *out, Failure *failure);
void look_release(SpriteLook *look);

/** Gives a slot a look, which may be all zero, and brings its body up to date. */
void slot_set_look(Scene *scene, Slot *slot, SpriteLook look);

/** Brings the body up to date after a move, or a change in whether it is hidden. */
void slot_place_body(Scene *scene, Slot *slot);

#endif
