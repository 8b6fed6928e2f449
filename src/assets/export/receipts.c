#include "assets/export/receipts.h"

#include "assets/image/input_file.h"
#include "support/allocate.h"
#include "support/text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

/* The receipts for the files of one folder, as a JSON object from their names to
 * their checksums. */
typedef struct {
    char *path; /* where it is kept; NULL if the user has no state folder */
    json_t *checksums;
    bool has_changed;
} Book;

static Book *open_book(const char *folder) {
    Book *book = allocate(1, sizeof *book);
    char *state = system_state_folder();
    char *real = system_real_path(folder);
    Buffer file = {0};
    if (state && real) {
        book->path =
            allocate_format("%s/receipts-%s.json", state, checksum_of(real, strlen(real)).text);
        book->checksums =
            input_read(book->path, &file, NULL) ? json_loadb(file.bytes, file.size, 0, NULL) : NULL;
    }
    if (!json_is_object(book->checksums)) {
        json_decref(book->checksums);
        book->checksums = json_object();
    }
    buffer_free(&file);
    free(real);
    free(state);
    return book;
}

static Book *book_for(Receipts *receipts, const char *path) {
    char *folder = path_folder(path);
    TableEntry *entry = table_put(&receipts->books, folder, strlen(folder));
    entry->value = entry->value ? entry->value : open_book(folder);
    free(folder);
    return entry->value;
}

bool receipts_have(Receipts *receipts, const char *path, const Buffer *file) {
    const json_t *receipt = json_object_get(book_for(receipts, path)->checksums, path_name(path));
    return text_equal(json_string_value(receipt), checksum_of_text(file->bytes, file->size).text);
}

void receipts_add(Receipts *receipts, const char *path, const Buffer *file) {
    if (!receipts_have(receipts, path, file)) {
        Book *book = book_for(receipts, path);
        json_object_set_new(book->checksums, path_name(path),
                            json_string(checksum_of_text(file->bytes, file->size).text));
        book->has_changed = true;
    }
}

static void close_book(void *record) {
    Book *book = record;
    char *text = book->path && book->has_changed ? json_dumps(book->checksums, 0) : NULL;
    if (text) {
        system_write_unsynced(book->path, text, strlen(text), NULL);
    }
    free(text);
    json_decref(book->checksums);
    free(book->path);
    free(book);
}

void receipts_close(Receipts *receipts) {
    table_free_with(&receipts->books, close_book);
}
