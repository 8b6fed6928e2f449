/* What check has found, on its way to the report. */
#ifndef HITMASK_APP_FINDINGS_H
#define HITMASK_APP_FINDINGS_H

#include "assets/lint/digest.h"
#include "assets/lint/lint.h"
#include "cli/console.h"

/** Start with only the first three set. */
typedef struct {
    Report *report;
    int lowest_level;
    bool lists_hints; /* one by one, however many there are */
    size_t checked, count, unread;
    Digest digests[LEVEL_ERROR + 1];
    /* What is being checked now. */
    const char *file;
    const char *sprite; /* NULL unless the file is a scene */
    const Asset *asset;
} Findings;

/** One that is about no frame. */
void findings_add(Findings *findings, const char *kind, FindingLevel level, const char *message);

/** As LintOptions has it, with the findings as `user`. */
void findings_add_lint(LintKind kind, FindingLevel level, int32_t frame, const char *message,
                       void *user);

/** The file could not be checked. */
void findings_add_unread(Findings *findings, const Failure *failure);

/** Ends the report, gives it its status, and releases the findings. */
void findings_sum_up(Findings *findings);

#endif
