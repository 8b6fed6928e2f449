/* Unlucky files, each with what its user must be told. The commands and the editor both
 * get them. */
#ifndef HITMASK_TESTS_INPUTS_H
#define HITMASK_TESTS_INPUTS_H

#include "samples.h"

/** `words` is as assert_says takes it. */
typedef void RefusalCheck(const char *file, const char *words);

/** `note` is NULL where the file must load in silence. */
typedef void LoadCheck(const char *file, int64_t solid, const char *note);

/** Each of these writes its files into the working folder. */
void for_each_bad_file(RefusalCheck *check);
void for_each_file_past_a_limit(RefusalCheck *check);
void for_each_odd_file(LoadCheck *check);

/** A list of `count` copies of `item` between two texts. In all three, ' stands for ". */
void write_repeated(const char *path, const char *before, const char *item, size_t count,
                    const char *after);

#define SCENE_START "{'format': 'hitmask-scene', 'version': 1, "
#define FOLLOWING(folders) "{'format': 'hitmask-scene', 'version': 2, 'folders': [" folders "], "
#define LFS_POINTER "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
#define ONE_PIXEL "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}"

#endif
