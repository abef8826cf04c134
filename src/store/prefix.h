/* Putting versions into ROOT/versions and taking them out, each in one step. */
#ifndef CUDAENV_STORE_PREFIX_H
#define CUDAENV_STORE_PREFIX_H

#include "store/lock.h"
#include "store/receipt.h"
#include "store/store.h"

/* Takes the version's lock, and finishes or undoes what a killed process left of it. */
bool prefix_lock(struct lock *lock, const struct root *root, const char *name, struct error *err);

/* Does that for every version that nobody is working on. Says whether nothing is left to do. */
bool prefix_tidy(const struct root *root);

/* Builds the plan's prefix from the store, and puts it in place of any old one. */
bool prefix_install(const struct store *store, const struct plan *plan, const char *source,
                    bool keep_patches, struct error *err);

/* Removes a version. A link is not followed. Files in use are left for prefix_tidy(). */
bool prefix_remove(const struct root *root, const char *name, struct error *err);

#endif
