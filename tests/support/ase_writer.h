/* Aseprite files made for tests, a chunk at a time. */
#ifndef HITMASK_TESTS_ASE_WRITER_H
#define HITMASK_TESTS_ASE_WRITER_H

#include "scratch.h"

#define ASE_VISIBLE 1
#define ASE_BACKGROUND 8
#define ASE_REFERENCE 64

#define ASE_FLIP_X 0x80000000U
#define ASE_FLIP_Y 0x40000000U
#define ASE_SWAP 0x20000000U

typedef struct {
    int32_t width, height;
    int bits;       /* of a pixel; 0 means 32 */
    uint32_t flags; /* 1: layers have opacity, 2: groups too, 4: layers have a UUID */
    uint8_t transparent;
    Buffer bytes;
    size_t frame_at, chunk_at;
} AseFile;

typedef struct {
    int flags, type, depth;
    int fading; /* 255 less its opacity */
    uint32_t tileset;
} AseLayerFields;

typedef struct {
    int layer, x, y, fading, z_index;
    bool is_raw;
} AseCelFields;

/** Starts a frame, and before the first one the file. Its speed is 70 ms. */
void ase_frame(AseFile *file, int duration_ms);

/** Any chunk: start it, add its fields, and it ends with the next chunk, frame or save. */
void ase_chunk(AseFile *file, int type);
void ase_number(AseFile *file, int64_t value, size_t size);
void ase_text(AseFile *file, const char *text);
void ase_deflated(AseFile *file, const void *bytes, size_t size);

void ase_layer(AseFile *file, const char *name, AseLayerFields fields);

/** A cel as far as its type. */
void ase_cel_start(AseFile *file, AseCelFields fields, int type);
void ase_cel(AseFile *file, AseCelFields fields, int32_t width, int32_t height, const void *pixels);
void ase_link(AseFile *file, AseCelFields fields, int frame);
void ase_cells(AseFile *file, AseCelFields fields, int32_t width, int32_t height,
               const uint32_t *cells);

/** `rows` has "/" between them. "#" is opaque, "." is transparent, and a digit has twenty times
 * that alpha; in an indexed file a digit is that index. */
void ase_art(AseFile *file, AseCelFields fields, const char *rows);

/** A tileset that holds its tiles, which `rows` has one under another. */
void ase_tiles(AseFile *file, uint32_t id, int32_t tile_height, const char *rows);

/** A tileset that is `id_there` in another file. */
void ase_linked_tiles(AseFile *file, uint32_t id, const char *path, uint32_t id_there);

/** A whole file of one frame, with these rows on a visible layer of this name. */
void write_aseprite(const char *path, const char *layer, const char *rows);

/** The finished file. Free it. */
Buffer ase_finish(AseFile *file);
void ase_save(AseFile *file, const char *path);

#endif
