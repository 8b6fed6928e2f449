/* What of a file's layers a mask or a hitbox is painted from: a recipe's `layers`, `classes` and
 * `split`, applied to the file. */
#ifndef HITMASK_APP_CHOICE_H
#define HITMASK_APP_CHOICE_H

#include "assets/recipe/recipe.h"
#include "assets/sheet/layers.h"

/** One bit for each of a choice's classes, in their order. */
typedef uint32_t ClassBits;

_Static_assert(MAX_CLASSES <= 32, "each class has a bit");

/** Make one with a call below, and give it to its compositor's `prepare` before it is painted. */
typedef struct {
    bool *drawn;   /* for each layer; a group is drawn if any member is */
    bool is_named; /* so they count even on a level that hides them */
    TileCollider tiles;
    bool ignores_opacity;
    int32_t min_alpha; /* for a split, the recipe's, so that a remark can tell of faint tiles */

    char *classes;      /* a list of names; or NULL, and things of any class are taken */
    ClassBits *matches; /* with classes: for each of the map's traits, those that it has */
    bool *searched;     /* and for each layer, whether a class may be taken from it */
    bool *is_split_off; /* for each of the traits; or NULL if no class is split off */

    ClassBits *takes; /* from `prepare`: what a map takes from each layer of each level */
    hmk_rect extent;  /* and what the masks need in place of their frames' extents, if not empty */
} LayerChoice;

/** Fails if the recipe names a layer or a class that is not there; that names no file. Call
 *  choice_free whatever it returns. */
bool choice_of_mask(const LayerList *list, const Recipe *recipe, LayerChoice *out,
                    Failure *failure);

/** One of the things that a recipe splits off, once choice_of_mask has accepted it. */
LayerChoice choice_of_split(const LayerList *list, const Recipe *recipe, const char *name);

/** The layers of a name that the list has. */
LayerChoice choice_of_layer(const LayerList *list, const char *name, TileCollider tiles);

/** The tiles and objects of one class, as a split takes them: from any layer that has some, whether
 *  or not the recipe's own mask has that layer. */
LayerChoice choice_of_class(const LayerList *list, const Recipe *recipe, const char *name);

void choice_free(LayerChoice *choice);

/** Those of a list of classes, or with `may_be_layers` of things to split off, that the file has.
 *  Free it; NULL if there are none. */
char *names_in_file(const LayerList *list, const char *names, bool may_be_layers);

#endif
