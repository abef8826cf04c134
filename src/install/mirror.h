/* `fetch`: fills a folder that can then be given as a source. */
#ifndef CUDAENV_INSTALL_MIRROR_H
#define CUDAENV_INSTALL_MIRROR_H

#include "install/installer.h"

/* Files that are already there with the right digest are kept. */
bool mirror_fill(struct installer *installer, const struct request *request, const char *folder,
                 struct error *err);

#endif
