/* `update`: adds the releases that a source lists and the catalogue lacks to ROOT/catalog. */
#ifndef CUDAENV_INSTALL_UPDATE_H
#define CUDAENV_INSTALL_UPDATE_H

#include "install/installer.h"

/* Lists each new release as "PRODUCT RELEASE", also when another one failed. */
bool update_catalog(struct installer *installer, struct strlist *added, struct error *err);

#endif
