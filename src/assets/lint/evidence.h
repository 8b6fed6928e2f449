/* What tells a slip from art that is meant to be so.
 *
 * Most solid images are tiles, most specks are sparks, and most feet that move are in a jump. So a
 * finding is only a hint, unless the art has the look that one particular slip leaves. Each
 * function here knows one such look. Where it cannot tell, or runs out of memory, it says no. */
#ifndef HITMASK_APP_EVIDENCE_H
#define HITMASK_APP_EVIDENCE_H

#include "assets/bake/asset.h"

/** Whether the file or its folder is named for an effect, such as smoke, or for
 *  the interface. */
bool is_named_as_decoration(const Asset *asset);

/** Whether a solid frame is a figure on a flat colour. */
bool has_forgotten_background(const Asset *asset, int32_t frame);

/** Parts a mask into its body and its specks, which are the parts of at most `max_speck` pixels.
 *  Both start as NULL, and `specks` stays so if there are none. Destroy both. */
hmk_status split_off_specks(const hmk_mask *mask, int32_t max_speck, hmk_mask **body,
                            hmk_mask **specks);

/** Whether a frame's specks are only one or two, crisp, and far from a body that is in
 *  one piece. */
bool has_stray_pixel(Asset *asset, int32_t frame, int32_t max_speck);

/** Whether the feet's jump into this step of a tag is a brief slip of a body that keeps its shape.
 *  Feet that move by at most `max_jump` count as level. */
bool feet_jitter(Asset *asset, const Tag *tag, int32_t step, int32_t max_jump);

#endif
