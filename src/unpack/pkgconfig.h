/* NVIDIA's .pc files name a fixed installation folder. */
#ifndef CUDAENV_UNPACK_PKGCONFIG_H
#define CUDAENV_UNPACK_PKGCONFIG_H

#include <stdbool.h>

/* Whether a path of the prefix is a .pc file. */
bool pkgconfig_is_file(const char *path);

/* The file's text with its folders relative to itself. */
char *pkgconfig_relocate(const char *text);

/* "cudart.pc" for "cudart-12.4.pc", in the same folder; NULL if the name has no version. */
char *pkgconfig_unversioned(const char *path);

#endif
