/* What `use` does, which is also what --apply does. */
#ifndef CUDAENV_CLI_USE_H
#define CUDAENV_CLI_USE_H

#include "cli/command.h"

/* Installs `typed` if need be, selects it in the current folder, and checks it briefly. */
bool use_version(struct invocation *call, const char *typed, struct error *err);

#endif
