/* Whether a pose's samples meet a mask, or those of another pose. Thin lines are left for the
 * caller to test. The offset is from A's position to B's. */
#ifndef HMKI_POSE_MEETING_H
#define HMKI_POSE_MEETING_H

#include "core/pose/pose.h"

bool hmki_samples_meet(const hmk_pose *a, const hmk_pose *b, wide_vec offset);
bool hmki_mask_meets_samples(const hmk_mask *a, const hmk_pose *b, wide_vec offset);

#endif
