#include <stdio.h>

#include "cli/command.h"
#include "cli/help.h"
#include "core/text.h"

static bool run(struct invocation *call, int count, char **arguments, struct error *err)
{
    if (count == 0) {
        help_overview(stderr);
        call->exit_code = 1;
    } else if (text_equal(arguments[0], "--version") || text_equal(arguments[0], "-v")) {
        puts("cudaenv " PACKAGE_VERSION);
    } else if (text_equal(arguments[0], "--help") || text_equal(arguments[0], "-h")) {
        help_overview(stdout);
    } else if (!invocation_parse(call, count, arguments, err)) {
        return false;
    } else if (has_option(call, "help")) {
        help_command(call->command);
    } else {
        return (call->command->needs_no_root || root_init(&call->root, NULL, err)) &&
               call->command->run(call, err);
    }
    return true;
}

int main(int argc, char **argv)
{
    AUTO(invocation) call = {0};
    struct error err;
    bool done =
        run(&call, argc > 0 ? argc - 1 : 0, argv + 1, &err) &&
        ((fflush(stdout) == 0 && !ferror(stdout)) || fail_errno(&err, "cannot write the output"));
    return done ? call.exit_code : error_report(&err);
}
