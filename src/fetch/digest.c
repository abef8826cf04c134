#include "fetch/digest.h"

#include <openssl/evp.h>
#include <stdio.h>

#include "platform/platform.h"

enum { BLOCK_BYTES = 256 * 1024 };

void digest_init(struct digest *digest, enum digest_kind kind)
{
    digest->state = EVP_MD_CTX_new();
    if (!digest->state ||
        !EVP_DigestInit_ex(digest->state, kind == DIGEST_MD5 ? EVP_md5() : EVP_sha256(), NULL))
        digest_release(digest);
}

void digest_add(struct digest *digest, const void *bytes, size_t length)
{
    if (digest->state)
        EVP_DigestUpdate(digest->state, bytes, length);
}

/* Where OpenSSL refuses the algorithm the result is empty, which matches no digest. */
struct digest_text digest_finish(struct digest *digest)
{
    unsigned char bytes[EVP_MAX_MD_SIZE];
    unsigned length = 0;
    if (digest->state)
        EVP_DigestFinal_ex(digest->state, bytes, &length);
    struct digest_text result = {""};
    for (size_t i = 0; i < length; i++)
        snprintf(result.text + 2 * i, 3, "%02x", bytes[i]);
    return result;
}

void digest_release(struct digest *digest)
{
    EVP_MD_CTX_free(digest->state);
    digest->state = NULL;
}

bool digest_file(const char *path, enum digest_kind kind, struct meter *meter,
                 struct digest_text *result, struct error *err)
{
    enum file_kind file_kind = fs_info(path).kind;
    if (file_kind != FILE_REGULAR && file_kind != FILE_MISSING)
        return fail(err, "%s is not a regular file", path);
    AUTO_CLOSE int file = fs_open(path, OPEN_READ);
    if (file < 0)
        return fail_errno(err, "cannot read %s", path);
    AUTO(digest) digest;
    digest_init(&digest, kind);
    AUTO_FREE char *block = xrealloc(NULL, BLOCK_BYTES);
    for (int64_t got; (got = fs_read(file, block, BLOCK_BYTES)) != 0;) {
        if (got < 0)
            return fail_errno(err, "cannot read %s", path);
        digest_add(&digest, block, (size_t)got);
        if (meter)
            meter->done += (uint64_t)got;
    }
    *result = digest_finish(&digest);
    return true;
}
