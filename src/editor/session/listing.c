#include "editor/session/listing.h"

#include "scene/folders/followed.h"
#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* The gravest first. */
static const struct {
    unsigned kind;
    const char *titles[STANDING_COUNT];
} headings[] = {
    {FAULT_MISSING, {"Missing or bad"}},
    {FAULT_CLASH, {"Same name"}},
    {FAULT_HITBOX, {"Hitbox without its layer"}},
    {FAULT_FRAMES, {"Frames have moved"}},
    {LINT_EMPTY, {"Empty", "Hints: empty", "Accepted: empty"}},
    {LINT_SOLID, {"Fully solid", "Hints: solid", "Accepted: solid"}},
    {LINT_SPECKS, {"Specks", "Hints: specks", "Accepted: specks"}},
    {LINT_FEET, {"Feet jump", "Hints: feet", "Accepted: feet"}},
};

void listing_free(Listing *listing) {
    table_free(&listing->folded);
    free(listing->rows);
    free(listing->members);
    *listing = (Listing){0};
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : (unsigned char)letter;
}

static bool holds_word(const char *name, const char *word, size_t length) {
    for (; *name; name++) {
        size_t same = 0;
        while (same < length && lower(name[same]) == lower(word[same])) {
            same++;
        }
        if (same == length) {
            return true;
        }
    }
    return false;
}

static bool matches(const char *name, const char *search) {
    for (search += strspn(search, " "); *search; search += strspn(search, " ")) {
        size_t length = strcspn(search, " ");
        if (!holds_word(name, search, length)) {
            return false;
        }
        search += length;
    }
    return true;
}

/* As people sort one part of a path: without regard to case, and with 2 before 10. */
static int compare_parts(const char *a, const char *b) {
    while (*a && *a != '/' && *b && *b != '/') {
        size_t digits = strspn(a, DIGITS);
        size_t other_digits = strspn(b, DIGITS);
        if (digits && other_digits && digits != other_digits) {
            return digits < other_digits ? -1 : 1;
        }
        size_t length = digits && other_digits ? digits : 1;
        int order = length > 1 ? strncmp(a, b, length) : lower(*a) - lower(*b);
        if (order) {
            return order;
        }
        a += length;
        b += length;
    }
    return (*a && *a != '/') - (*b && *b != '/');
}

/* Folders come before the sprites beside them. */
static int in_tree_order(const void *left, const void *right) {
    const char *a = (*(const Sprite *const *)left)->name;
    const char *b = (*(const Sprite *const *)right)->name;
    size_t part = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++) {
        part = a[i] == '/' ? i + 1 : part;
    }
    int order = (strchr(b + part, '/') != NULL) - (strchr(a + part, '/') != NULL);
    order = order ? order : compare_parts(a + part, b + part);
    return order ? order : strcmp(a, b);
}

static Row *add_row(Listing *listing, Row row) {
    APPEND(listing->rows, listing->count, listing->capacity, row);
    return &listing->rows[listing->count - 1];
}

static void add_member(Listing *listing, SpriteId id) {
    APPEND(listing->members, listing->member_count, listing->member_capacity, id);
}

static Row sprite_row(const Sprite *sprite, size_t member, unsigned faults) {
    return (Row){.path = sprite->name,
                 .end = strlen(sprite->name),
                 .first = member,
                 .count = 1,
                 .faults = faults};
}

/* Hints and accepted faults are folded until they are asked for. A search looks in every folder. */
static bool is_folded(const Listing *listing, const Row *row) {
    bool is_listed = table_find(&listing->folded, row->path, row->end) != NULL;
    return (row->kind == ROW_FAULT || !listing->search[0]) &&
           is_listed != (row->standing != STANDING_REPORTED);
}

/* The sprites from `first` to `end` share `start` bytes, which are `depth` folders. */
static void list_tree(Listing *listing, const Review *review, const Sprite **sprites, size_t first,
                      size_t end, size_t start, int depth) {
    while (first < end) {
        const char *name = sprites[first]->name;
        const char *slash = strchr(name + start, '/');
        Row row = sprite_row(sprites[first], first,
                             review_kinds(review, sprites[first], STANDING_REPORTED));
        row.start = start;
        row.depth = depth;
        if (slash) {
            row.kind = ROW_FOLDER;
            row.end = (size_t)(slash - name);
            row.is_folded = is_folded(listing, &row);
            for (; first + row.count < end &&
                   strncmp(sprites[first + row.count]->name, name, row.end + 1) == 0;
                 row.count++) {
                row.faults |= review_kinds(review, sprites[first + row.count], STANDING_REPORTED);
            }
        }
        add_row(listing, row);
        if (slash && !row.is_folded) {
            list_tree(listing, review, sprites, first, first + row.count, row.end + 1, depth + 1);
        }
        first += row.count;
    }
}

static void list_fault(Listing *listing, const Review *review, const Sprite **sprites, size_t count,
                       Row heading) {
    heading.end = strlen(heading.path);
    heading.first = listing->member_count;
    heading.is_folded = is_folded(listing, &heading);
    size_t place = listing->count;
    for (size_t i = 0; i < count; i++) {
        if (!(review_kinds(review, sprites[i], heading.standing) & heading.faults)) {
            continue;
        }
        if (listing->count == place) {
            add_row(listing, heading);
        }
        listing->rows[place].count++;
        if (!heading.is_folded) {
            Row row = sprite_row(sprites[i], listing->member_count, heading.faults);
            add_row(listing, row)->standing = heading.standing;
        }
        add_member(listing, sprites[i]->id);
    }
}

static void list_faults(Listing *listing, const Review *review, const Sprite **sprites,
                        size_t count) {
    for (int standing = 0; standing < STANDING_COUNT; standing++) {
        for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
            Row heading = {.kind = ROW_FAULT,
                           .path = headings[i].titles[standing],
                           .faults = 1U << headings[i].kind,
                           .standing = (Standing)standing};
            if (heading.path) {
                list_fault(listing, review, sprites, count, heading);
            }
        }
    }
}

/* A scene without folders is a stack of layers, so it is listed front first. */
static void make_rows(Listing *listing, const Scene *scene, const Review *review) {
    const Sprite **sprites = allocate(scene_count(scene) + 1, sizeof(const Sprite *));
    size_t count = 0;
    listing->count = listing->member_count = listing->faulty = 0;
    for (size_t i = scene_count(scene); i-- > 0;) {
        const Sprite *sprite = scene_sprite_at(scene, i);
        listing->faulty += review_kinds(review, sprite, STANDING_REPORTED) != 0;
        if (matches(sprite->name, listing->search)) {
            sprites[count++] = sprite;
        }
    }
    bool is_tree = scene_follows_folders(scene);
    if (is_tree) {
        qsort((void *)sprites, count, sizeof(const Sprite *), in_tree_order);
    }
    for (size_t i = 0; i < count && !listing->shows_faults; i++) {
        add_member(listing, sprites[i]->id);
        if (!is_tree) {
            add_row(listing,
                    sprite_row(sprites[i], i, review_kinds(review, sprites[i], STANDING_REPORTED)));
        }
    }
    if (listing->shows_faults) {
        list_faults(listing, review, sprites, count);
    } else if (is_tree) {
        list_tree(listing, review, sprites, 0, count, 0, 0);
    }
    free((void *)sprites);
}

void listing_follow(Listing *listing, const Document *document, const Review *review) {
    if (listing->opened != document->opened) {
        listing_free(listing);
        listing->opened = document->opened;
    }
    uint64_t stamp = hash_mix(scene_roster_revision(document->scene), review->revision);
    stamp = hash_text(hash_mix(stamp, listing->shows_faults), listing->search);
    if (listing->stamp != stamp) {
        listing->stamp = stamp;
        make_rows(listing, document->scene, review);
    }
}

void listing_fold(Listing *listing, const Row *row, bool folded) {
    TableEntry *entry = table_put(&listing->folded, row->path, row->end);
    if (folded == (row->standing != STANDING_REPORTED)) {
        table_remove(&listing->folded, entry);
    }
    listing->stamp = 0;
}

void listing_unfold_to(Listing *listing, const char *name) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (table_find(&listing->folded, name, (size_t)(slash - name))) {
            listing_fold(listing, &(Row){.path = name, .end = (size_t)(slash - name)}, false);
        }
    }
}

size_t listing_row_of(const Listing *listing, SpriteId id) {
    size_t row = 0;
    while (row < listing->count && (listing->rows[row].kind != ROW_SPRITE ||
                                    listing->members[listing->rows[row].first] != id)) {
        row++;
    }
    return row;
}
