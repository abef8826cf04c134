/* What a toolkit's own files say about it. Nothing in it is run. */
#ifndef CUDAENV_INSPECT_TOOLKIT_VERSION_H
#define CUDAENV_INSPECT_TOOLKIT_VERSION_H

#include "catalog/catalog.h"
#include "core/spec.h"

/* The number that follows `marker` in a text file; empty if there is none. */
struct version number_after(const char *folder, const char *file, const char *marker);

bool toolkit_is_in(const char *folder);

/* The CUDA version, of which only the first two numbers are certain. Empty if none is stated. */
struct version toolkit_version(const char *prefix);

/* The same, or failing that the version in the folder's name. */
struct version toolkit_version_or_name(const char *prefix);

/* Empty if the toolkit has no cuDNN. */
struct version toolkit_cudnn(const char *prefix);

/* The release and its cuDNN, as a prefix's name gives them. */
struct spec toolkit_release(const char *prefix, struct catalog *catalog);

#endif
