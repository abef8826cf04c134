/* Brings everything that a plan needs into the store. */
#ifndef CUDAENV_INSTALL_STOCK_H
#define CUDAENV_INSTALL_STOCK_H

#include "install/installer.h"

/* What the store has whole is not fetched. With `thorough` its files are read to make sure. */
bool stock_store(struct installer *installer, const struct source *source, const struct plan *plan,
                 bool thorough, struct error *err);

#endif
