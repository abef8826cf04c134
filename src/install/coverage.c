#include "install/coverage.h"

static bool has_typed(const struct wants *held, const struct catalog *catalog, const char *typed,
                      enum profile profile)
{
    for (size_t i = 0; i < held->count; i++) {
        if (component_is_called(catalog, held->items[i].component, typed))
            return held->items[i].profile >= profile;
    }
    return false;
}

bool receipt_covers(const struct receipt *receipt, const struct catalog *catalog,
                    const struct request *request, const struct source *source)
{
    /* What conda lacked, it will lack again; any other source can complete the prefix. */
    if (receipt_is_incomplete(receipt) && source->kind != SOURCE_CONDA)
        return false;
    if (request->components->count == 0)
        return receipt_profile(receipt) >= request->profile;
    AUTO(wants) held = {0};
    receipt_wants(receipt, &held);
    FOR_EACH_STRING (typed, request->components) {
        if (!has_typed(&held, catalog, typed, request->profile))
            return false;
    }
    return true;
}
