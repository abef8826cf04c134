/* When a prefix is built anew, nothing that the user put into the old one is lost. */
#ifndef CUDAENV_STORE_EDITS_H
#define CUDAENV_STORE_EDITS_H

#include "store/receipt.h"

struct rebuild {
    const char *old_prefix;
    const struct receipt *old_receipt; /* empty if it was damaged */
    const char *new_prefix;
    const struct receipt *new_receipt;
    const char *aside; /* a folder that does not exist yet */
    bool keep_patches;
};

/*
 * Copies added files into the new prefix, and patched text too if `keep_patches` and the original
 * is unchanged. Any other edited file goes to `aside`. The old prefix is not changed.
 */
bool edits_carry_over(const struct rebuild *rebuild, struct error *err);

#endif
