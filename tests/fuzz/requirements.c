#include "fuzz.h"

#include "diagnose/detect.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"requirements.txt", "pyproject.toml", "environment.yml",
                                        "poetry.lock",      "Pipfile.lock",   "conda-lock.yml",
                                        "setup.py"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct error err;
        AUTO(detection) detection = {0};
        if (detect(&detection, shared_knowledge(), input_as_file(names[i], data, size),
                   PURPOSE_AUTO, &err))
            require(detection.conclusion != IN_CONFLICT || detection.findings.count > 0);
    }
    return 0;
}
