/* A hash table from bytes to a pointer. Entries never move. */
#ifndef HITMASK_APP_TABLE_H
#define HITMASK_APP_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct TableEntry {
    struct TableEntry *next;
    void *value; /* NULL at first */
    size_t size;
    uint64_t hash;
    uint64_t key[]; /* a copy of the key, aligned for a struct */
} TableEntry;

/** Start from zero. */
typedef struct {
    TableEntry **buckets;
    size_t bucket_count, count;
} Table;

/** NULL if there is no such entry. */
TableEntry *table_find(const Table *table, const void *key, size_t size);

/** The entry for a key, made if there is none. */
TableEntry *table_put(Table *table, const void *key, size_t size);

/** For a table that is used as a set: puts a key in, and returns whether it is new. */
bool table_add(Table *table, const void *key, size_t size);

/** The entry after `entry`, or the first for NULL; NULL past the last. */
TableEntry *table_next(const Table *table, const TableEntry *entry);

void table_remove(Table *table, TableEntry *entry);

/** Releases the entries, but not what their values point to. */
void table_free(Table *table);

/** Releases the entries, and gives each value to `release`. */
void table_free_with(Table *table, void (*release)(void *value));

#endif
