#include "verify/probe.h"

#include <stdlib.h>

#include "core/text.h"
#include "platform/platform.h"
#include "verify/cuda_api.h"

bool probe_load(struct probe *probe, struct error *err)
{
    AUTO_FREE char *soname = NULL;
    if (!load_from_prefix(probe->prefix, text_or(probe->arguments[0], ""), &soname, err))
        return false;
    strbuf_addf(&probe->detail, "%s loads from this prefix", soname);
    return true;
}

static bool run_probe(const char *name, struct probe *probe, struct error *err)
{
    static const struct {
        const char *name;
        bool (*run)(struct probe *probe, struct error *err);
    } probes[] = {
        {"load", probe_load},     {"driver", probe_driver}, {"kernel", probe_kernel},
        {"cublas", probe_cublas}, {"cudnn", probe_cudnn},
    };
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        if (text_equal(name, probes[i].name))
            return probes[i].run(probe, err);
    }
    return fail(err, "there is no probe `%s'", name);
}

void probe_main(char *const *arguments)
{
    int output = process_claim_output();
    struct probe probe = {.prefix = arguments[1], .arguments = arguments + 2, .gpus = json_array()};
    struct error err;
    bool passed = run_probe(arguments[0], &probe, &err);
    json_t *answer = json_pack("{s:b, s:o, s:o}", "passed", passed, "detail",
                               json_from_text(passed ? strbuf_text(&probe.detail) : err.message),
                               "gpus", probe.gpus);
    /* No exit handlers: CUDA's own can crash or hang after an error, and the answer is complete. */
    _Exit(json_dumpfd(answer, output, 0) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}
