#include "cli/use.h"

#include "cli/install_args.h"

static bool run(struct invocation *call, struct error *err)
{
    return use_version(call, operand(call, 0), err);
}

static const struct option_spec options[] = {
    {"force", 'f', NULL, "Reinstall; edited files are set aside", NULL},
    {"exact", 0, NULL, "Pin the very folder that SPEC selects now", NULL},
    {0},
};

const struct command command_use = {
    .name = "use",
    .usage = "[OPTIONS] SPEC",
    .summary = "Install a version, select it in this folder and check it",
    .details = "Runs `install', `local' and a short `verify'. Having no GPU is only a notice.",
    .options = {options, content_options, source_options},
    .least = 1,
    .most = 1,
    .operands = OPERAND_INSTALLABLE,
    .may_move_global = true,
    .run = run,
};
