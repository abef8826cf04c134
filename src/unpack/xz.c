#include "unpack/xz.h"

#include <lzma.h>
#include <stdlib.h>
#include <string.h>

#include "platform/platform.h"

/* A stream says how much memory decoding it takes, and xz's strongest preset takes 65 MiB. */
enum { MAX_DECODER_BYTES = 256 * 1024 * 1024, OUTPUT_BYTES = 256 * 1024 };

struct xz {
    lzma_stream stream;
    lzma_ret status;
    xz_input *input;
    void *context;
    bool input_ended;
    uint8_t output[OUTPUT_BYTES];
};

bool xz_recognise(const char *head, size_t length)
{
    static const char magic[] = "\xfd\x37zXZ";
    return length >= sizeof magic && memcmp(head, magic, sizeof magic) == 0;
}

struct xz *xz_new(xz_input *input, void *context, uint64_t memory)
{
    struct xz *xz = xcalloc(1, sizeof *xz);
    xz->input = input;
    xz->context = context;
#if LZMA_VERSION >= 50040002
    lzma_mt options = {.flags = LZMA_CONCATENATED,
                       .threads = system_cores(),
                       .memlimit_threading = memory,
                       .memlimit_stop = MAX_DECODER_BYTES};
    xz->status = lzma_stream_decoder_mt(&xz->stream, &options);
#else
    (void)memory;
    xz->status = lzma_stream_decoder(&xz->stream, MAX_DECODER_BYTES, LZMA_CONCATENATED);
#endif
    return xz;
}

static bool refill(struct xz *xz)
{
    const void *bytes = NULL;
    int64_t length = xz->input(xz->context, &bytes);
    xz->stream.next_in = bytes;
    xz->stream.avail_in = length > 0 ? (size_t)length : 0;
    xz->input_ended = length <= 0;
    return length >= 0;
}

int64_t xz_read(struct xz *xz, const void **bytes)
{
    lzma_stream *stream = &xz->stream;
    *bytes = stream->next_out = xz->output;
    stream->avail_out = OUTPUT_BYTES;
    while (xz->status == LZMA_OK && stream->avail_out > 0) {
        if (stream->avail_in == 0 && !xz->input_ended && !refill(xz))
            xz->status = LZMA_BUF_ERROR;
        else
            xz->status = lzma_code(stream, xz->input_ended ? LZMA_FINISH : LZMA_RUN);
    }
    /* What came before a fault is passed on first, since the archive may end within it. */
    size_t length = OUTPUT_BYTES - stream->avail_out;
    return length > 0 || xz->status == LZMA_STREAM_END ? (int64_t)length : -1;
}

const char *xz_problem(const struct xz *xz)
{
    switch (xz->status) {
    case LZMA_MEMLIMIT_ERROR:
        return "decoding it would take an implausible amount of memory";
    case LZMA_MEM_ERROR:
        return "there is too little memory to decode it";
    case LZMA_BUF_ERROR:
        return "it ends too early";
    default:
        return "its xz data is corrupt";
    }
}

void xz_free(struct xz *xz)
{
    if (xz)
        lzma_end(&xz->stream);
    free(xz);
}
