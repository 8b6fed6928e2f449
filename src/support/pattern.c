/* Names are matched a character at a time, and paths a name at a time, in the same way. After a
 * mismatch, only the latest wildcard takes one more and the match goes on from there. Earlier ones
 * never need to, so the cost is at most the product of the two lengths. */
#include "support/pattern.h"

#include "support/text.h"

#include <string.h>

/* People on Windows write backslashes. */
#define SLASHES "/\\"

static bool ends_part(const char *pattern) {
    return !*pattern || strchr(SLASHES, *pattern);
}

static const char *next_part(const char *text, const char *slashes) {
    text += strcspn(text, slashes);
    return text + strspn(text, slashes);
}

static const char *next_character(const char *text) {
    size_t length = utf8_length(text);
    return text + (length ? length : 1);
}

/* Compares the first part of each. */
static bool name_matches(const char *pattern, const char *name) {
    const char *after_star = NULL;
    const char *star_end = NULL; /* of what the star has taken */
    while (*name && *name != '/') {
        if (*pattern == '*') {
            after_star = ++pattern;
            star_end = name;
        } else if (*pattern == '?' || (*pattern == *name && *name != '\\')) {
            name = *pattern++ == '?' ? next_character(name) : name + 1;
        } else if (after_star) {
            pattern = after_star;
            name = star_end = next_character(star_end);
        } else {
            return false;
        }
    }
    pattern += strspn(pattern, "*");
    return ends_part(pattern) && (!*pattern || *name == '/');
}

bool pattern_matches(const char *pattern, const char *path) {
    const char *after_stars = *next_part(pattern, SLASHES) ? NULL : pattern;
    const char *stars_end = path; /* of the folders that the stars have taken */
    while (*pattern && ends_part(pattern + (*pattern == '.'))) {
        pattern = next_part(pattern, SLASHES);
    }
    if (!*pattern) {
        return false;
    }
    while (*pattern && *path) {
        if (strncmp(pattern, "**", 2) == 0 && ends_part(pattern + 2)) {
            pattern = after_stars = next_part(pattern, SLASHES);
            stars_end = path;
        } else if (name_matches(pattern, path)) {
            pattern = next_part(pattern, SLASHES);
            path = next_part(path, "/");
        } else if (after_stars) {
            pattern = after_stars;
            path = stars_end = next_part(stars_end, "/");
        } else {
            return false;
        }
    }
    return !*pattern;
}
