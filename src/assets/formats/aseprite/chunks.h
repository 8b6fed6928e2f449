/* A reader for each kind of chunk. The caller names the chunk, and sees whether it was too short.
 */
#ifndef HITMASK_APP_ASE_CHUNKS_H
#define HITMASK_APP_ASE_CHUNKS_H

#include "assets/formats/aseprite/document.h"

/** The reading of one file's chunks. */
typedef struct {
    AseDocument *document;
    int32_t frame;
    int32_t top_layer_count;
    bool has_new_palette; /* so old ones are only there for old programs */
    bool follows_slice;
    Failure *failure;
} AseParser;

bool ase_read_layer(AseParser *parser, Cursor *chunk);
bool ase_read_cel(AseParser *parser, Cursor *chunk);
bool ase_read_tileset(AseParser *parser, Cursor *chunk);
bool ase_read_file_names(AseParser *parser, Cursor *chunk);

bool ase_read_palette(AseParser *parser, Cursor *chunk);
bool ase_read_old_palette(AseParser *parser, Cursor *chunk);
bool ase_read_six_bit_palette(AseParser *parser, Cursor *chunk);

bool ase_read_tags(AseParser *parser, Cursor *chunk);
bool ase_read_slice(AseParser *parser, Cursor *chunk);
bool ase_read_user_data(AseParser *parser, Cursor *chunk);

#endif
