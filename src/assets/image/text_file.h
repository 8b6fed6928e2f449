/* JSON and XML as people's tools save them, and what can be told of them before parsing. */
#ifndef HITMASK_APP_TEXT_FILE_H
#define HITMASK_APP_TEXT_FILE_H

#include "support/buffer.h"

#include <stdint.h>

#define MAX_DEPTH 64

#define SCENE_FORMAT "hitmask-scene"

/** A file's text without its byte order mark, and as UTF-8 if it was UTF-16. */
typedef struct {
    const char *bytes;
    size_t size;
    Buffer converted; /* free this afterwards */
} TextFile;

/** What one pass over JSON finds, whether or not its syntax is right. */
typedef struct {
    bool too_deep;
    bool is_scene, is_sheet;
    size_t frames, sprites; /* the entries of those lists */
    int64_t pixels;         /* the frames have at least this many together */
} JsonOutline;

typedef enum {
    ROLE_OTHER,
    ROLE_SHEET,
    ROLE_SCENE
} TextRole;

/** It borrows `bytes`, which a zero byte must follow if they are XML. */
bool text_file_open(const void *bytes, size_t size, const char *file, TextFile *out,
                    Failure *failure);

JsonOutline json_outline(const TextFile *text);

/** What a JSON or XML file sets out to be. */
TextRole text_file_role(const char *path);

/** Says that a file is nested past MAX_DEPTH. Returns false. */
bool refuse_depth(const char *file, Failure *failure);

#endif
