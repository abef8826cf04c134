#include <stdio.h>

#include "cli/command.h"

static bool run(struct invocation *call, struct error *err)
{
    (void)err;
    puts(call->root.path);
    return true;
}

const struct command command_root = {
    .name = "root",
    .summary = "Show the folder where versions and shims are kept",
    .details = "It is CUDAENV_ROOT, or else ~/.cudaenv, and on Windows %LOCALAPPDATA%\\cudaenv.",
    .run = run,
};
