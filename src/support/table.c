#include "support/table.h"

#include "support/allocate.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of(const void *key, size_t size) {
    const unsigned char *bytes = key;
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, size - at < 8 ? size - at : 8);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
        hash ^= hash >> 32;
    }
    return hash;
}

static TableEntry **bucket_of(const Table *table, uint64_t hash) {
    return &table->buckets[hash & (table->bucket_count - 1)];
}

static void link_entry(Table *table, TableEntry *entry) {
    TableEntry **bucket = bucket_of(table, entry->hash);
    entry->next = *bucket;
    *bucket = entry;
}

static void double_buckets(Table *table) {
    Table old = *table;
    table->bucket_count = old.bucket_count ? old.bucket_count * 2 : 16;
    table->buckets = allocate(table->bucket_count, sizeof(TableEntry *));
    for (TableEntry *entry = table_next(&old, NULL), *next = NULL; entry; entry = next) {
        next = table_next(&old, entry);
        link_entry(table, entry);
    }
    free(old.buckets);
}

TableEntry *table_find(const Table *table, const void *key, size_t size) {
    uint64_t hash = hash_of(key, size);
    TableEntry *entry = table->count ? *bucket_of(table, hash) : NULL;
    while (entry &&
           (entry->hash != hash || entry->size != size || memcmp(entry->key, key, size) != 0)) {
        entry = entry->next;
    }
    return entry;
}

TableEntry *table_put(Table *table, const void *key, size_t size) {
    TableEntry *entry = table_find(table, key, size);
    if (entry) {
        return entry;
    }
    if (table->count == table->bucket_count) {
        double_buckets(table);
    }
    entry = allocate(1, sizeof *entry + size);
    entry->size = size;
    entry->hash = hash_of(key, size);
    memcpy(entry->key, key, size);
    link_entry(table, entry);
    table->count++;
    return entry;
}

bool table_add(Table *table, const void *key, size_t size) {
    size_t count = table->count;
    table_put(table, key, size);
    return table->count > count;
}

TableEntry *table_next(const Table *table, const TableEntry *entry) {
    TableEntry *next = entry ? entry->next : NULL;
    size_t bucket = entry ? (size_t)(bucket_of(table, entry->hash) - table->buckets) + 1 : 0;
    while (!next && bucket < table->bucket_count) {
        next = table->buckets[bucket++];
    }
    return next;
}

void table_remove(Table *table, TableEntry *entry) {
    TableEntry **link = bucket_of(table, entry->hash);
    while (*link != entry) {
        link = &(*link)->next;
    }
    *link = entry->next;
    table->count--;
    free(entry);
}

void table_free(Table *table) {
    table_free_with(table, NULL);
}

void table_free_with(Table *table, void (*release)(void *value)) {
    for (TableEntry *entry = table_next(table, NULL), *next = NULL; entry; entry = next) {
        next = table_next(table, entry);
        if (release) {
            release(entry->value);
        }
        free(entry);
    }
    free(table->buckets);
    *table = (Table){0};
}
