/* What is probably wrong with an asset's masks. */
#ifndef HITMASK_APP_LINT_H
#define HITMASK_APP_LINT_H

#include "assets/lint/advice.h"

typedef enum {
    LINT_EMPTY,
    LINT_SOLID,
    LINT_SPECKS,
    LINT_FEET,
    LINT_COUNT
} LintKind;

/** Indexed by kind, and ended by NULL. */
extern const char *const lint_names[];

/** What findings of each kind have in common, for a heading. */
extern const char *const lint_summaries[];

/** How sure it is that a finding is a fault. */
typedef enum {
    LEVEL_HINT,    /* much good art is like this */
    LEVEL_WARNING, /* the art gives evidence of a slip */
    LEVEL_ERROR    /* something is broken */
} FindingLevel;

/** Indexed by level, and ended by NULL. */
extern const char *const level_names[];

#define DEFAULT_MAX_SPECK 4
#define DEFAULT_MAX_JUMP 1

typedef struct {
    bool ignores[LINT_COUNT];
    int32_t max_speck; /* a stray part of at most this many pixels is a speck */
    int32_t max_jump;  /* feet may move this far from one frame to the next */
    void (*report)(LintKind kind, FindingLevel level, int32_t frame, const char *message,
                   void *user);
    void *user;
} LintOptions;

/** Reports on the frames of `chosen`, or on all if that is NULL. False if one cannot be made. */
bool asset_lint(Asset *asset, const Tag *chosen, const LintOptions *options, Failure *failure);

/** The finding that goes with advice of any kind but ADVICE_NONE. */
static inline LintKind lint_kind_of(AdviceKind advice) {
    return advice == ADVICE_EMPTY ? LINT_EMPTY : LINT_SOLID;
}

#endif
