/* The inner part of sweep and prune: sorting bands and scanning them for pairs. sweep_and_prune.c
 * explains the method. A scan is one task, so it allocates nothing. It pauses when it runs out of
 * room for its pairs, and goes on from there once those have been taken. */
#ifndef HMKI_BAND_SCAN_H
#define HMKI_BAND_SCAN_H

#include "core/world/step/phases.h"

enum {
    /* Band b is kept in list b % BAND_LISTS, so a world's height costs no memory. Bands that share
     * a list are too far apart for their bodies to meet. */
    BAND_LISTS = 512,
    SCAN_STRIDE = 2 /* bodies that a scan compares with no branch between them */
};

/* The flags of a band's entry. A pair is reported if its two entries' flags, ORed, are just the
 * first two. */
enum {
    HAS_CHANGED = 1,    /* since the last step; this is the value of `is_changed` */
    BOTTOM_IS_HERE = 2, /* the body's lowest row is in this band */
    IS_PADDING = 4
};

/* A body's copy in one band. */
typedef struct {
    body_box box;
    uint32_t slot, flags;
} band_entry;

/* A world cut into bands. Scans only read it. */
typedef struct {
    const body_proxy *proxies;
    uint64_t bystanders;
    int band_bits;
    bool has_tall_bodies, has_ignores;
    const band_entry *entries;     /* of all lists, one after another */
    size_t starts[BAND_LISTS + 1]; /* of each list, and then the count of all entries */
} banded_world;

/* The entries of a sorted band that have still to be scanned. */
typedef struct {
    const band_entry *next, *end;
} entry_range;

typedef enum {
    SCAN_DONE,
    SCAN_PAUSED,
    SCAN_GAVE_UP /* it found too few pairs for its work */
} scan_state;

/* A scan of some lists. Set the first four, and leave the rest zero. */
typedef struct {
    size_t next_list, end_list;
    size_t room; /* for pairs; more than SCAN_STRIDE above the longest list's count of entries */
    uint64_t *found; /* the start of scratch_for_scan bytes */

    scan_state state;
    size_t found_count;    /* since it last went on */
    size_t filtered_count; /* of those, the pairs whose layers are known to collide */
    size_t earlier_count, comparisons;
    entry_range all, active; /* the active bodies are those that are not bystanders */
} band_scan;

/* After the pairs come two arrays of keys, through which a list is sorted into two padded copies.
 */
static inline size_t scratch_for_scan(size_t room, size_t longest_list) {
    return (room + 2 * longest_list) * sizeof(uint64_t) +
           2 * (longest_list + SCAN_STRIDE) * sizeof(band_entry);
}

/* Starts a scan, or goes on with it. The pairs that it found before are overwritten. */
void hmki_scan_bands(const banded_world *world, band_scan *scan);

#endif
