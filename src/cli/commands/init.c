#include <stdio.h>
#include <stdlib.h>

#include "cli/command.h"
#include "core/path.h"
#include "core/text.h"
#include "export/scripts.h"
#include "export/startup.h"
#include "platform/platform.h"

static const struct shell *find_shell(const char *named, struct error *err)
{
    AUTO_FREE char *parent = process_parent_name();
    const char *login = path_name(text_or(getenv("SHELL"), "sh"));
    const char *name = text_or(named, shell_named(parent) ? parent : login);
    const struct shell *shell = shell_named(name);
    if (!shell) {
        fail(err, "there is no hook for the shell `%s'", name);
        error_hint(err,
                   "Name one of: " SHELL_NAMES ". Elsewhere, use `cudaenv exec' or `cudaenv env'.");
    }
    return shell;
}

static bool edit_startup_file(const struct shell *shell, bool install, struct error *err)
{
    AUTO_FREE char *path = startup_file(shell, err);
    bool changed;
    if (!path || !startup_edit(shell, path, install, &changed, err))
        return false;
    if (install)
        warn_user("%s %s the hook; open a new shell to use it", path,
                  changed ? "now loads" : "already loads");
    else
        warn_user("%s %s", path,
                  changed ? "no longer loads the hook" : "has no block of cudaenv's");
    return true;
}

static bool run(struct invocation *call, struct error *err)
{
    bool prints_hook = strlist_remove(&call->operands, "-");
    bool install = has_option(call, "install");
    bool uninstall = has_option(call, "uninstall");
    if (call->operands.count > 1 || prints_hook + install + uninstall > 1)
        return fail_usage(call, err, "give one shell, and one of -, --install and --uninstall");
    const struct shell *shell = find_shell(operand(call, 0), err);
    if (!shell)
        return false;
    if (install || uninstall)
        return edit_startup_file(shell, install, err);

    AUTO_FREE char *text =
        prints_hook ? script_hook(shell, &call->root, err) : startup_file(shell, err);
    if (text && prints_hook) {
        fputs(text, stdout);
    } else if (text) {
        AUTO_FREE char *line = startup_line(shell);
        fprintf(stderr,
                "# Load cudaenv automatically by running `cudaenv init --install',\n"
                "# or by appending the following to %s:\n\n%s\n",
                text, line);
        call->exit_code = 1;
    }
    return text != NULL;
}

static const struct option_spec options[] = {
    {"install", 0, NULL, "Add a marked block to the shell's start-up file", NULL},
    {"uninstall", 0, NULL, "Take that block out again", NULL},
    {0},
};

const struct command command_init = {
    .name = "init",
    .usage = "[- | --install | --uninstall] [SHELL]",
    .summary = "Set up a shell to follow the selected version",
    .details = "With `-', prints the hook for the shell to evaluate. SHELL is one of: " SHELL_NAMES,
    .options = {options},
    .most = 2,
    .operands = OPERAND_SHELL,
    .run = run,
};
