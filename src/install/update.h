/* `update`: adds the releases that a source lists and the catalogue lacks to ROOT/catalog. */
#ifndef CUDAENV_INSTALL_UPDATE_H
#define CUDAENV_INSTALL_UPDATE_H

#include "install/installer.h"

/* Lists each new release as "PRODUCT RELEASE", also when another one failed. */
bool update_catalog(struct installer *installer, struct strlist *added, struct error *err);

/* Where the first source keeps its listings, in a form that is safe to show. */
void update_listings(const struct installer *installer, struct strlist *listings);

#endif
