/* Looking for programs on PATH without ever finding one of our own shims. */
#ifndef CUDAENV_CORE_SEARCH_PATH_H
#define CUDAENV_CORE_SEARCH_PATH_H

#include <stdbool.h>

/* Every copy of the shim carries this near its start. */
#define SHIM_MARKER "cudaenv-shim-marker"

bool is_shim(const char *path);

/* The first program of that name that is not a shim, or NULL. `search_path` may be NULL. */
char *program_on_path(const char *name, const char *search_path);

#endif
