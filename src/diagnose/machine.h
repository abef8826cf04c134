/* The checks of `doctor` that are about the machine, whatever version is selected. */
#ifndef CUDAENV_DIAGNOSE_MACHINE_H
#define CUDAENV_DIAGNOSE_MACHINE_H

#include "diagnose/host.h"

void machine_check(const struct host *host, struct findings *findings);

/* The version of the driver's loaded kernel module; empty if there is none. */
struct version machine_kernel_module(void);

bool machine_is_container(void);
bool machine_is_wsl(void);

#endif
