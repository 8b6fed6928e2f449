/* The rows of the list of sprites: in folders that fold, narrowed by a search, or by
 * their faults. */
#ifndef LISTING_H
#define LISTING_H

#include "editor/session/review.h"

typedef enum {
    ROW_SPRITE,
    ROW_FOLDER,
    ROW_FAULT /* heads the sprites that have one kind of fault */
} RowKind;

typedef struct {
    RowKind kind;
    int depth;
    const char *path;    /* the start of a sprite's name, or a fault's title */
    size_t start, end;   /* the part of it that is shown */
    size_t first, count; /* its sprites, among the members */
    unsigned faults;     /* a bit for each kind that they have */
    Standing standing;   /* of the fault that it is, or that it is listed under */
    bool is_folded;
} Row;

/** Start from zero. */
typedef struct {
    char search[128];
    bool shows_faults;
    Table folded; /* by path */
    Row *rows;
    size_t count, capacity;
    SpriteId *members;
    size_t member_count, member_capacity;
    size_t faulty; /* how many sprites have an error or a warning */
    uint64_t stamp, opened;
} Listing;

void listing_free(Listing *listing);

/** Makes the rows again if anything that they show has changed. */
void listing_follow(Listing *listing, const Document *document, const Review *review);

void listing_fold(Listing *listing, const Row *row, bool folded);

/** Opens the folders that hold a sprite of this name. */
void listing_unfold_to(Listing *listing, const char *name);

/** A sprite's first row; the count of rows if it has none. */
size_t listing_row_of(const Listing *listing, SpriteId id);

#endif
