/* Patterns for the paths below a folder, written as in a .gitignore file. */
#ifndef HITMASK_APP_PATTERN_H
#define HITMASK_APP_PATTERN_H

#include <stdbool.h>

/** Whether a pattern matches a path, or a folder that holds it. The path counts from the folder
 *  that the pattern is for, and ends in a slash if it is a folder itself.
 *
 *  Within a name, * is any text and ? is any one character. A part that is ** is any number of
 *  folders. A pattern with a slash before its end counts from the top, and any other matches at
 *  every depth. One that ends in a slash matches only folders. */
bool pattern_matches(const char *pattern, const char *path);

#endif
