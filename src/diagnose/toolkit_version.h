/* What a toolkit's own files say about it. Nothing in it is run. */
#ifndef CUDAENV_DIAGNOSE_TOOLKIT_VERSION_H
#define CUDAENV_DIAGNOSE_TOOLKIT_VERSION_H

#include "catalog/catalog.h"
#include "core/spec.h"

bool toolkit_is_in(const char *folder);

/* The CUDA version, of which only the first two numbers are certain. Empty if none is stated. */
struct version toolkit_version(const char *prefix);

/* The release and its cuDNN, as a prefix's name gives them. */
struct spec toolkit_release(const char *prefix, struct catalog *catalog);

#endif
