/* The one sprite that a command works on: a file with the mask options, or a scene's sprite. */
#ifndef HITMASK_APP_SUBJECT_H
#define HITMASK_APP_SUBJECT_H

#include "cli/command.h"
#include "scene/scene.h"

typedef struct {
    const char *file; /* as it was given */
    Scene *scene;     /* the file's, or an empty one; its store holds the asset */
    Sprite sprite;    /* without a name unless it is a scene's */
    Asset *asset;
} Subject;

/** Call subject_close whatever it returns. */
bool subject_open(const Arguments *arguments, const char *file, Subject *out, Failure *failure);
void subject_close(Subject *subject);

/** Opens A and B with their own options, prints their notes, and gives their colliders. */
bool subject_open_pair(const Arguments *arguments, Subject subjects[2], hmk_shape shapes[2],
                       Failure *failure);

/** Remarks on the file and on the chosen frame's mask. */
typedef struct {
    char lines[2][768];
    size_t count;
} Notes;

Notes subject_notes(const Subject *subject);

/** Prints them on standard error. */
void subject_print_notes(const Subject *subject);

#endif
