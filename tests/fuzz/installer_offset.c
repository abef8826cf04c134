#include "fuzz.h"

#include <lzma.h>
#include <string.h>

#include "unpack/seven_zip.h"

/* The fuzzer would never guess a checksum, so each signature is given the right one. */
static void mend_checksums(uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + 32 <= size; at++) {
        if (memcmp(bytes + at, "7z\xBC\xAF", 4) == 0)
            memcpy(bytes + at + 8, &(uint32_t){lzma_crc32(bytes + at + 12, 20, 0)}, 4);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE uint8_t *bytes = xcalloc(size + 1, 1);
    memcpy(bytes, data, size);
    mend_checksums(bytes, size);

    AUTO_CLOSE int file = fs_open(input_as_file("installer.exe", bytes, size), OPEN_READ);
    struct error err;
    uint64_t offset;
    if (seven_zip_find(file, size, &offset, &err))
        require(offset + 32 < size && bytes[offset] == '7');
    return 0;
}
