#include "assets/inventory/exclusions.h"

#include "support/allocate.h"
#include "support/path.h"
#include "support/pattern.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

void exclusions_add(Exclusions *all, const char *folder, const char *patterns) {
    for (const char *at = patterns; at && *at; at = names_next(at)) {
        APPEND(all->items, all->count, all->capacity,
               (Exclusion){allocate_text(folder), text_to_name(at, names_length(at))});
    }
}

const char *exclusions_find(const Exclusions *all, const char *path) {
    for (size_t i = 0; i < all->count; i++) {
        const char *relative = path_below(all->items[i].folder, path);
        if (relative && pattern_matches(all->items[i].pattern, relative)) {
            return all->items[i].pattern;
        }
    }
    return NULL;
}

void exclusions_free(Exclusions *all) {
    for (size_t i = 0; i < all->count; i++) {
        free(all->items[i].folder);
        free(all->items[i].pattern);
    }
    free(all->items);
    *all = (Exclusions){0};
}

bool patterns_add(char **patterns, const char *pattern, Failure *failure) {
    size_t length = strlen(pattern);
    if (length == 0 || strchr(pattern, '\n') || !utf8_is_valid(pattern)) {
        return FAIL(failure, NULL, "a pattern must be one line of text, such as wip/*");
    }
    size_t count = 0;
    for (const char *at = *patterns; at && *at; at = names_next(at), count++) {
        if (names_length(at) == length && memcmp(at, pattern, length) == 0) {
            return true;
        }
    }
    if (count == MAX_PATTERNS || length > MAX_PATTERN_BYTES) {
        return FAIL(failure, NULL, "past the limit of %d patterns of %s bytes; use wildcards",
                    MAX_PATTERNS, number_grouped(MAX_PATTERN_BYTES).text);
    }
    *patterns = names_add(*patterns, pattern);
    return true;
}
