/* Help texts, made from the command table. */
#ifndef CUDAENV_CLI_HELP_H
#define CUDAENV_CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

void help_overview(FILE *stream);
void help_usage(const struct command *command);
void help_command(const struct command *command);

/* Every command's help as one Markdown page: docs/commands.md. */
void help_markdown(void);

#endif
