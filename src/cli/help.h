/* Help texts, made from the command table. */
#ifndef CUDAENV_CLI_HELP_H
#define CUDAENV_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

void help_overview(FILE *stream);
void help_usage(const struct command *command);
void help_command(const struct command *command);

/* "-j, --jobs N", or spaces in place of the letter. */
char *help_option_spelling(const struct option_spec *option);

#endif
