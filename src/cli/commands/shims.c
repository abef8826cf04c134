/* `shims` and `rehash` */
#include "store/shims.h"

#include "cli/command.h"
#include "cli/output.h"

static bool run_shims(struct invocation *call, struct error *err)
{
    (void)err;
    AUTO(strlist) names = {0};
    shims_list(&call->root, &names);
    FOR_EACH_STRING (name, &names)
        output_path(has_option(call, "short") ? xstrdup(name)
                                              : root_path(&call->root, "shims/%s", name));
    return true;
}

static bool run_rehash(struct invocation *call, struct error *err)
{
    return shims_rehash(&call->root, err);
}

static const struct option_spec options[] = {
    {"short", 0, NULL, "Print names, not paths", NULL},
    {0},
};

const struct command command_shims = {
    .name = "shims",
    .usage = "[--short]",
    .summary = "List the shims",
    .options = {options},
    .run = run_shims,
};

const struct command command_rehash = {
    .name = "rehash",
    .summary = "Make the shims anew",
    .details = "Needed only after changing versions/ by hand, or after upgrading cudaenv.",
    .run = run_rehash,
};
