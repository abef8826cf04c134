/* The whole manual of commands, made from the command table. */
#ifndef CUDAENV_CLI_MANUAL_H
#define CUDAENV_CLI_MANUAL_H

void manual_as_markdown(void); /* docs/commands.md */
void manual_as_man_page(void);

#endif
