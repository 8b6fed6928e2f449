/* Whether a pose's samples meet a mask, or those of another pose. Thin lines are left for the
 * caller to test. An offset is from A's position to B's. */
#ifndef HMKI_POSE_MEETING_H
#define HMKI_POSE_MEETING_H

#include "core/pose/pose.h"

enum {
    POSE_BATCH = 16
};

typedef struct {
    const hmk_pose *a, *b;
    wide_vec offset;
} pose_pair;

bool hmki_samples_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset);
bool hmki_mask_meets_samples(const hmk_mask *a, const hmk_pose *b, wide_vec offset);

/* The box counts from the pose's position. */
bool hmki_box_meets_samples(wide_box box, const hmk_pose *pose);

/* hmki_samples_meet for up to POSE_BATCH pairs, in less time. Bit i says that pair i meets. */
uint64_t hmki_many_samples_meet(const pose_pair *pairs, size_t count);

#endif
