#include "fuzz.h"

#include "unpack/runfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *head = (const char *)data;
    if (!runfile_recognise(head, size))
        return 0;
    free(runfile_label(head, size));
    struct error err;
    size_t offset;
    if (runfile_find_payload(head, size, size, &offset, &err))
        require(offset < size && head[offset - 1] == '\n');
    return 0;
}
