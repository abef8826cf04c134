/* Builds a prefix from the store. */
#ifndef CUDAENV_STORE_ASSEMBLE_H
#define CUDAENV_STORE_ASSEMBLE_H

#include "store/receipt.h"
#include "store/store.h"

/*
 * Fills the empty folder `prefix`, lists what it put there in `receipt`, and checks that the
 * result has the files that its components promise.
 */
bool assemble_prefix(const struct store *store, const struct plan *plan, const char *prefix,
                     struct receipt *receipt, struct error *err);

#endif
