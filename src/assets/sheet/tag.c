#include "assets/sheet/tag.h"

#include <stdlib.h>

int32_t tag_frame(const Tag *tag, int64_t step) {
    int32_t place = (int32_t)((step % tag->length + tag->length) % tag->length);
    if (tag->list) {
        return tag->list[place];
    }
    int32_t span = abs(tag->last - tag->first);
    int32_t along = place <= span ? place : 2 * span - place;
    return tag->first + (tag->last < tag->first ? -along : along);
}
