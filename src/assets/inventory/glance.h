/* What a file in a folder seems to be, before it is loaded and whatever lies beside it. */
#ifndef HITMASK_APP_GLANCE_H
#define HITMASK_APP_GLANCE_H

#include "assets/formats/readers.h"

/** A format that can hold a game's art, and that hitmask does not read. */
typedef struct {
    const char *extension;
    const char *name;   /* "a Photoshop document" */
    const char *advice; /* what to give hitmask instead */
    bool is_picture;    /* so an image of the same name is its export, and nothing is lost */
} UnreadFormat;

typedef struct {
    Purpose purpose;
    bool is_export;             /* hitmask wrote it */
    const UnreadFormat *unread; /* or NULL */
    const char *damage; /* if it is too broken to tell its purpose, as in "is empty"; or NULL */
} Glance;

Glance glance_at(const char *path);

/** What has plainly gone wrong with a JSON or XML file, as a Glance has it; or NULL. */
const char *data_damage(const char *path);

bool is_map_or_project(Glance glance);

/** A few words on it, such as "a sprite sheet". */
const char *glance_words(Glance glance, const char *path);

#endif
