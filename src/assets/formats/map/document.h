/* A map's file, parsed but for its long lists of cells or tiles. Those stay as text, which takes a
 * tenth of the memory: in the place of each, the JSON has [start, size]. */
#ifndef HITMASK_APP_MAP_DOCUMENT_H
#define HITMASK_APP_MAP_DOCUMENT_H

#include "assets/formats/text_file.h"
#include "support/json/json_read.h"
#include "support/json/json_scan.h"

/** In a map and the files that it uses together, not counting cells. */
#define MAX_MAP_VALUES 1000000

/** Start from zero. */
typedef struct {
    char *path;
    json_t *root;
    JsonSpan lists; /* the text that holds them: that of `held`, or else the file's own bytes */
    Buffer held;
} MapDocument;

/** Parses JSON, and leaves as text the lists under these keys, which NULL ends. It needs the zero
 *  byte, and adds to the count of `values`. Its failures name no file. */
bool document_parse_json(const TextFile *text, const char *const *list_keys, size_t *values,
                         MapDocument *out, Failure *failure);

/** Says that there are more than MAX_MAP_VALUES. Returns false. */
bool document_refuse_values(Failure *failure);

/** The text between the brackets of such a list. False if `value` does not stand for one. */
bool document_list(const MapDocument *document, const json_t *value, JsonSpan *out);

/** NULL is allowed. */
void document_destroy(MapDocument *document);

/** Text without the blanks at its start. */
JsonSpan span_trimmed(JsonSpan text);

/** Reads exactly `count` whole numbers. `noun` is what each should be, such as "a gid". */
void read_cell_list(JsonReader *json, JsonSpan text, const char *noun, uint32_t *cells,
                    size_t count);

/** Fails unless a layer has as many cells as its size says. */
void check_cell_count(JsonReader *json, size_t found, size_t wanted);

#endif
