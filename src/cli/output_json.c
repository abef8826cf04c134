/* Apart from output.c, because the front program links that without jansson. */
#include "cli/output.h"

void output_json(const json_t *document)
{
    json_dumpf(document, stdout, JSON_INDENT(2));
    putchar('\n');
}
