/* Why a DLL may not load on Windows although the right version is selected. */
#ifndef CUDAENV_DIAGNOSE_DLLS_H
#define CUDAENV_DIAGNOSE_DLLS_H

#include "diagnose/finding.h"

void dlls_check_zlib(const char *prefix, struct findings *findings);
void dlls_check_python(struct findings *findings);

#endif
