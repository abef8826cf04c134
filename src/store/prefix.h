/* Putting versions into ROOT/versions and taking them out, each in one step. */
#ifndef CUDAENV_STORE_PREFIX_H
#define CUDAENV_STORE_PREFIX_H

#include "store/lock.h"
#include "store/receipt.h"
#include "store/store.h"

/* Takes the version's lock, and finishes or undoes what a killed process left of it. */
bool prefix_lock(struct lock *lock, const struct root *root, const char *name, struct error *err);

/* Does that for every version. The caller holds the root's lock alone. */
bool prefix_recover_all(const struct root *root, struct error *err);

/* Builds the plan's prefix from the store, and puts it in place of any old one. */
bool prefix_install(const struct store *store, const struct plan *plan, const char *source,
                    bool keep_patches, struct error *err);

/* Removes a version. A link is not followed. */
bool prefix_remove(const struct root *root, const char *name, struct error *err);

#endif
