/* Why a mask is empty or fully solid, and what would mend it. */
#ifndef HITMASK_APP_ADVICE_H
#define HITMASK_APP_ADVICE_H

#include "assets/bake/asset.h"

typedef enum {
    ADVICE_NONE,
    ADVICE_EMPTY,
    ADVICE_SOLID
} AdviceKind;

/** What to say about a mask that is empty or fully solid. */
typedef struct Advice {
    AdviceKind kind;
    char text[160];     /* "the mask is empty: the highest alpha is 90" */
    char fix_label[48]; /* for a button, "Use alpha 45"; empty unless a fix helps */
    char fix_flag[88];  /* the same for the command line, "--alpha 45" */
    Recipe fixed;       /* the recipe without the cause that the text names */
    int highest_alpha;  /* of an empty mask's art; 0 if all of that is transparent */
    bool is_opaque_art; /* a solid mask's image has no transparency, here or in other frames */
} Advice;

/** Worked out once for each frame, so it is cheap to ask again. */
Advice asset_advice(Asset *asset, int32_t frame);

#define ADVICE_LINE_SIZE 256

/** Advice for the command line, with the option that would mend the mask. */
void advice_to_line(const Advice *advice, char *line, size_t capacity);

#endif
