/* The machine's driver and GPUs, as a child process sees them. */
#ifndef CUDAENV_DIAGNOSE_HOST_H
#define CUDAENV_DIAGNOSE_HOST_H

#include "diagnose/finding.h"

struct host {
    json_t *answer;
    const char *cause; /* why no GPU can be used; NULL if one can */
    char *detail;
    const char *library;     /* the real path of the driver's library; NULL if it does not load */
    struct version supports; /* the newest CUDA that it knows; empty without a driver */
    json_t *gpus;            /* [{"name", "capability"}], or NULL */
};

void host_init(struct host *host);
void host_release(struct host *host);

/* Adds what keeps this driver or a GPU from running a toolkit. `cudnn` may be empty. */
void host_judge(const struct host *host, const struct knowledge *knowledge, struct version toolkit,
                struct version cudnn, struct findings *findings);

/* Prints those findings, and a missing DLL, as warnings, for `install` and `local`. */
void host_warn_about(const struct root *root, const char *prefix);

#endif
