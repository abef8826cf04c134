/* spec -> plan -> store -> prefix -> shims */
#ifndef CUDAENV_INSTALL_INSTALL_H
#define CUDAENV_INSTALL_INSTALL_H

#include "install/installer.h"
#include "store/receipt.h"

enum when_present {
    PRESENT_WIDEN, /* add whatever the receipt does not cover */
    PRESENT_SKIP,
    PRESENT_REINSTALL,
};

struct install_result {
    char *name;
    char *prefix;
    bool changed;
};

bool install(struct installer *installer, const struct request *request, enum when_present mode,
             struct install_result *result, struct error *err);

/* The plan that install() would carry out from this source if nothing covered the request. */
bool install_preview(struct installer *installer, const struct source *source,
                     const struct request *request, struct plan *plan, struct error *err);

/* Builds a prefix again exactly as its receipt describes it. */
bool install_repair(struct installer *installer, const char *name, const struct receipt *receipt,
                    struct error *err);

void install_result_release(struct install_result *result);

#endif
