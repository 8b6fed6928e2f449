#include "support/inflate.h"

#include "support/text.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

/* Added to the window's bits, this has zlib take its own header or gzip's. */
#define EITHER_HEADER 32

#define DROPPED_BLOCK_SIZE 131072

typedef enum {
    INFLATED,
    TOO_LONG,
    CUT_SHORT,
    DAMAGED,
    NO_MEMORY
} Outcome;

/* Inflates block by block into nothing, and gives what one call with room for `size` would. */
static int inflate_and_drop(z_stream *stream, size_t size) {
    Bytef block[DROPPED_BLOCK_SIZE];
    int status = Z_OK;
    while (status == Z_OK) {
        size_t left = size - stream->total_out;
        stream->next_out = block;
        stream->avail_out = (uInt)(left < sizeof block ? left : sizeof block);
        status = inflate(stream, Z_NO_FLUSH);
    }
    stream->next_out = NULL;
    return status;
}

static Outcome inflate_with_zlib(const void *in, size_t in_size, void *out, size_t *size) {
    z_stream stream = {
        .next_in = in, .avail_in = (uInt)in_size, .next_out = out, .avail_out = (uInt)*size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) {
        return NO_MEMORY;
    }
    int status = out ? inflate(&stream, Z_FINISH) : inflate_and_drop(&stream, *size);
    *size = stream.total_out;
    inflateEnd(&stream);
    switch (status) {
    case Z_STREAM_END:
        return INFLATED;
    case Z_BUF_ERROR:
        return stream.avail_in == 0 ? CUT_SHORT : TOO_LONG;
    case Z_MEM_ERROR:
        return NO_MEMORY;
    default:
        return DAMAGED;
    }
}

static Outcome inflate_with_zstd(const void *in, size_t in_size, void *out, size_t *size) {
    *size = ZSTD_decompress(out, *size, in, in_size);
    switch (ZSTD_getErrorCode(*size)) {
    case ZSTD_error_no_error:
        return INFLATED;
    case ZSTD_error_dstSize_tooSmall:
        return TOO_LONG;
    case ZSTD_error_srcSize_wrong:
        return CUT_SHORT;
    case ZSTD_error_memory_allocation:
        return NO_MEMORY;
    default:
        return DAMAGED;
    }
}

bool inflate_exactly(Compression compression, const void *in, size_t in_size, void *out,
                     size_t out_size, Failure *failure) {
    static const char *const names[] = {"zlib", "gzip", "zstd"};
    const char *name = names[compression];
    size_t size = out_size;
    Outcome outcome = compression == COMPRESSION_ZSTD ? inflate_with_zstd(in, in_size, out, &size)
                                                      : inflate_with_zlib(in, in_size, out, &size);
    NumberText wanted = number_grouped((int64_t)out_size);
    switch (outcome) {
    case INFLATED:
        return size == out_size ||
               FAIL(failure, NULL,
                    "its %s data inflates to %s bytes, short of its size of %s; save it again",
                    name, number_grouped((int64_t)size).text, wanted.text);
    case TOO_LONG:
        return FAIL(failure, NULL, "its %s data inflates past its size of %s bytes; save it again",
                    name, wanted.text);
    case CUT_SHORT:
        return FAIL(failure, NULL, "its %s data is cut short; save it again", name);
    case DAMAGED:
        return FAIL(failure, NULL, "its %s data is damaged; save it again", name);
    case NO_MEMORY:
        break;
    }
    failure_no_memory(failure, NULL);
    return false;
}
