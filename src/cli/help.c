#include "cli/help.h"

#include "core/text.h"

void help_overview(FILE *stream)
{
    fputs("Usage: cudaenv COMMAND [ARGUMENTS]\n\n"
          "Gives each project its own CUDA toolkit and cuDNN. To start:\n"
          "  cudaenv use 12.4\n"
          "  cudaenv exec python train.py\n",
          stream);
    for (size_t i = 0; i < command_group_count && command_groups[i].title; i++) {
        fprintf(stream, "\n%s\n", command_groups[i].title);
        for (const struct command *const *at = command_groups[i].commands; *at; at++)
            fprintf(stream, "  %-16s%s\n", (*at)->name, (*at)->summary);
    }
    fputs("\nSee `cudaenv help COMMAND' for more on one command.\n", stream);
}

void help_usage(const struct command *command)
{
    printf("Usage: cudaenv %s%s%s\n", command->name, command->usage ? " " : "",
           text_or(command->usage, ""));
}

static void print_details(const struct command *command)
{
    if (command->details)
        printf("\n%s\n", command->details);
    const struct option_spec *option;
    /* The last option is --help, which goes without saying. */
    for (size_t i = 0; (option = command_option(command, i)) && command_option(command, i + 1);
         i++) {
        AUTO_FREE char *letter = option->letter ? xformat("-%c,", option->letter) : NULL;
        AUTO_FREE char *name = xformat("--%s %s", option->name, text_or(option->value, ""));
        printf("%s  %-4s%-19s%s\n", i == 0 ? "\nOptions:\n" : "", text_or(letter, ""), name,
               option->help);
    }
}

void help_command(const struct command *command)
{
    help_usage(command);
    printf("\n%s.\n", command->summary);
    print_details(command);
}

void help_markdown(void)
{
    puts(
        "# Commands\n\n"
        "This page is the output of `cudaenv help --markdown`. Data goes to standard output;\n"
        "progress, hints and errors go to standard error. The exit code is 0 for success, 1 for a\n"
        "failure, 2 for a version that is not in the catalogue, and 127 for a command that `exec` "
        "or\n"
        "`which` cannot find. `verify` adds 3.");
    for (size_t i = 0; i < command_group_count && command_groups[i].title; i++) {
        printf("\n## %s\n", command_groups[i].title);
        for (const struct command *const *at = command_groups[i].commands; *at; at++) {
            printf("\n### %s\n\n```text\n", (*at)->name);
            help_command(*at);
            puts("```");
        }
    }
}
