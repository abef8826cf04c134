/* An archive laid out in a way we did not expect must fail, and not give a hollow prefix. */
#ifndef CUDAENV_STORE_PROMISES_H
#define CUDAENV_STORE_PROMISES_H

#include "store/receipt.h"

/* Whether a prefix has a file that matches a path whose last step may be a wildcard pattern. */
bool prefix_has_match(const char *prefix, const char *pattern);

/* Checks for the `promises` of manifests/components.yaml, and for each component asked for. */
bool promises_check(const struct catalog *catalog, const struct plan *plan, const char *prefix,
                    const struct receipt *receipt, struct error *err);

#endif
