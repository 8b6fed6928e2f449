/* Finding each tilemap's tileset, in its own file or another, and what its cells mean. */
#ifndef HITMASK_APP_ASE_TILESETS_H
#define HITMASK_APP_ASE_TILESETS_H

#include "assets/formats/aseprite/document.h"
#include "assets/formats/readers.h"

#define ASE_NO_TILE UINT32_MAX

/** `files` starts empty, and keeps the other files until their images are unpacked. Its failure
 *  does not name the document's own file. */
bool ase_find_tilesets(const Load *load, AseDocument *document, Table *files);

void ase_close_files(Table *files);

/** The bits of a cell, counted row by row. */
uint32_t ase_cell(const AseImage *cells, size_t index);

/** The tile that they ask for, which may be past the tileset's last; or ASE_NO_TILE. */
uint32_t ase_tile_of(const AseImage *cells, const AseTileset *tileset, uint32_t cell);

#endif
