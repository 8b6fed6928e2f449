/* What check would find in each sprite, worked out a little at a time. */
#ifndef REVIEW_H
#define REVIEW_H

#include "assets/lint/lint.h"
#include "editor/document/document.h"

/** After the kinds of LintKind. These cannot be accepted. */
enum {
    FAULT_MISSING = LINT_COUNT,
    FAULT_CLASH,
    FAULT_HITBOX,
    FAULT_FRAMES,
    FAULT_COUNT
};

/** How a kind of fault is listed for one sprite. */
typedef enum {
    STANDING_REPORTED, /* an error or a warning */
    STANDING_HINT,
    STANDING_ACCEPTED,
    STANDING_COUNT
} Standing;

typedef struct {
    uint64_t stamp;              /* of what they were found in */
    unsigned kinds;              /* a bit for each, accepted or not */
    unsigned hints;              /* those of them that are no more than hints */
    char *messages[FAULT_COUNT]; /* the first of each, at its highest level */
    int32_t frames[LINT_COUNT];  /* that those are about */
} Faults;

/** Start from zero. */
typedef struct {
    Faults *sprites; /* by id */
    size_t capacity;
    uint64_t opened, stamp; /* of the document, when the pass began */
    size_t next;            /* the place in the order that it has reached */
    bool is_stopped;        /* by the user, until another scene is opened */
    uint64_t revision;      /* goes up now and then while faults change */
    bool has_news;
    double next_news;
} Review;

void review_free(Review *review);

/** Starts again, as it does by itself after an edit, since files have changed. */
void review_again(Review *review);

bool review_has_work(const Review *review, const Document *document);

/** Goes on for about this long. Returns whether it found a change. */
bool review_work(Review *review, const Document *document, double seconds);

/** A bit for each of the sprite's kinds of fault that has this standing. */
unsigned review_kinds(const Review *review, const Sprite *sprite, Standing standing);

const char *review_message(const Review *review, SpriteId id, unsigned kind);

/** The first frame with a fault of these kinds; or -1. */
int32_t review_frame(const Review *review, SpriteId id, unsigned kinds);

#endif
