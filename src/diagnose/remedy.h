/* Completes a finding whose fix is a toolkit: which one, and how that compares with this folder's.
 */
#ifndef CUDAENV_DIAGNOSE_REMEDY_H
#define CUDAENV_DIAGNOSE_REMEDY_H

#include "diagnose/detect.h"

void remedy_with_toolkit(struct finding *finding, struct knowledge *knowledge,
                         const struct detection *project);

#endif
